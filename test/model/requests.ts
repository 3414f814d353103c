// Random requests of every kind. Each is a function from the model's sessions to `{ path, parameters, expected }`,
// where `expected` is undefined for a 404, and `read` takes what is compared out of the answer's body.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DIMENSIONS, PROFILES } from '../../domain/query/dimensions.js';
import {
  byCodePoint,
  countsOf,
  detailsOf,
  distributionOf,
  highlightsOf,
  itemsOf,
  recordKindOf,
  relatedOf,
  seriesOf,
} from './answers.js';
import { ADDRESSES } from './logs.js';
import { FACT_FIELDS } from './meaning.js';
import { ownerOf, select, selections, span, windows } from './questions.js';

const { constantFrom: pick } = fc;
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
const seldom = (arbitrary) => fc.oneof(pick(undefined), pick(undefined), pick(undefined), arbitrary);
const request = (...parts) =>
  fc.tuple(...parts.slice(0, -1)).map((drawn) => (sessions) => parts.at(-1)(sessions, ...drawn));

const dimensions = pick(...DIMENSIONS);
const metrics = pick(undefined, undefined, 'ips,records,seen', 'sensors,days', 'records');
const periods = windows.filter((window) => window.start);
const ID_FIELDS = { sessions: 'session_id', attempts: 'attempt_id', malware: 'malware_id' };

/** On a list, the simple filter with the name of the list's own parameter is that parameter. */
const withoutOwn = (selection, { parameter }) => ({ ...selection, [parameter]: undefined });
const defined = (object) => Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));

const records = request(
  pick(...Object.keys(ID_FIELDS)),
  selections,
  pick(0, 0, 3),
  (sessions, list, selection, offset) => {
    const id = ID_FIELDS[list];
    const ids = select(sessions, [list], selection).map(({ listed }) => listed[list][id]);
    return {
      path: `/${list}`,
      parameters: { ...selection, offset, limit: 20 },
      expected: [ids.length, ids.sort(byCodePoint).slice(offset, offset + 20)],
      read: ({ data, pagination }) => [pagination.totalRecords, data.map((record) => record[id])],
    };
  },
);

const sortFields = pick('attempt_password', 'commands', 'src_ip', 'duration', 'timestamp', 'src_asn', 'command_count');
const sorted = request(sortFields, pick('', '-'), selections, (sessions, field, sign, selection) => {
  const key = ({ session, listed }) =>
    field === 'timestamp' ? Date.parse(session.timestamp) : (listed.attempts[field] ?? session[field] ?? '');
  const idOf = ({ listed }) => listed.attempts.attempt_id;
  const matches = select(sessions, ['attempts'], selection);
  matches.sort((a, b) => (sign ? -1 : 1) * byCodePoint(key(a), key(b)) || idOf(a) - idOf(b));
  return {
    path: '/attempts',
    parameters: { ...selection, sort: sign + field },
    expected: matches.slice(0, 50).map(idOf),
    read: ({ data }) => data.map((attempt) => attempt.attempt_id),
  };
});

const includes = fc.subarray(
  [...FACT_FIELDS, 'session_stage', 'src_network', 'attempt_count', 'command_count', 'malware_count'],
  { minLength: 1 },
);
const changes = request(selections, includes, (sessions, selection, fields) => {
  const included = (session, valuesOf) => [session.session_id, fields.map((field) => valuesOf(field))];
  const asSet = (values) => (typeof values === 'number' ? values : [...new Set([values].flat())].sort());
  const byId = (rows) => rows.sort(([a], [b]) => a - b);
  const matches = select(sessions, ['sessions'], selection);
  return {
    path: '/changes',
    parameters: { ...selection, include: fields.join(), limit: 10_000 },
    expected: byId(
      matches.map(({ session }) => included(session, (field) => asSet(session.facts[field] ?? session[field]))),
    ),
    read: ({ data }) =>
      byId(data.map((session) => included(session, (field) => session[field].sort?.() ?? session[field]))),
  };
});

function listRequest(sessions, dimension, by, given, options) {
  const selection = defined(withoutOwn(given, dimension));
  const fields = by && by !== dimension ? [dimension.field, by.field] : [dimension.field];
  const sort = options.sort?.replace('KEY', fields[0]);
  return {
    path: `/${dimension.name}`,
    parameters: { ...selection, ...options, sort, by: fields[1] && by.name },
    expected: itemsOf(sessions, fields, selection, { ...options, sort }),
  };
}

