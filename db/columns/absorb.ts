// Puts pulled sessions into the copy: new values get codes, and each session replaces its earlier rows.
import { addressBits } from '../../domain/address.js';
import type { CountedField } from '../../domain/query/dimensions.js';
import { FIELDS, isTrait, type FieldName, type RecordKind } from '../../domain/query/fields.js';
import { canBeLong } from '../read/long-texts.js';
import { valuesIn } from '../read/postgres.js';
import { CODES, isHashed } from '../schema/terms.js';
import { listOf, nameOf, sql, type Fragment, type InTurn, type Run } from '../sql.js';
import {
  CARRIED,
  definitionOf,
  dictionaryOf,
  fieldsOf,
  isAddress,
  isCoded,
  KINDS,
  ownColumnsOf,
  recordsOf,
  RECURRENCE,
  recurrenceOf,
  WITH_RECURRENCE,
  type Coded,
  type ColumnTypes,
} from './layout.js';
import { Diverged, PULLED, pulledTableOf, type Piece, type PulledTable } from './pull.js';
import { packValues, unpacked } from './transfer.js';

export interface Absorbed {
  added: number;
  replaced: number;
  highestId: number;
  /** The fields that gained a value which goes on after its head. */
  cutFields: FieldName[];
}

const HEADS_A_STATEMENT = 200;

const DESCRIPTIONS: ColumnTypes = [
  ['key', sql`text`],
  ['head', sql`text`],
  ['is_cut', sql`boolean`],
  ['bits', sql`text`],
];

const stagedOf = (table: PulledTable | 'descriptions'): Fragment => nameOf(`staged_${table}`);

const CLEAR_STAGE = sql`;`.join(
  [...Object.entries(PULLED), ['descriptions', DESCRIPTIONS] as const].map(
    ([table, columns]) =>
      sql`create or replace temp table ${stagedOf(table as PulledTable)} (${definitionOf(columns)})`,
  ),
);

const stage = (table: Fragment, types: ColumnTypes, columns: string[]): Fragment =>
  sql`insert into ${table} ${unpacked(
    columns,
    types.map(([, type]) => type),
  )}`;

function stagedRows(kind: RecordKind): Fragment {
  const table = pulledTableOf(kind);
  return table === 'facts' || table === 'traits' ? valuesIn(stagedOf(table), kind as CountedField) : stagedOf(table);
}

const kindOf = (field: Coded): RecordKind => (field === 'traits' ? 'session' : FIELDS[field].record);

const newKeys = (field: Coded, isWanted: Fragment): Fragment => sql`
  select key from (select distinct ${nameOf(field)} as key from ${stagedRows(kindOf(field))} where ${isWanted}) staged
  anti join ${dictionaryOf(field)} using (key)`;

/** Stages what a dictionary holds beside a key: a long value's head, from PostgreSQL, and an address's bits. */
async function describeNewKeys(run: Run, inTurn: InTurn, fields: FieldName[]): Promise<FieldName[]> {
  const lookUps = fields.flatMap((field, place) => {
    const isWanted = canBeLong(field) ? sql`starts_with(${nameOf(field)}, chr(1))` : isAddress(field) && sql`true`;
    return isWanted ? [sql`select ${place} as field, key from (${newKeys(field, isWanted)})`] : [];
  });
  const found = await run<{ field: number; key: string }>(sql`union all`.join(lookUps));
  const keys = [...new Set(found.map(({ key }) => key))];
  const describe = (rows: (string | boolean | null)[][]): Promise<unknown> =>
    run(
      stage(
        stagedOf('descriptions'),
        DESCRIPTIONS,
        DESCRIPTIONS.map((_, place) => packValues(rows.map((row) => row[place]!))),
      ),
    );

  const addresses = keys.filter((key) => !isHashed(key));
  if (addresses.length > 0) await describe(addresses.map((key) => [key, null, null, addressBits(key)[0]]));
  const cut = new Set<string>();
  for (let hashed = keys.filter(isHashed); hashed.length > 0; hashed = hashed.slice(HEADS_A_STATEMENT)) {
    const wanted = hashed.slice(0, HEADS_A_STATEMENT);
    const texts = await inTurn((read) =>
      read<{ key: string; head: string; is_cut: boolean }>(sql`
        select key, head, parts is not null as is_cut from texts where key = any(${wanted}::text[])`),
    );
    if (texts.length < wanted.length) throw new Diverged();
    for (const { key, is_cut } of texts) if (is_cut) cut.add(key);
    await describe(texts.map(({ key, head, is_cut }) => [key, head, is_cut, null]));
  }
  return found.filter(({ key }) => cut.has(key)).map(({ field }) => fields[field]!);
}

