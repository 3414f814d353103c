import type { GroupNames } from '../options.js';
import type { Group } from '../rig.js';
import { captures } from './captures.js';
import { clicks, hide, live, prune } from './clicks.js';
import { dataset, exporting } from './downloads.js';
import { alerts, highlights } from './highlights.js';
import { hostile } from './hostile.js';
import { formats, importing } from './importing.js';
import { feeds, lists, questions, records } from './requests.js';
import { columnStore, disk, memory } from './resources.js';

const STANDALONE: Record<string, Group> = { formats, hostile, captures, alerts };

/** The groups by name, in the order that they run. The last three on the large store change it. */
export const GROUPS: Record<string, Group> = {
  import: importing,
  'column-store': columnStore,
  disk,
  lists,
  records,
  clicks,
  highlights,
  questions,
  feeds,
  export: exporting,
  dataset,
  memory,
  live,
  prune,
  hide,
  ...STANDALONE,
};

export const GROUP_NAMES: GroupNames = { all: Object.keys(GROUPS), standalone: Object.keys(STANDALONE) };
