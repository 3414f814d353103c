// Each question is held against a top list over the sessions that its answer depends on. That is the list of the
// question's own dimension, or of addresses where it has none or the dimension is what is new.
import { isoTime, SECONDS_A_DAY } from '../../domain/time.js';
import { largest, type Query } from '../click-cases.js';
import { END } from '../load/traffic.js';
import { get, withQuery } from '../measure/http.js';
import { alternate, inTurn } from '../measure/race.js';
import { timesAsLong, worstRow } from '../measure/rows.js';
import type { Group } from '../rig.js';

/** `list` and `over` say where the top list's path and selection are not the usual ones. */
interface Question {
  path: string;
  query: Query;
  list?: string;
  over?: Query;
}

const BUDGET_MILLISECONDS = 800;
const TOP = { top: 20 };
const RELATED = 'related addresses';
const NEW_DIMENSIONS = 'session-stages planted-keys malware-filenames event-types command-patterns forwarding-ports';

const daysAgo = (days: number): string => isoTime(END.getTime() / 1000 - days * SECONDS_A_DAY);
const lastDays = (days: number): Query => ({ start: daysAgo(days), end: daysAgo(0) });

const onLists = (query: Query, over?: Query): Question[] =>
  ['/origin-ips', '/attempt-passwords'].map((path) => ({ path, query: { ...TOP, ...query }, list: path, over }));

const topOf = (names: string): Question[] => names.split(' ').map((name) => ({ path: `/${name}`, query: TOP }));

const questionsOf = (tag: string, addresses: string[]): Record<string, Question[]> => ({
  '`compare=previous`': onLists({ ...lastDays(30), compare: 'previous', sort: '-change' }, lastDays(60)),
  '`new=true`': onLists({ ...lastDays(30), new: 'true' }),
  '`by`': [...onLists({ by: 'sensors' }), onLists({ by: 'attempt-usernames' })[1]!],
  '`metrics=sensors,days`': onLists({ metrics: 'sensors,days', sort: '-numberDays' }),
  '`min-attacks` and `max-attacks`': onLists({ 'min-attacks': 1, 'max-attacks': 100 }),
  '`format=csv`': onLists({ format: 'csv' }),
  '`/distribution` of a field': ['duration', 'command_count'].map((field) => ({
    path: '/distribution',
    query: { field },
  })),
  '`/distribution` per value': [
    { path: '/distribution', query: { per: 'origin-ips', field: 'days' } },
    { path: '/distribution', query: { per: 'attempt-passwords', field: 'sessions' }, list: '/attempt-passwords' },
  ],
  '`fill=range`': [{ path: '/timeseries', query: { ...lastDays(600), interval: 'day', fill: 'range' } }],
  'tags and techniques': [...topOf('tags techniques'), { path: '/origin-ips', query: { ...TOP, tag } }],
  'the other new dimensions': topOf(NEW_DIMENSIONS),
  'filtered `/changes`': [{ path: '/changes', query: { limit: 50 } }],
  [RELATED]: addresses.map((address) => ({ path: `/origin-ips/${encodeURIComponent(address)}/related`, query: {} })),
});

export const analysis: Group = async (rig) => {
  const [product, samples] = [await rig.product(), await rig.samples()];
  const country = await largest(product, 'origin-countries');
  const selection = { 'src-country': country };
  const busiest = await largest(product, 'origin-ips', selection);
  const drawn = samples
    .values('src_ip', Infinity)
    .find((_, place) => samples.values('src_country', Infinity)[place] === country);
  const questions = questionsOf(
    String(await largest(product, 'tags', selection)),
    [busiest, drawn ?? busiest].map(String),
  );

  return inTurn(Object.entries(questions), async ([kind, some]) => {
    const cases = await inTurn(some, async ({ path, query, list = '/origin-ips', over }) => {
      const [asked, plain] = [
        withQuery(path, { ...selection, ...query }),
        withQuery(list, { ...selection, ...TOP, ...over }),
      ];
      for (const warming of [asked, plain]) await get(product, warming);
      const { start, end, ...named } = query;
      const work = decodeURIComponent(withQuery(path, named));
      return alternate(
        work,
        [
          [product, asked],
          [product, plain],
        ],
        BUDGET_MILLISECONDS * rig.options.effort,
      );
    });
    return worstRow(`${kind}, against a filtered top list`, 'ms', timesAsLong(kind === RELATED ? 10 : 3), cases);
  });
};
