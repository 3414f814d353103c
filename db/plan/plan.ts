// Decides how a question is answered. This is the only place that does, and the only one that adds a key's scope.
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
import { workAwaited } from './unfinished.js';

/** Any question about sessions, on the copy in DuckDB or on PostgreSQL's own tables. */
export interface GeneralPlan {
  name: 'column-store' | 'postgresql';
  question: Exclude<Question, { kind: 'tagMeanings' }>;
  scope: Condition;
}

/** No two records of their kind have the same value in these. */
const UNIQUE_FIELDS = ['session', 'session_id', 'attempt_id', 'malware_id'] as const;
export type UniqueField = (typeof UNIQUE_FIELDS)[number];

export type Plan =
  /** The largest values of a dimension, or one of them, from the counts that the import keeps. */
  | { name: 'stored-counts'; field: CountedField; value?: Value; top?: number }
  /** A record by its own id. */
  | { name: 'one-record'; page: PageQuery; field: UniqueField; value: Value }
  /** A page near the start of a table that has no filter, or one value: an id, a common one, or one with an index. */
  | { name: 'first-rows'; page: PageQuery; equality?: Equality }
  /** What each tag means, from the rules. It tells of no session. */
  | { name: 'tag-rules' }
  | GeneralPlan;

export interface Planned {
  /** Tried in turn. Each but the last may find that it cannot answer, such as a list that proves too long. */
  plans: Plan[];
  /** The background work that would leave the answer partial. */
  awaits: string[];
}

/** Up to this many items come off the top of an index, and this many records off the start of a table. */
export const MOST_QUICK_ROWS = 1000;

const ID_FIELDS: readonly FieldName[] = [...UNIQUE_FIELDS, 'attempt_session', 'malware_session'];

/** Their items show something of the first matching session, which the stored counts do not know. */
const SHOWING_A_SESSION: readonly CountedField[] = ['script_id', 'planted_key'];

const namesIds = (condition: Condition): boolean =>
  partsOf(condition)
    .flatMap((part) => partsOf(part.kind === 'some' ? part.part : part))
    .some((test) => test.kind === 'test' && test.operator === 'in' && ID_FIELDS.includes(test.field));

function storedCounts(query: ItemsQuery, scoped: Condition): Plan[] {
  const { field, value, top, metrics, sort, by, period, minAttacks, maxAttacks } = query;
  const asksMore = metrics.length > 0 || [sort, by, period, minAttacks, maxAttacks].some((one) => one !== undefined);
  const isSubstring = field === 'commands' && value !== undefined;
  if (asksMore || isSubstring || SHOWING_A_SESSION.includes(field)) return [];
  const condition = value === undefined ? scoped : withValues(scoped, field, [value]);
  if (isEverything(condition)) return [{ name: 'stored-counts', field, top }];
  const equality = asEquality(condition);
  return equality?.field === field && field !== 'commands'
    ? [{ name: 'stored-counts', field, value: equality.value }]
    : [];
}

function quickPage(page: PageQuery): Plan[] {
  const { list, condition, include, sort, limit, offset, after } = page;
  if (include.length > 0 || limit === 0 || limit + offset > MOST_QUICK_ROWS) return [];
  const listed = RECORD_KINDS[list];
  if (sort && sort.field !== `${listed}_id`) return [];
  if (isEverything(condition)) return [{ name: 'first-rows', page }];
  const equality = asEquality(condition);
  if (!equality) return [];
  const own = UNIQUE_FIELDS.find((field) => field === equality.field && FIELDS[field].record === listed);
  if (own && offset === 0 && after === undefined)
    return [{ name: 'one-record', page, field: own, value: equality.value }];
  if (ID_FIELDS.includes(equality.field)) return [{ name: 'first-rows', page, equality }];
  // The stored counts have each value's sessions, and its attempts and files unless it is of another kind of record.
  const { record } = FIELDS[equality.field];
  const hasTotal =
    isDimensionField(equality.field) && (list === 'sessions' || record === 'session' || record === listed);
  return hasTotal && !isTrait(record) ? [{ name: 'first-rows', page, equality }] : [];
}

function quickPlans(question: Question, scoped: Condition): Plan[] {
  if (question.kind === 'items') return storedCounts(question, scoped);
  return question.kind === 'page' ? quickPage({ ...question, condition: scoped }) : [];
}

function suitsColumns(question: Question, scoped: Condition): boolean {
  if (question.kind === 'timeline' || namesIds(scoped)) return false;
  return question.kind !== 'changes' || !isEverything(scoped);
}

/** Whether the answer can be large, and is held in memory while it is sent. An export is read as it goes. */
export function mayBeLong(question: Question): boolean {
  switch (question.kind) {
    case 'items':
      return (
        (question.top ?? Infinity) > MOST_QUICK_ROWS && (question.value === undefined || question.by !== undefined)
      );
    case 'page':
    case 'changes':
      return question.limit > MOST_QUICK_ROWS;
    default:
      return ['series', 'attackers', 'datedIndicators', 'dailyIndicators'].includes(question.kind);
  }
}

/** `scope` describes the sessions that exist for the caller. */
export function planOf(question: Question, scope: Condition, available: { columns: boolean }): Planned {
  if (question.kind === 'tagMeanings') return { plans: [{ name: 'tag-rules' }], awaits: [] };
  const own = ofSession(scope);
  const scoped = allOf('condition' in question ? [own, question.condition] : [own]);
  const plans = quickPlans(question, scoped);
  if (available.columns && suitsColumns(question, scoped)) plans.push({ name: 'column-store', question, scope: own });
  plans.push({ name: 'postgresql', question, scope: own });
  return { plans, awaits: workAwaited(question, scoped) };
}
