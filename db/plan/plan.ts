// Decides how a question is answered. This is the only place that does, and it puts the key's scope into every plan.
// A plan names where the answer comes from. Where there are several ways to get it there, it also names a strategy.
import {
  allOf,
  asEquality,
  isEverything,
  ofSession,
  partsOf,
  withValues,
  type Condition,
  type Equality,
} from '../../domain/query/condition.js';
import { isDimensionField, type CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, isTrait, type FieldName } from '../../domain/query/fields.js';
import type { ItemsQuery, PageQuery, Question } from '../../domain/query/question.js';
import { RECORD_KINDS, type Value } from '../../domain/records.js';
import { itemsStrategy, MOST_QUICK_ROWS, pageStrategy, type ItemsStrategy, type PageStrategy } from './strategies.js';
import { workAwaited } from './unfinished.js';

/** Answers any question about sessions, from the column store or from PostgreSQL's own tables. */
export interface GeneralPlan {
  name: 'column-store' | 'postgresql';
  question: Exclude<Question, { kind: 'tagMeanings' | 'sampleOutlines' }>;
  scope: Condition;
  strategy?: PageStrategy | ItemsStrategy;
  /** Set on PostgreSQL's plan for a question that the column store would answer more quickly. */
  isFallback?: boolean;
}

/** Answers a page with one prepared statement. The page's condition is `equality`, or nothing. */
export interface QuickPagePlan {
  name: 'one-record' | 'first-rows';
  page: PageQuery;
  equality?: Equality;
  /**
   * - `index`: takes all matching records from the field's index.
   * - `walk`: reads the table from its start until the page is full, which is quick for a common value.
   * - `index-or-walk`: the statement looks up how common the value is, and does whichever is quicker.
   */
  strategy: 'index' | 'walk' | 'index-or-walk';
}

export type Plan = { why: string; strategy?: string } & (
  | { name: 'stored-counts'; field: CountedField; value?: Value; top?: number }
  | { name: 'tag-rules' }
  | { name: 'sample-outlines'; hashes: string[] }
  | QuickPagePlan
  | GeneralPlan
);

export interface Planned {
  /** They are tried in order. Each but the last may find that it cannot answer, as when a list proves too long. */
  plans: Plan[];
  /** The background work that would leave the answer partial. */
  awaits: string[];
}

/** No two records of their kind have the same value in these. */
const UNIQUE_FIELDS: readonly FieldName[] = ['session', 'session_id', 'attempt_id', 'malware_id'];
const ID_FIELDS: readonly FieldName[] = [...UNIQUE_FIELDS, 'attempt_session', 'malware_session'];

/** Researchers look these up one value at a time, so PostgreSQL has an index for each. */
const INDEXED_FIELDS: readonly FieldName[] = [
  'src_ip',
  'src_asn',
  'attempt_username',
  'attempt_password',
  'attempt_credentials',
  'malware_hash',
];

/** Their items show something of the first matching session, which the stored counts do not know. */
const SHOWING_A_SESSION: readonly CountedField[] = ['script_id', 'planted_key'];

const namesIds = (condition: Condition): boolean =>
  partsOf(condition)
    .flatMap((part) => partsOf(part.kind === 'some' ? part.part : part))
    .some((test) => test.kind === 'test' && test.operator === 'in' && ID_FIELDS.includes(test.field));

function storedCounts(query: ItemsQuery, scoped: Condition): Plan | undefined {
  const { field, value, top, metrics, sort, by, period, minAttacks, maxAttacks } = query;
  const asksMore = metrics.length > 0 || [sort, by, period, minAttacks, maxAttacks].some((one) => one !== undefined);
  const condition = value === undefined ? scoped : withValues(scoped, field, [value]);
  if (asksMore || SHOWING_A_SESSION.includes(field)) return undefined;
  if (isEverything(condition)) return { name: 'stored-counts', why: 'plain counts with no filter', field, top };
  const equality = asEquality(condition);
  // One value of `commands` stands for all commands that contain it, and has no stored count.
  if (equality?.field !== field || field === 'commands') return undefined;
  return { name: 'stored-counts', why: 'plain counts of one value', field, value: equality.value };
}

function quickPage(page: PageQuery): Plan | undefined {
  const { list, condition, include, sort, limit, offset, after } = page;
  const listed = RECORD_KINDS[list];
  const isPlain = include.length === 0 && (!sort || sort.field === `${listed}_id`);
  if (!isPlain || limit === 0 || limit + offset > MOST_QUICK_ROWS) return undefined;
  const equality = asEquality(condition);
  const why = 'an early page with at most one simple filter';
  const firstRows = (strategy: QuickPagePlan['strategy']): Plan => ({
    name: 'first-rows',
    why,
    page,
    equality,
    strategy,
  });
  if (!equality) return isEverything(condition) ? firstRows('walk') : undefined;

  const { field } = equality;
  const { record } = FIELDS[field];
  if (UNIQUE_FIELDS.includes(field) && record === listed && offset === 0 && after === undefined)
    return { name: 'one-record', why: 'a record by its own id', page, equality, strategy: 'index' };
  if (ID_FIELDS.includes(field)) return firstRows('index');
  // The page's total comes from the stored counts. They know how many sessions have a value. They know the number of
  // attempts or files only for a value of the session, or of that kind of record.
  const hasTotal = isDimensionField(field) && (list === 'sessions' || record === 'session' || record === listed);
  if (!hasTotal || isTrait(record)) return undefined;
  return firstRows(INDEXED_FIELDS.includes(field) ? 'index-or-walk' : 'walk');
}

function quickPlan(question: Question, scoped: Condition): Plan | undefined {
  if (question.kind === 'items') return storedCounts(question, scoped);
  return question.kind === 'page' ? quickPage({ ...question, condition: scoped }) : undefined;
}

function whyPostgresIsQuicker({ kind }: Question, scoped: Condition): string | undefined {
  // What is first depends on all sessions, however few are asked about.
  if (kind === 'highlights' || kind === 'periodReport' || kind === 'sessionReport') return undefined;
  if (kind === 'timeline' || kind === 'replay' || namesIds(scoped)) return 'an index leads to the ids that it names';
  return kind === 'changes' && isEverything(scoped) ? 'an index gives unfiltered changes in order' : undefined;
}

/** `scope` describes the sessions that the caller may see. */
export function planOf(question: Question, scope: Condition, available: { columns: boolean }): Planned {
  if (question.kind === 'tagMeanings') return { plans: [{ name: 'tag-rules', why: 'what tags mean' }], awaits: [] };
  if (question.kind === 'sampleOutlines')
    return { plans: [{ name: 'sample-outlines', why: 'what files are', hashes: question.hashes }], awaits: [] };
  const own = ofSession(scope);
  const scoped = allOf('condition' in question ? [own, question.condition] : [own]);
  const general = (name: GeneralPlan['name'], why: string, isFallback: boolean = false): Plan => {
    const ofItems = question.kind === 'items' ? itemsStrategy(question) : undefined;
    const strategy = question.kind === 'page' ? pageStrategy(question, name === 'column-store') : ofItems;
    return { name, why, question, scope: own, strategy, isFallback };
  };
  const whyQuicker = whyPostgresIsQuicker(question, scoped);
  const whyNot = whyQuicker ?? (available.columns ? undefined : 'the column store is not ready');
  const plans = [
    quickPlan(question, scoped),
    whyNot ? undefined : general('column-store', 'it must be counted from the records'),
    general('postgresql', whyNot ?? 'the column store passed it on', !whyQuicker),
  ];
  return { plans: plans.filter((plan) => plan !== undefined), awaits: workAwaited(question, scoped) };
}
