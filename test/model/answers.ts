// What each operation must answer, counted the slow and plain way from sessions in memory.
import { techniquesOf } from './meaning.js';
import { ownerOf, select, span } from './questions.js';
import { groupBy } from './sessions.js';

export const byCodePoint = (a, b) => (typeof a === 'number' ? a - b : Buffer.compare(Buffer.from(a), Buffer.from(b)));
export const sizeOf = (item) => Number(item.numberAttacks) + Number(item.numberScans);
const iso = (time) => new Date(time).toISOString().replace('.000', '');
const timeOf = (session) => Date.parse(session.timestamp);
const dayOf = (session) => iso(timeOf(session)).slice(0, 10);
const distinct = (values) => new Set(values).size;
const sessionsIn = (matches) => [...new Set(matches.map(({ session }) => session))];

/** `recordKind` is what `numberRecords` counts. */
export function countsOf(matches, metrics = '', recordKind = 'sessions') {
  const own = sessionsIn(matches);
  const times = own.map(timeOf);
  const ofType = (type) => String(own.filter((session) => session.traffic_type === type).length);
  const figures = {
    ips: { numberIps: String(distinct(own.map((session) => session.src_ip).filter(Boolean))) },
    records: { numberRecords: String(distinct(matches.map(({ session, listed }) => listed[recordKind] ?? session))) },
    seen: own.length > 0 && { firstSeen: iso(Math.min(...times)), lastSeen: iso(Math.max(...times)) },
    sensors: { numberSensors: String(distinct(own.map((session) => session.sensor))) },
    days: { numberDays: String(distinct(own.map(dayOf))) },
  };
  return Object.assign(
    { numberAttacks: ofType('attack'), numberScans: ofType('scan') },
    ...metrics.split(',').map((name) => figures[name]),
  );
}

export const recordKindOf = (fields) =>
  fields.map(ownerOf).find((owner) => owner === 'attempts' || owner === 'malware');

/** What a few dimensions add to their items. The words of tags and techniques are not the model's concern. */
export function detailsOf(field, value, matches) {
  const [first] = sessionsIn(matches).sort((a, b) => a.session_id - b.session_id);
  if (field === 'script_id') return { example: first?.commands };
  if (field === 'planted_key') return first?.keyDetails[value];
  return field === 'tag' ? { techniques: techniquesOf(value) } : {};
}

/** The matches of each value of one field, or each pair of two, by the values as JSON. */
function groupsOf(sessions, fields, selection) {
  const isListed = (value, place) =>
    value !== undefined && (value !== '' || !/^(commands|script_id)$/.test(fields[place]));
  return groupBy(select(sessions, fields.map(ownerOf), selection), ({ listed }) => {
    const values = fields.map((field) => listed[ownerOf(field)][field]);
    return values.every(isListed) ? [JSON.stringify(values)] : [];
  });
}

function inOrder(items, fields, sort = '') {
  const name = sort.replace('-', '');
  const figure = (item) => (fields.includes(name) ? item[name] : Number(item[name]));
  const byKey = (a, b) => fields.reduce((order, field) => order || byCodePoint(a[field], b[field]), 0);
  const first = (a, b) => (name ? (name === sort ? 1 : -1) * byCodePoint(figure(a), figure(b)) : 0);
  return items.sort((a, b) => first(a, b) || sizeOf(b) - sizeOf(a) || byKey(a, b));
}

