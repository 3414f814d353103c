import type { VNode } from 'preact';

const PATHS = {
  mark: 'M3 5l3 3-3 3M8 8h2M12.5 4v8',
  open: 'M5 11l6-6M6 5h5v5',
  close: 'M4.5 4.5l7 7M11.5 4.5l-7 7',
  plus: 'M8 3.5v9M3.5 8h9',
  left: 'M10 3.5L5.5 8l4.5 4.5',
  right: 'M6 3.5L10.5 8 6 12.5',
  down: 'M8 3.5v9M4.5 9L8 12.5 11.5 9',
  up: 'M8 12.5v-9M4.5 7L8 3.5 11.5 7',
  download: 'M8 2.5v8M5 7.5l3 3 3-3M3 13.5h10',
  refresh: 'M13 8a5 5 0 1 1-1.6-3.7M12 1.8v3H9',
  moon: 'M13.2 9.6A5.5 5.5 0 1 1 6.4 2.8a4.5 4.5 0 0 0 6.8 6.8z',
  sun: 'M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
  leave: 'M6.5 2.5H3v11h3.5M7 8h7M11 5l3 3-3 3',
  copy: 'M5.5 5.5h8v8h-8zM2.5 10.5v-8h8',
  done: 'M3 8.5l3.5 3.5L13 4.5',
  filter: 'M2.5 3.5h11L9.5 8.5v4l-3 1v-5z',
  play: 'M5 3l8 5-8 5z',
  pause: 'M5.5 3.5v9M10.5 3.5v9',
  calendar: 'M2.5 4h11v9.5h-11zM2.5 7h11M5.5 2.5v2M10.5 2.5v2',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): VNode => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

/** It uses `aria-disabled`, because a button that is really disabled would lose the keyboard's focus. */
export const IconButton = ({ icon, label, disabled, onClick }: IconButtonProps): VNode => (
  <button
    type="button"
    class="icon-button"
    aria-label={label}
    title={label}
    aria-disabled={disabled}
    onClick={disabled ? undefined : onClick}
  >
    <Icon name={icon} />
  </button>
);
