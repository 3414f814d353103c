import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type postgres from 'postgres';
import type { RecordList } from '../../domain/records.js';
import { recordsUpTo } from '../baseline/queries.js';
import { connectBaseline } from '../baseline/where.js';
import { countLines, open, withQuery } from '../measure/http.js';
import { assertSame, inTurn } from '../measure/race.js';
import { type Figure, levelWith, timesTheRate, worstRow } from '../measure/rows.js';
import { RECORD_OF } from '../measure/samples.js';
import { median, secondsOf } from '../measure/statistics.js';
import type { Group, Rig } from '../rig.js';
import { whole } from '../text.js';

/** Starts an export of the first records of a list. */
type Exporter = (list: RecordList, count: number) => Promise<Readable>;

const MOST_RECORDS = 100_000;
const COMPARED_RECORDS = 2000;
const ROUNDS = 3;

/** JSON holds neither of those two characters, so this form of CSV leaves it as it is. */
function copying(sql: postgres.Sql): Exporter {
  return (list, count) =>
    sql`
    copy (select row_to_json(record) from (${recordsUpTo(RECORD_OF[list], count)}) record)
    to stdout (format csv, quote e'\\x01', delimiter e'\\x02')`.readable();
}

async function rateOf(exporter: Exporter, list: RecordList, count: number): Promise<number> {
  let lines = 0;
  const seconds = await secondsOf(async () => (lines = await countLines(await exporter(list, count))));
  if (lines !== count) throw new Error(`An export of ${count} ${list} had ${lines} lines.`);
  return count / seconds;
}

async function measure(rig: Rig, exporters: Exporter[], list: RecordList): Promise<Figure> {
  const [ours, theirs] = await inTurn(exporters, async (exporter) => {
    const lines = (await text(await exporter(list, COMPARED_RECORDS))).trimEnd().split('\n');
    return lines.map((line) => JSON.parse(line) as unknown);
  });
  if (theirs) assertSame(`/exports/${list}`, ours, theirs);
  const count = Math.min((await rig.samples()).totals[list], Math.ceil(MOST_RECORDS * rig.options.effort));
  const rounds = await inTurn([...Array(ROUNDS).keys()], () =>
    inTurn(exporters, (exporter) => rateOf(exporter, list, count)),
  );
  const [product, baseline] = exporters.map((_, side) => median(rounds.map((rates) => rates[side]!)));
  return { work: `/exports/${list}, ${whole(count)} records`, product: product!, baseline };
}

export const exporting: Group = async (rig) => {
  const product = await rig.product();
  const sql = rig.options.peers.includes('sql') ? connectBaseline(await rig.plainTables()) : undefined;
  // Not through autocannon, which keeps each body in memory.
  const served: Exporter = (list, count) =>
    open(
      product,
      withQuery(`/exports/${list}`, { filter: JSON.stringify({ [`${RECORD_OF[list]}_id`]: { $lte: count } }) }),
    );
  try {
    const exporters = sql ? [served, copying(sql)] : [served];
    const cases = await inTurn(['sessions', 'attempts'] as const, (list) => measure(rig, exporters, list));
    return [
      worstRow(sql ? 'export, against COPY to JSON' : 'export', 'records/s', levelWith(0.81, timesTheRate), cases),
    ];
  } finally {
    await sql?.end();
  }
};
