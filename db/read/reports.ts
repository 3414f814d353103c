// Reads what the reports say. Each figure is counted by the code that answers its own operation, so the two agree.
import { INDICATOR_FIELDS, type AllowList } from '../../domain/feeds/indicators.js';
import {
  allOf,
  between,
  having,
  not,
  oneOf,
  sideBySide,
  withValues,
  type Condition,
} from '../../domain/query/condition.js';
import type { CountedField, DimensionField } from '../../domain/query/dimensions.js';
import type { Item } from '../../domain/records.js';
import type { Indicators, PeriodTotals, ReportQuestions, SessionFacts } from '../../domain/reports/facts.js';
import { SHOWN as OF_PERIOD } from '../../domain/reports/period.js';
import { SHOWN as OF_SESSION } from '../../domain/reports/session.js';
import { httpTime } from '../../domain/time.js';
import { sql } from '../sql.js';
import type { Executors } from './context.js';
import { count, type CountedRow } from './counting.js';
import { readSafetyChecks, safeIndicators } from './feeds.js';
import { listHighlights, OUTLINED } from './highlights.js';
import { topItems, type ItemsOptions } from './items.js';
import { countRecords } from './page.js';
import { loadSamples } from './samples.js';
import { readOutlines } from './session-outlines.js';
import type { ScopedSnapshot } from './snapshot.js';

/** No report shows more of one value, and with one character more it can tell that a value goes on. */
const CUT_AT = 201;
/** More than there can be of stages, tags, techniques or sensors. */
const ALL = 2000;

type Rank = (field: CountedField, top: number, options?: Partial<ItemsOptions>) => Promise<Item[]>;

const rankerOf =
  (snapshot: ScopedSnapshot, condition: Condition): Rank =>
  (field, top, options) =>
    topItems(snapshot, { field, condition, metrics: [], cutAt: CUT_AT, ...options, top });

async function readIndicators(
  snapshot: ScopedSnapshot,
  condition: Condition,
  allowList: AllowList,
): Promise<Indicators> {
  const isSafe = await readSafetyChecks(snapshot, allowList);
  const indicators = {} as Indicators;
  for (const field of INDICATOR_FIELDS)
    indicators[field] = (await safeIndicators(snapshot, isSafe, field, condition)).filter(
      (one) => !one.isOnlyRedirected,
    );
  return indicators;
}

async function readTotals(snapshot: ScopedSnapshot, condition: Condition): Promise<PeriodTotals> {
  const { counted } = await count(snapshot, { fields: [], condition, metrics: ['ips', 'sensors'] });
  const [all] = await snapshot.run<CountedRow>(counted);
  return {
    attacks: Number(all?.attacks ?? 0),
    scans: Number(all?.scans ?? 0),
    addresses: Number(all?.ips ?? 0),
    sensors: Number(all?.sensors ?? 0),
    attempts: await countRecords(snapshot, { list: 'attempts', condition }),
    files: await countRecords(snapshot, { list: 'malware', condition }),
  };
}

async function readFiles(
  snapshot: ScopedSnapshot,
  own: Condition,
): Promise<Pick<SessionFacts, 'files' | 'hasMoreFiles'>> {
  const rank = rankerOf(snapshot, own);
  const hashesOf = async (condition: Condition): Promise<string[]> =>
    (await rank('malware_hash', OF_SESSION.files + 1, { condition })).map((item) => String(item.malware_hash));
  // Delivered files come first, since a script may write dozens of others.
  const delivered = await hashesOf(withValues(own, 'malware_delivered', ['true']));
  const found = [...new Set([...delivered, ...(await hashesOf(own))])];
  const hashes = found.slice(0, OF_SESSION.files);
  const samples = await loadSamples(snapshot.postgres, hashes, false);
  const pairsWith = async (by: CountedField): Promise<Item[]> =>
    hashes.length === 0
      ? []
      : rank('malware_hash', ALL, { by: by as DimensionField, sort: { field: 'malware_hash', descending: false } });
  const [types, names] = [await pairsWith('malware_type'), await pairsWith('malware_filename')];
  const urls = await pairsWith('malware_url');
  const files = hashes.map((hash) => {
    const valuesIn = (pairs: Item[], field: CountedField): string[] =>
      pairs.flatMap((item) => (item.malware_hash === hash && item[field] !== '' ? String(item[field]) : []));
    const ways = valuesIn(types, 'malware_type');
    return {
      hash,
      sample: samples.find((one) => one.malware_hash === hash),
      isPiped: ways.join() === 'redir' && delivered.includes(hash),
      types: ways,
      names: valuesIn(names, 'malware_filename'),
      urls: valuesIn(urls, 'malware_url'),
    };
  });
  return { files, hasMoreFiles: found.length > hashes.length };
}