const listOptions = (...sorts) => ({
  metrics,
  top: maybe(pick(1, 3)),
  sort: maybe(pick('KEY', '-KEY', 'numberScans', ...sorts)),
  'min-attacks': seldom(pick(1, 4)),
  'max-attacks': seldom(pick(4, 30)),
});
const lists = request(dimensions, pick(undefined), selections, fc.record(listOptions()), listRequest);
const pairs = request(dimensions, dimensions, selections, fc.record(listOptions()), listRequest);
const trends = request(
  dimensions,
  seldom(dimensions),
  fc.tuple(selections, periods).map(([selection, period]) => ({ ...selection, end: undefined, ...period })),
  fc.oneof(
    fc.record({
      ...listOptions('-change', 'change', '-previousAttacks'),
      compare: pick('previous'),
      new: seldom(pick(true)),
    }),
    fc.record({ ...listOptions(), new: pick(true) }),
  ),
  listRequest,
);

/** One of the field's values, and the selection narrowed to it. A detail takes no simple filters. */
function oneValue(sessions, field, place, { start, end, filter }) {
  const values = itemsOf(sessions, [field], {})
    .map((item) => item[field])
    .filter((value) => String(value).length < 4000);
  const value = values[place % values.length] ?? 1;
  const selection = defined({ start, end, filter });
  const narrowed = { ...selection, [field.replace('_', '-')]: [value] };
  const matches = select(sessions, [ownerOf(field)], narrowed);
  const itemWith = (wanted) =>
    matches.length === 0
      ? undefined
      : { [field]: value, ...detailsOf(field, value, matches), ...countsOf(matches, wanted, recordKindOf([field])) };
  const { name } = DIMENSIONS.find((dimension) => dimension.field === field);
  return { path: `/${name}/${encodeURIComponent(value)}`, value, selection, narrowed, itemWith };
}

const details = request(dimensions, fc.nat(), selections, metrics, (sessions, { field }, place, given, metrics) => {
  const { path, selection, itemWith } = oneValue(sessions, field, place, given);
  return { path, parameters: { ...selection, metrics }, expected: itemWith(metrics) };
});

const profiles = request(pick(...Object.keys(PROFILES)), fc.nat(), selections, (sessions, field, place, given) => {
  const { path, value, selection, narrowed, itemWith } = oneValue(sessions, field, place, given);
  const item = itemWith('ips,records,seen');
  // A profile ranks all that the value's sessions have, their other tags too; but a hash's ranks its own files.
  const ofSessions = { ...selection, filter: { $and: [selection.filter ?? {}], $session: { [field]: value } } };
  const topOf = (other) => itemsOf(sessions, [other], field === 'malware_hash' ? narrowed : ofSessions, { top: 10 });
  const ownUrls = () =>
    topOf('malware_url').map(({ malware_url, ...counts }) => ({ download_url: malware_url, ...counts }));
  const ranking = (other) => [other, field === 'malware_hash' && other === 'download_url' ? ownUrls() : topOf(other)];
  return {
    path: `${path}/profile`,
    parameters: selection,
    expected: item && {
      ...item,
      days: seriesOf(sessions, narrowed, { interval: 'day' }, ownerOf(field)),
      top: Object.fromEntries(PROFILES[field].map(ranking)),
    },
  };
});

const series = request(
  fc.record({
    interval: pick('hour', 'day', 'week', 'month'),
    metrics: pick(undefined, 'sensors', 'ips,records,seen,sensors'),
  }),
  maybe(dimensions),
  selections,
  (sessions, given, by, selection) => {
    const options = {
      ...given,
      top: by && 3,
      fill: selection.start && selection.end && given.metrics ? 'range' : undefined,
    };
    return {
      path: '/timeseries',
      parameters: { ...selection, ...options, by: by?.name },
      expected: seriesOf(sessions, selection, { ...options, by: by?.field }),
    };
  },
);

const distributions = request(
  fc.oneof(
    fc.tuple(pick('duration', 'attempt_count', 'command_count', 'malware_count')),
    fc.tuple(pick('sessions', 'days', 'sensors'), dimensions),
  ),
  selections,
  (sessions, [field, per], selection) => ({
    path: '/distribution',
    parameters: { ...selection, field, per: per?.name },
    expected: distributionOf(sessions, selection, field, per?.field),
  }),
);

