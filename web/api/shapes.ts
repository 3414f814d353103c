// The shapes of the API's answers, and of what the explorer gathers from them.
import type { Span } from '../../domain/time.js';
import type { components } from '../generated/api.js';

type Schemas = components['schemas'];

export type Session = Schemas['Session'];
export type SessionEvent = Schemas['Event'];
export type Sample = Schemas['Sample'];
export type Highlight = Schemas['Highlight'];
export type SeriesItem = Schemas['SeriesItem'];
export type Pagination = Schemas['Pagination'];
export type Health = Schemas['HealthResponse']['data'];

/** An item of any dimension's list. */
export type Item = Omit<SeriesItem, 'time'> &
  Partial<Pick<Schemas['Tag'], 'kind' | 'description' | 'techniques' | 'change'>> &
  Partial<Pick<Schemas['PlantedKey'], 'comment'> & Pick<Schemas['Technique'], 'name' | 'tactics'>> &
  Pick<Schemas['MalwareHash'], 'malware_size'> &
  Pick<Schemas['OriginAsn'], 'as_name'>;

export type Profile = Item & Omit<Schemas['OriginIpProfile'], 'src_ip' | 'top'> & { top: Record<string, Item[]> };

/** What the page knows about the store as a whole: see moment.ts. */
export interface Moment {
  version: string | null;
  /** The time of the moment by the service's clock, in seconds. Ages such as `-24h` count back from it. */
  now: number;
  /** Each day from the first session to the last, with the number of sensors that logged a session on it. */
  days: (Span & { sensors: number })[];
}

export const sessionsOf = (item: Item): number => Number(item.numberAttacks) + Number(item.numberScans);