export function itemsOf(sessions, fields, selection, options = {}) {
  const groups = groupsOf(sessions, fields, selection);
  const first = Date.parse(selection.start);
  const last = selection.end ? span('timestamp', selection.end)[1] : Date.now();
  const previous = options.compare
    ? groupsOf(sessions, fields, { ...selection, start: iso(2 * first - last - 1000), end: iso(first - 1000) })
    : new Map();
  const before = { ...selection, start: undefined, end: options.new && iso(first - 1000) };
  const known = options.new ? groupsOf(sessions, [fields[0]], before) : new Map();

  const items = [...new Set([...groups.keys(), ...previous.keys()])]
    .filter((key) => !known.has(JSON.stringify([JSON.parse(key)[0]])))
    .map((key) => {
      const [values, matches] = [JSON.parse(key), groups.get(key) ?? []];
      const [now, then] = [countsOf(matches, options.metrics, recordKindOf(fields)), countsOf(previous.get(key) ?? [])];
      return {
        ...Object.fromEntries(fields.map((field, place) => [field, values[place]])),
        ...detailsOf(fields[0], values[0], groups.get(key) ?? previous.get(key)),
        ...now,
        ...(options.compare && {
          previousAttacks: then.numberAttacks,
          previousScans: then.numberScans,
          change: String(sizeOf(now) - sizeOf(then)),
        }),
      };
    })
    .filter(({ numberAttacks }) => !(numberAttacks < options['min-attacks'] || numberAttacks > options['max-attacks']));
  return inOrder(items, fields, options.sort).slice(0, options.top);
}

function startOf(interval, time) {
  const date = new Date(time);
  date.setUTCMinutes(0, 0);
  if (interval !== 'hour') date.setUTCHours(0);
  if (interval === 'week') date.setUTCDate(date.getUTCDate() - ((date.getUTCDay() + 6) % 7));
  if (interval === 'month') date.setUTCDate(1);
  return date.getTime();
}

/** With `by`, a line for each of the field's `top` values. Its `sensors` metric ignores the filters. */
export function seriesOf(sessions, selection, { interval, by, top, fill, metrics = '' }, owner = 'sessions') {
  const groups = by && groupsOf(sessions, [by], selection);
  const lines = by
    ? itemsOf(sessions, [by], selection, { top }).map((item) => [
        { [by]: item[by] },
        groups.get(JSON.stringify([item[by]])),
      ])
    : [[{}, select(sessions, [owner], selection)]];
  const bounds = fill
    ? [Date.parse(selection.start), span('timestamp', selection.end)[1]]
    : lines.flatMap(([, matches]) => matches.map(({ session }) => timeOf(session)));
  const times = new Set();
  for (let time = startOf('hour', Math.min(...bounds)); time <= Math.max(...bounds); time += 3_600_000) {
    times.add(startOf(interval, time));
  }
  const byTime = (matches) => groupBy(matches, ({ session }) => [startOf(interval, timeOf(session))]);
  const [everything, ...cells] = [select(sessions, ['sessions'], {}), ...lines.map(([, matches]) => matches)].map(
    byTime,
  );
  return [...times].flatMap((time) =>
    lines.map(([key], line) => ({
      time: iso(time),
      ...key,
      ...countsOf(cells[line].get(time) ?? [], metrics, by ? recordKindOf([by]) : owner),
      ...(metrics.includes('sensors') && {
        numberSensors: countsOf(everything.get(time) ?? [], 'sensors').numberSensors,
      }),
    })),
  );
}

function spreadOf(members, figureOf, bucketOf) {
  const values = members.map(figureOf).sort((a, b) => a - b);
  const rank = (percent) => values[Math.ceil((percent * values.length) / 100) - 1] ?? null;
  const buckets = [];
  for (let [from, to] = [0, 1]; from <= Math.max(values.at(-1), 0); [from, to] = [to, to * 2]) {
    const isInside = (member) => Math.max(figureOf(member), 0) >= from && figureOf(member) < to;
    buckets.push({ from, to, ...bucketOf(members.filter(isInside)) });
  }
  const mean = values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
  return { min: values[0] ?? null, max: rank(100), mean, p50: rank(50), p90: rank(90), p99: rank(99), buckets };
}

