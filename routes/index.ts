import { docs } from './docs.js';
import { explorer } from './explorer.js';
import { captures } from './captures.js';
import { changes } from './changes.js';
import { dimensions } from './dimensions.js';
import { exportsOfRecords } from './exports.js';
import { feeds } from './feeds.js';
import { highlights } from './highlights.js';
import { key } from './key.js';
import { profiles } from './profiles.js';
import { records } from './records.js';
import { service } from './service.js';
import { summary } from './summary.js';
import { timeline } from './timeline.js';
import { trends } from './trends.js';

export const ROUTES = [
  service,
  key,
  records,
  timeline,
  captures,
  dimensions,
  trends,
  summary,
  highlights,
  profiles,
  exportsOfRecords,
  changes,
  feeds,
  docs,
  explorer,
];
