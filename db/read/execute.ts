// The executor of each kind of question, for the two plans that can answer any.
import type { Answer, QueryOf, Question, QuestionKind } from '../../domain/query/question.js';
import { readDistribution } from './distribution.js';
import { openExport, openTimeline } from './export.js';
import { FEED_EXECUTORS } from './feeds.js';
import { listItems } from './items.js';
import { listChanges, listPage } from './page.js';
import { readProfile } from './profile.js';
import type { Reading } from './reading.js';
import { listRelated } from './related.js';
import { listSeries } from './series.js';
import type { Source } from './source.js';

export type Executors<Kinds extends QuestionKind> = {
  [Kind in Kinds]: (source: Source, query: QueryOf<Kind>, reading: Reading) => Promise<Answer<Kind>>;
};

export type CountingKind = Exclude<QuestionKind, 'tagMeanings'>;

const EXECUTORS: Executors<CountingKind> = {
  page: listPage,
  timeline: openTimeline,
  changes: listChanges,
  export: openExport,
  items: listItems,
  series: listSeries,
  distribution: readDistribution,
  profile: readProfile,
  related: listRelated,
  ...FEED_EXECUTORS,
};

export function execute<Kind extends CountingKind>(
  source: Source,
  question: Question<Kind>,
  reading: Reading,
): Promise<Answer<Kind>> {
  return EXECUTORS[question.kind as Kind](source, question as QueryOf<Kind>, reading);
}