export function distributionOf(sessions, selection, field, per) {
  if (!per) return spreadOf(select(sessions, ['sessions'], selection), ({ session }) => session[field], countsOf);
  const items = itemsOf(sessions, [per], selection, { metrics: 'sensors,days' });
  const figureOf = (item) =>
    Number({ sessions: sizeOf(item), days: item.numberDays, sensors: item.numberSensors }[field]);
  const numberOf = (some) => ({ numberValues: String(some.length) });
  return { ...spreadOf(items, figureOf, numberOf), ...numberOf(items) };
}

const SHARED = [
  'planted_key',
  'key_fingerprint',
  'malware_hash',
  'download_url',
  'command_url',
  'script_id',
  'attempt_credentials',
  'client_hassh',
];

/** Undefined where the address has no matching session. Each list in `shared` is sorted. */
export function relatedOf(sessions, selection, address) {
  const matching = sessionsIn(select(sessions, ['sessions'], selection)).filter((session) => session.src_ip !== '');
  const addresses = new Set(matching.map((session) => session.src_ip));
  if (!addresses.has(address)) return undefined;
  const related = new Map();
  for (const field of SHARED) {
    for (const [key, matches] of groupsOf(matching, [field], {})) {
      const holders = new Set(matches.map(({ session }) => session.src_ip));
      const weight = Math.log(addresses.size / holders.size);
      if (!holders.delete(address)) continue;
      for (const src_ip of holders) {
        const item = related.get(src_ip) ?? related.set(src_ip, { src_ip, score: 0, shared: {} }).get(src_ip);
        item.score += weight;
        item.shared[field] = [...(item.shared[field] ?? []), ...JSON.parse(key)].sort();
      }
    }
  }
  return [...related.values()].sort((a, b) => b.score - a.score);
}

const STAGES = ['scan', 'refused', 'logged-in', 'commands', 'delivery'];
const FIRST_VALUES = {
  malware_hash: ({ malware }) => malware.filter((file) => file.isDelivered).map((file) => file.malware_hash),
  planted_key: ({ facts }) => facts.planted_key,
  command_url: ({ facts }) => facts.command_url,
  script_id: ({ script_id }) => (script_id === '' ? [] : [script_id]),
  tag: ({ facts }) => facts.tag,
};

/** `sessions` are all that the key sees. */
export function highlightsOf(sessions, selection, sort, top) {
  const inTime = (a, b) => timeOf(a) - timeOf(b) || a.session_id - b.session_id;
  const firsts = new Map(sessions.map((session) => [session, []]));
  for (const [field, valuesOf] of Object.entries(FIRST_VALUES)) {
    const holders = [...groupBy(sessions.toSorted(inTime), valuesOf)].sort(([a], [b]) => byCodePoint(a, b));
    for (const [value, [first, ...later]] of holders) {
      firsts.get(first).push({
        field,
        value,
        numberSessions: String(1 + later.length),
        ...(field === 'malware_hash' && { malware_hash: value }),
      });
    }
  }
  const weightsOf = (session) => [
    STAGES.indexOf(session.session_stage),
    distinct(firsts.get(session).map(({ field }) => field)),
    distinct(session.facts.tag),
  ];
  const byWeight = (a, b) => weightsOf(b).reduce((order, weight, place) => order || weight - weightsOf(a)[place], 0);
  return sessionsIn(select(sessions, ['sessions'], selection))
    .filter((session) => firsts.get(session).length > 0)
    .sort((a, b) => (sort === '-timestamp' ? inTime(b, a) : (sort ? 0 : byWeight(a, b)) || inTime(a, b)))
    .slice(0, top)
    .map((session) => ({
      ...Object.fromEntries(
        ['session_id', 'session', 'timestamp', 'sensor', 'src_ip', 'src_country', 'session_stage'].map((field) => [
          field,
          session[field],
        ]),
      ),
      tags: session.facts.tag.toSorted(),
      commands: [...session.commands].slice(0, 500).join(''),
      firsts: firsts.get(session),
      numberFirsts: Object.fromEntries(
        [...groupBy(firsts.get(session), ({ field }) => [field])].map(([field, own]) => [field, String(own.length)]),
      ),
    }));
}
