// Which background work a question must wait for, since it would otherwise count only the sessions done so far.
import { FIELDS_OF_FEEDS } from '../../domain/feeds/questions.js';
import { testsOf, type Condition } from '../../domain/query/condition.js';
import type { Question } from '../../domain/query/question.js';
import { CHANGED_BY } from '../../domain/query/unfinished-fields.js';

/** The fields that the answer shows, beside those that its condition tests. */
function namesIn(question: Question): readonly (string | undefined)[] {
  switch (question.kind) {
    case 'page':
      return [...question.include, question.sort?.field];
    case 'changes':
    case 'export':
      return question.include;
    case 'items':
      return [question.field, question.by];
    case 'series':
      return [question.by];
    case 'summary':
      return [...question.lists, ...question.rising, ...question.new].map((list) => list.field);
    case 'distribution':
      return [question.field, question.per];
    case 'profile':
      return ['tag'];
    case 'related':
      return ['planted_key'];
    case 'highlights':
    case 'periodReport':
    case 'sessionReport':
      return ['tag'];
    case 'sample':
    case 'replay':
      return ['malware_content'];
    case 'timeline':
    case 'sampleOutlines':
    case 'tagMeanings':
      return [];
    default:
      return FIELDS_OF_FEEDS[question.kind];
  }
}

export function workAwaited(question: Question, condition: Condition): string[] {
  const names = [...namesIn(question), ...testsOf(condition).map((test) => test.field)];
  return Object.keys(CHANGED_BY).filter((work) => CHANGED_BY[work]!.some((name) => names.includes(name)));
}