export const REPORT_EXECUTORS: Executors<keyof ReportQuestions> = {
  async periodReport(snapshot, { condition, period, allowList }) {
    const earliest = 2 * period.first - period.last - 1;
    const [now, before] = [between(period.first, period.last), between(earliest, period.first - 1)];
    const selected = allOf([condition, now]);
    const rank = rankerOf(snapshot, selected);
    const compared = { condition, period, compares: true, sort: { field: 'change', descending: true } } as const;
    const known = (field: CountedField, unknown: string | number): Partial<ItemsOptions> => ({
      condition: allOf([selected, not(oneOf(field, [unknown]))]),
    });
    return {
      totals: {
        now: await readTotals(snapshot, selected),
        before: await readTotals(snapshot, allOf([condition, before])),
      },
      stages: await rank('session_stage', ALL, compared),
      tags: await rank('tag', ALL, compared),
      highlights: await listHighlights(snapshot, { condition: selected, top: OF_PERIOD.highlights, cutAt: CUT_AT }),
      newPasswords: await rank('attempt_password', OF_PERIOD.passwords, { condition, period, isNew: true }),
      addresses: await rank('src_ip', OF_PERIOD.ranked, known('src_ip', '')),
      networks: await rank('src_asn', OF_PERIOD.ranked, known('src_asn', 0)),
      credentials: await rank('attempt_username', OF_PERIOD.ranked, { by: 'attempt_password' }),
      sensors: await rank('sensor', ALL, { condition: between(earliest, period.last), metrics: ['seen'] }),
      indicators: await readIndicators(snapshot, selected, allowList),
    };
  },

  async sessionReport(snapshot, { session: name, allowList }) {
    const { from } = await snapshot.matching(['session'], oneOf('session', [name]), []);
    const [found] = await snapshot.run<{ id: number }>(sql`select session_id::float8 as id ${from}`);
    if (!found) return undefined;
    const own = oneOf('session_id', [found.id]);
    const rank = rankerOf(snapshot, own);
    const valuesOf = async (field: CountedField, top: number): Promise<string[]> =>
      (await rank(field, top)).map((item) => String(item[field]));
    const fields = [
      ...OUTLINED,
      'protocol',
      'script_id',
      'src_asn',
      'dst_port',
      'duration',
      'attempt_count',
      'command_count',
      'malware_count',
    ] as const;
    const [outline] = await readOutlines(snapshot, [found.id], fields, OF_SESSION.commandsLength);
    const shown = { timestamp: httpTime(Number(outline!.timestamp)), tags: await valuesOf('tag', ALL) };
    const session = { ...(outline as unknown as SessionFacts['session']), ...shown };

    const few = OF_SESSION.values + 1;
    const logins = (by: DimensionField, login: string, methods: string[]): Promise<Item[]> => {
      const attempts = sideBySide([
        ['attempt_login', oneOf('attempt_login', [login])],
        ['attempt_method', oneOf('attempt_method', methods)],
      ]);
      return rank('attempt_username', few, { by, condition: allOf([own, attempts]) });
    };
    const amongAll = async (
      field: 'script_id' | 'src_ip',
      metrics: ItemsOptions['metrics'],
    ): Promise<Item | undefined> =>
      session[field] === ''
        ? undefined
        : (await rank(field, 1, { condition: having(field, session[field]), metrics }))[0];
    return {
      session,
      highlight: (await listHighlights(snapshot, { condition: own, top: 1, cutAt: CUT_AT })).items[0],
      clients: await valuesOf('client_version', few),
      logins: {
        methods: await logins('attempt_method', 'true', ['publickey', 'none']),
        accepted: await logins('attempt_password', 'true', ['password']),
        refused: await logins('attempt_password', 'false', ['password']),
      },
      ...(await readFiles(snapshot, own)),
      forwardings: await valuesOf('forwarding_target', few),
      techniques: await valuesOf('technique', ALL),
      script: await amongAll('script_id', ['ips', 'seen']),
      address: await amongAll('src_ip', ['seen']),
      indicators: await readIndicators(snapshot, own, allowList),
    };
  },
};
