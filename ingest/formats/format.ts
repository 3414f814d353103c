export const FORMAT_NAMES = ['cowrie-json', 'cowrie-csv', 'cowrie-text', 'heralding'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export interface FormatOptions {
  /** What folders and archives give besides `cowrie-json`. */
  formats?: readonly FormatName[];
  /** The zone of times that Kibana wrote. */
  timezone?: string;
}