const related = request(pick(...ADDRESSES), selections, pick(undefined, 2), (sessions, address, selection, top) => {
  const items = relatedOf(sessions, selection, address);
  const withSortedLists = ({ shared, ...item }) => ({
    ...item,
    shared: Object.fromEntries(Object.entries(shared).map(([field, values]) => [field, values.sort()])),
  });
  // Which of two addresses with one score comes first is the product's choice.
  const outline = (some) => [
    some.map(({ score }) => score),
    top ? [] : some.map(withSortedLists).sort((a, b) => byCodePoint(a.src_ip, b.src_ip)),
  ];
  return {
    path: `/origin-ips/${address}/related`,
    parameters: { ...selection, top },
    expected: items && outline(items.slice(0, top)),
    read: ({ data }) => outline(data),
  };
});

const someLists = (maxLength) => fc.subarray([...DIMENSIONS], { maxLength });
const summaries = request(
  fc.record({ lists: someLists(6), rising: someLists(1), new: someLists(1) }),
  maybe(pick('hour', 'day', 'week', 'month')),
  selections,
  periods,
  (sessions, asked, interval, selection, period) => {
    const matches = select(sessions, ['sessions'], selection);
    const trendSelection = defined({ ...selection, start: period.start, end: period.end ?? selection.end });
    const hasTrends = !(trendSelection.end && span('timestamp', trendSelection.end)[1] < Date.parse(period.start));
    const wanted = hasTrends ? asked : { ...asked, rising: [], new: [] };
    const ranked = (kind, own, options) =>
      Object.fromEntries(
        wanted[kind].map(({ field }) => [field, itemsOf(sessions, [field], own, { top: 4, ...options })]),
      );
    const named = (kind) => wanted[kind].map(({ name }) => name).join() || undefined;
    return {
      path: '/summary',
      parameters: {
        ...selection,
        ...{ interval, top: 4, lists: named('lists'), rising: named('rising'), new: named('new') },
        ...{ 'trend-start': period.start, 'trend-end': period.end },
      },
      expected: {
        totals: {
          ...countsOf(matches, 'seen'),
          numberAttempts: String(select(sessions, ['attempts'], selection).length),
          numberMalware: String(select(sessions, ['malware'], selection).length),
        },
        series: interval && seriesOf(sessions, selection, { interval }),
        lists: ranked('lists', selection, {}),
        rising: ranked('rising', trendSelection, { compare: 'previous', sort: '-change' }),
        new: ranked('new', trendSelection, { new: true }),
      },
    };
  },
);

const highlights = request(
  fc.oneof(pick({}), selections),
  pick(undefined, undefined, 'timestamp', '-timestamp'),
  pick(3, 100),
  (sessions, selection, sort, top) => ({
    path: '/highlights',
    parameters: { ...selection, sort, top },
    expected: highlightsOf(sessions, selection, sort, top),
  }),
);

export const REQUESTS = {
  highlights,
  summaries,
  records,
  sorted,
  changes,
  lists,
  pairs,
  trends,
  details,
  profiles,
  series,
  distributions,
  related,
};

/** Without the words of tags and techniques, and with sums of fractions rounded, since their order changes the last digit. */
const comparable = (answer) =>
  JSON.parse(
    JSON.stringify(answer ?? null, (name, value) => {
      if (['kind', 'description', 'name', 'tactics'].includes(name)) return undefined;
      if (typeof value === 'string' && value.length > 200)
        return value.replace(/(long |huge )+/g, (run) => `[${run.length}]`);
      return typeof value === 'number' ? Math.round(value * 1e6 + 0.123) / 1e6 : value;
    }),
  );

/** Sends one request to each service, and fails with the request and the service's name where the model disagrees. */
export async function assertAnswers(services, { path, parameters, expected, read = (body) => body.data }) {
  const given = defined(parameters);
  for (const [name, send] of Object.entries(services)) {
    const answer = await send(path, given);
    const got = answer.statusCode === 200 ? read(answer.json()) : answer.statusCode === 404 ? undefined : answer.body;
    try {
      assert.deepEqual(comparable(got), comparable(expected));
    } catch (error) {
      throw new Error(
        `${name}: ${path.slice(0, 200)} ${JSON.stringify(comparable(given))}\n${error.message.slice(0, 2000)}`,
        { cause: error },
      );
    }
  }
}
