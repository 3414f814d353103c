// Values are those of records drawn at random, so each comes up as often as it does in the traffic.
import { FIELDS, type FieldName } from '../../domain/query/fields.js';
import type { RecordList, Value } from '../../domain/records.js';
import { Random } from '../../ingest/demo/random.js';
import { getPage, type Service } from './http.js';

type Fields = Record<string, Value>;

export interface Samples {
  totals: Record<RecordList, number>;
  /** Fewer than asked for where the data has none. */
  values(field: FieldName, count: number): Value[];
  /** Words from commands: as they come, or those that the fewest drawn sessions typed. */
  words(kind: 'typical' | 'rare', count: number): string[];
}

export const RECORD_OF = { sessions: 'session', attempts: 'attempt', malware: 'malware' } as const;
export const LISTS = Object.keys(RECORD_OF) as RecordList[];

const DRAWS = 400;

async function draw(service: Service, list: RecordList, random: Random): Promise<{ total: number; records: Fields[] }> {
  const id = `${RECORD_OF[list]}_id`;
  const { data, pagination } = await getPage<Fields>(service, `/${list}?limit=1`);
  const total = pagination.totalRecords;
  if (total === 0) return { total, records: [] };
  const ids = Array.from({ length: DRAWS }, () => Number(data[0]![id]) + random.below(total));
  const filter = encodeURIComponent(JSON.stringify({ [id]: { $in: ids } }));
  const found = (await getPage<Fields>(service, `/${list}?limit=${DRAWS}&filter=${filter}`)).data;
  return { total, records: ids.flatMap((wanted) => found.filter((record) => record[id] === wanted)) };
}

/** The others cannot be a segment of a path. */
const isAskable = (value: Value): boolean => !['', '.', '..'].includes(String(value));

export async function drawSamples(service: Service, seed: number): Promise<Samples> {
  const random = new Random(seed, 100);
  const sessions = await draw(service, 'sessions', random);
  const attempts = await draw(service, 'attempts', random);
  const malware = await draw(service, 'malware', random);
  const byOwner: Record<string, Fields[]> = {
    session: sessions.records,
    // An offered key has no credentials to ask for.
    attempt: attempts.records.filter((record) => record.attempt_password !== ''),
    malware: malware.records,
  };
  const values = (field: FieldName, count: number): Value[] =>
    byOwner[FIELDS[field].record]!.map((record) => record[field]!)
      .filter(isAskable)
      .slice(0, count);

  const texts = values('commands', DRAWS).map((text) => [...new Set(String(text).match(/[\w.-]{5,40}/g))]);
  const typical = texts.filter((words) => words.length > 0).map((words) => random.pick(words));
  const uses = (word: string): number => texts.filter((words) => words.includes(word)).length;
  const rare = texts
    .flatMap((words) => words.toSorted((a, b) => uses(a) - uses(b))[0] ?? [])
    .sort((a, b) => uses(a) - uses(b));
  return {
    totals: { sessions: sessions.total, attempts: attempts.total, malware: malware.total },
    values,
    words: (kind, count) => ({ typical, rare })[kind].slice(0, count),
  };
}
