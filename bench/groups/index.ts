import type { Group } from '../rig.js';
import { completeLists, counts, substring, thirtyDays } from './aggregates.js';
import { analysis } from './analysis.js';
import { clicks } from './clicks.js';
import { exporting } from './exporting.js';
import { growth } from './growth.js';
import { growingSession, hostile } from './hostile.js';
import { archives, earlierImport, formats } from './import-costs.js';
import { importing, longSession } from './importing.js';
import { cursor, filters, pages } from './records.js';
import { copy, disk, memory } from './resources.js';
import { conditional, throughput } from './serving.js';
import { dataset, scopes } from './sharing.js';
import { tagging } from './tagging.js';

/** These need no loaded store. */
export const STANDALONE_GROUPS: Record<string, Group> = {
  'earlier-import': earlierImport,
  formats,
  archives,
  'long-session': longSession,
  'growing-session': growingSession,
  hostile: (rig) => hostile(rig, 1),
  'hostile-tenfold': (rig) => hostile(rig, 10),
};

/** By the names that `--only` takes, in the order that they run. */
export const GROUPS: Record<string, Group> = {
  copy,
  clicks,
  counts,
  lists: completeLists,
  windows: thirtyDays,
  substring,
  pages,
  filters,
  cursor,
  throughput,
  conditional,
  import: importing,
  export: exporting,
  analysis,
  scopes,
  dataset,
  tagging,
  disk,
  memory,
  growth,
  ...STANDALONE_GROUPS,
};
