// The executor of each kind of question, for the two general plans: the column store's and PostgreSQL's.
import type { GeneralPlan } from '../plan/plan.js';
import { readDistribution } from './distribution.js';
import { openExport, openTimeline } from './export.js';
import { FEED_EXECUTORS } from './feeds.js';
import { listHighlights } from './highlights.js';
import { findItems } from './items.js';
import { listChanges, listPage } from './page.js';
import { readProfile } from './profile.js';
import type { Executors, QueryContext } from './context.js';
import { listRelated } from './related.js';
import { openReplay } from './recordings.js';
import { REPORT_EXECUTORS } from './reports.js';
import { readSample } from './samples.js';
import { listSeries } from './series.js';
import type { ScopedSnapshot } from './snapshot.js';
import { readSummary } from './summary.js';

const EXECUTORS: Executors<GeneralPlan['question']['kind']> = {
  page: listPage,
  timeline: openTimeline,
  changes: listChanges,
  export: openExport,
  items: findItems,
  series: listSeries,
  summary: readSummary,
  distribution: readDistribution,
  profile: readProfile,
  related: listRelated,
  sample: readSample,
  replay: openReplay,
  highlights: (snapshot, query) => listHighlights(snapshot, query),
  ...REPORT_EXECUTORS,
  ...FEED_EXECUTORS,
};

export function execute(snapshot: ScopedSnapshot, plan: GeneralPlan, context: QueryContext): Promise<unknown> {
  // TypeScript cannot see that a question's kind also decides the types of its query and its strategy.
  return EXECUTORS[plan.question.kind](snapshot, plan.question as never, context, plan.strategy as never);
}
