import { allOf, oneOf, type Condition } from '../../domain/query/condition.js';
import { PROFILES, type DimensionField } from '../../domain/query/dimensions.js';
import type { Item, Profile, Value } from '../../domain/records.js';
import { textOfKey } from '../schema/texts.js';
import { sql, type Reader, type Run } from '../sql.js';
import { withSessions } from './columns.js';
import { compile } from './compile.js';
import { queryItem, queryItems, withValues } from './items.js';
import { querySeries } from './series.js';

const TOP = 10;

type Subject = keyof typeof PROFILES;

/** For a hash, one and the same file has it and passes the condition. */
function about(field: Subject, value: Value, condition: Condition): Condition {
  if (field !== 'malware_hash') return withValues(condition, field, [value]);
  return { kind: 'some', record: 'malware', part: allOf([condition, oneOf(field, [value])]) };
}

/** The files' own URLs: their sessions may have fetched other files from others. */
const rankSources = (run: Run, files: Condition): Promise<Item[]> =>
  run(sql`
    select ${textOfKey(sql`m.malware_url`)} collate "C" as download_url, count(distinct m.session_id) as "numberAttacks", '0' as "numberScans"
    from ${withSessions('malware')} where m.malware_type = 'download' and ${compile(files, 'malware')}
    group by 1 order by 2 desc, 1 limit ${TOP}::int8`);

export function profile(
  reader: Reader,
  field: Subject,
  value: Value,
  condition: Condition,
): Promise<Profile | undefined> {
  return reader.costly(async (run) => {
    const item = await queryItem(run, { field, value, condition, metrics: ['ips', 'records', 'seen'] });
    if (!item) return undefined;
    const own = { condition: about(field, value, condition), metrics: [] };
    const rank = (related: DimensionField): Promise<Item[]> =>
      field === 'malware_hash' && related === 'download_url'
        ? rankSources(run, own.condition)
        : queryItems(run, { ...own, field: related, top: TOP });
    const [days, ...rankings] = await Promise.all([
      querySeries(run, { ...own, interval: 'day' }),
      ...PROFILES[field].map(rank),
    ]);
    return {
      ...item,
      days,
      top: Object.fromEntries(PROFILES[field].map((related, place) => [related, rankings[place]])),
    };
  });
}