function addCodes(field: Coded): Fragment {
  const isDescribed = field !== 'traits' && (canBeLong(field) || isAddress(field));
  return sql`insert into ${dictionaryOf(field)} by name
    select ((select count(*) from ${dictionaryOf(field)}) + row_number() over () - 1)::int4 as code, *
    from (${newKeys(field, sql`${nameOf(field)} is not null`)}) ${isDescribed ? sql`left join ${stagedOf('descriptions')} using (key)` : sql``}`;
}

/** The staged rows of a kind, with codes in place of keys. */
function coded(kind: RecordKind): Fragment {
  const fields: Coded[] = fieldsOf(kind).filter(isCoded);
  if (kind === 'session' || isTrait(kind)) fields.push('traits');
  const replaced = fields.map((field) => sql`${dictionaryOf(field)}.code as ${nameOf(field)}`);
  const joins = fields.map(
    (field) => sql`left join ${dictionaryOf(field)} on ${dictionaryOf(field)}.key = staged.${nameOf(field)}`,
  );
  return sql`(select staged.* ${fields.length > 0 ? sql`replace (${listOf(replaced)})` : sql``}
    ${kind === 'session' ? sql`, staged.traffic_type = 'attack' as is_attack` : sql``}
    from ${stagedRows(kind)} staged ${sql` `.join(joins)})`;
}

/** Most sessions have one attempt, and need no window. */
function withRecurrences(attempts: Fragment): Fragment {
  const recurrences = WITH_RECURRENCE.map((field) => {
    const same = sql`over (partition by session_id, ${nameOf(field)})`;
    return sql`case when count(*) ${same} = 1 then ${RECURRENCE.never}
      when attempt_id = min(attempt_id) ${same} then ${RECURRENCE.first} else ${RECURRENCE.later} end as ${recurrenceOf(field)}`;
  });
  const never = WITH_RECURRENCE.map((field) => sql`${RECURRENCE.never} as ${recurrenceOf(field)}`);
  return sql`(with joined as materialized (select * from ${attempts} join coded_sessions using (session_id))
    select *, ${listOf(never)} from joined where attempt_count = 1
    union all select *, ${listOf(recurrences)} from joined where attempt_count <> 1)`;
}

function addRecords(kind: RecordKind): Fragment {
  const table = recordsOf(kind);
  if (kind === 'session') return sql`insert into ${table} by name select * from coded_sessions order by session_id`;
  if (isTrait(kind))
    return sql`insert into ${table} by name select distinct * from ${coded(kind)} anti join ${table} using (traits)`;
  const columns = [...CARRIED, ...ownColumnsOf(kind).map(([name]) => name)].map(nameOf);
  const rows =
    kind === 'attempt' ? withRecurrences(coded(kind)) : sql`${coded(kind)} join coded_sessions using (session_id)`;
  // In order, so that ranges of ids and of time skip most of the table, and the carried columns compress.
  return sql`insert into ${table} by name select ${listOf(columns)} from ${rows} order by session_id`;
}

/** `run` is that of an open transaction. Sessions above `highestId` cannot be in the copy yet. */
export async function absorb(run: Run, inTurn: InTurn, pieces: Piece[], highestId: number): Promise<Absorbed> {
  await run(CLEAR_STAGE);
  for (const { table, columns } of pieces.splice(0)) await run(stage(stagedOf(table), PULLED[table], columns));
  const [staged] = await run<{
    size: number;
    known: number;
    highest: number;
    dimensions: string;
    attempts: number;
    malware: number;
  }>(sql`
    select count(*) as size, max(session_id) as highest,
      (select count(*) from ${recordsOf('session')}
        where session_id in (select session_id from staged_sessions where session_id <= ${highestId})) as known,
      (select count(*) from staged_attempts) as attempts, (select count(*) from staged_malware) as malware,
      (select to_json(list(distinct dimension)) from (
        select dimension from staged_facts union all select dimension from staged_traits))::text as dimensions
    from staged_sessions`);
  const { size, known, highest, attempts, malware } = staged!;
  const dimensions = (JSON.parse(staged!.dimensions) ?? []) as number[];
  const sizes: Partial<Record<RecordKind, number>> = { session: size, attempt: attempts, malware };
  const kinds = KINDS.filter((kind) => sizes[kind] ?? dimensions.includes(CODES[kind as CountedField]));
  const fields = kinds.flatMap(fieldsOf).filter(isCoded);

  const cutFields = await describeNewKeys(run, inTurn, fields);
  const outdated = known === 0 ? [] : KINDS.filter((kind) => !isTrait(kind));
  await run(
    sql`;`.join([
      ...outdated.map(
        (kind) => sql`delete from ${recordsOf(kind)}
          where session_id in (select session_id from staged_sessions where session_id <= ${highestId})`,
      ),
      ...[...fields, 'traits' as const].map(addCodes),
      sql`create or replace temp table coded_sessions as ${coded('session')}`,
      ...kinds.map(addRecords),
      sql`drop table coded_sessions`,
      CLEAR_STAGE,
    ]),
  );
  return { added: size - known, replaced: known, highestId: Math.max(highestId, highest), cutFields };
}
