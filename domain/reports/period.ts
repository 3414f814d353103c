// The report on a period, in Markdown.
import { COMMANDS_START, titleOf, type Highlight } from '../highlights/highlight.js';
import type { Item } from '../records.js';
import { SECONDS_A_DAY, type Span } from '../time.js';
import type { PeriodFacts, PeriodTotals, ReportContext } from './facts.js';
import {
  andMore,
  block,
  bullets,
  code,
  counted,
  documentOf,
  figure,
  listed,
  minuteOf,
  plain,
  section,
} from './markdown.js';
import { CLOSING, firstsOf, indicatorsOf, networkOf, noticesOf, sourceOf } from './shared-parts.js';

/** How many items each list shows. */
export const SHOWN = { highlights: 5, passwords: 10, ranked: 5, sensors: 10 };

const SILENT_SECONDS = 6 * 3600;

const STAGES = {
  scan: 'only scanned',
  refused: 'tried, but did not get in',
  'logged-in': 'logged in, and typed nothing',
  commands: 'ran commands',
  delivery: 'sent a file or named a URL',
};

const sessionsOf = (item: Item | undefined): number =>
  Number(item?.numberAttacks ?? 0) + Number(item?.numberScans ?? 0);
const previousOf = (item: Item | undefined): number =>
  Number(item?.previousAttacks ?? 0) + Number(item?.previousScans ?? 0);

function changeOf(now: number, before: number): string {
  if (before === 0) return '–';
  const percent = Math.round((100 * (now - before)) / before);
  return `${percent > 0 ? '+' : percent < 0 ? '−' : ''}${figure(Math.abs(percent))}%`;
}

function lengthOf({ first, last }: Span): string {
  const hours = Math.round((last - first) / 3600);
  if (hours < 2) return counted(Math.max(1, Math.round((last - first) / 60)), 'minute');
  return hours <= 48 ? counted(hours, 'hour') : counted(Math.round((last - first) / SECONDS_A_DAY), 'day');
}

function totalsOf({ totals: { now, before }, stages }: PeriodFacts, length: string): string[] {
  const sessions = ({ attacks, scans }: PeriodTotals): number => attacks + scans;
  const rows: [string, number, number][] = [
    ['Sessions', sessions(now), sessions(before)],
    ...Object.entries(STAGES).map(([stage, words]): [string, number, number] => {
      const item = stages.find((one) => one.session_stage === stage);
      return [`… that ${words}`, sessionsOf(item), previousOf(item)];
    }),
    ['Source addresses', now.addresses, before.addresses],
    ['Login attempts', now.attempts, before.attempts],
    ['Files sent or written', now.files, before.files],
  ];
  const opening =
    sessions(now) === 0
      ? 'No session began in this period.'
      : `${counted(sessions(now), 'session')} from ${counted(now.addresses, 'address', 'addresses')} reached ${counted(now.sensors, 'sensor')}, and ${figure(now.attacks)} of them ${now.attacks === 1 ? 'was an attack' : 'were attacks'}.`;
  if (sessions(before) === 0) {
    const table = ['| | count |', '|---|--:|', ...rows.map(([name, count]) => `| ${name} | ${figure(count)} |`)];
    return [
      `${opening} There are none from the ${length} before to compare with.`,
      ...(sessions(now) > 0 ? [table.join('\n')] : []),
    ];
  }
  const lines = rows.map(
    ([name, count, then]) => `| ${name} | ${figure(count)} | ${figure(then)} | ${changeOf(count, then)} |`,
  );
  return [opening, [`| | this period | the ${length} before | change |`, '|---|--:|--:|--:|', ...lines].join('\n')];
}

function highlightOf(highlight: Highlight, place: number): string {
  const { session, timestamp, sensor, commands } = highlight;
  const start = commands.length >= COMMANDS_START ? `${commands}…` : commands;
  return [
    `### ${place + 1}. ${titleOf(highlight)}`,
    `Session ${code(session)}, ${minuteOf(timestamp)}, from ${sourceOf(highlight)} on ${code(sensor)}.`,
    bullets(firstsOf(highlight, 2)),
    commands !== '' && block(start, 3, 200),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function highlightsOf({ highlights: { items, total }, totals }: PeriodFacts): string | false {
  if (totals.now.attacks + totals.now.scans === 0) return false;
  const opening =
    total === 0
      ? 'No session brought a file, a key, a URL, a script or a tag that no earlier session had.'
      : `${counted(total, 'session')} brought something that no earlier session had.${total > items.length ? ` These ${items.length} lead, by how far they got and by how much was new.` : ''}`;
  return section('## What was new', opening, ...items.map(highlightOf));
}

function tagsOf({ tags, totals }: PeriodFacts, { meaningOf }: ReportContext): (string | false)[] {
  const canCompare = totals.before.attacks + totals.before.scans > 0;
  const lineOf = (item: Item): string =>
    `${code(String(item.tag))}: ${counted(sessionsOf(item), 'session')}${canCompare ? `, against ${figure(previousOf(item))} before` : ''}. ${plain(meaningOf(String(item.tag))?.description ?? '')}`.trimEnd();
  const isCampaign = (item: Item): boolean => meaningOf(String(item.tag))?.kind === 'campaign';
  const campaigns = tags
    .filter((item) => isCampaign(item) && sessionsOf(item) > 0)
    .sort((a, b) => sessionsOf(b) - sessionsOf(a));
  const risers = tags.filter((item) => canCompare && !isCampaign(item) && Number(item.change) > 0);
  const shown = campaigns.slice(0, SHOWN.ranked);
  return [
    section('## Campaigns', bullets([...shown.map(lineOf), ...andMore(shown, campaigns.length)])),
    section('## What rose most', bullets(risers.slice(0, SHOWN.ranked).map(lineOf))),
  ];
}

function rankingsOf(facts: PeriodFacts, context: ReportContext): string | false {
  const ranked = (label: string, items: Item[], nameOf: (item: Item) => string): string[] =>
    items.length === 0
      ? []
      : [`**${label}:** ${items.map((item) => `${nameOf(item)} (${figure(sessionsOf(item))})`).join(', ')}`];
  const { newPasswords, addresses, networks, credentials } = facts;
  const lines = [
    ...ranked('Addresses', addresses, (item) => code(String(item.src_ip))),
    ...ranked('Networks', networks, (item) => networkOf(Number(item.src_asn), context).replace(/ \((.*)\)$/, ' $1')),
    ...ranked(
      'Credentials',
      credentials,
      (item) => `${code(String(item.attempt_username), 40)} / ${code(String(item.attempt_password), 40)}`,
    ),
    ...ranked('Passwords not tried before', newPasswords, (item) => code(String(item.attempt_password), 40)),
  ];
  return section('## Most frequent', lines.length > 0 && 'The numbers are sessions.', bullets(lines));
}

function silencesOf({ sensors }: PeriodFacts, end: number): string | false {
  const silent = sensors.filter(({ lastSeen }) => end - Date.parse(lastSeen!) / 1000 > SILENT_SECONDS);
  const shown = silent
    .slice(0, SHOWN.sensors)
    .map(({ sensor, lastSeen }) => `${code(String(sensor))} (last at ${minuteOf(lastSeen!)})`);
  return section(
    '## Silent sensors',
    silent.length > 0 &&
      `In the period's last six hours, no session came from ${listed([...shown, ...andMore(shown, silent.length)])}.`,
  );
}

/** `filters` are the request's, as text. `now` is in seconds. */
export function periodReport(
  facts: PeriodFacts,
  period: Span,
  filters: string,
  now: number,
  context: ReportContext,
): string {
  const [from, to] = [minuteOf(period.first), minuteOf(period.last)];
  const days = [...new Set([from, to].map((time) => time.slice(0, 10)))].join(' to ');
  const about = [
    `This covers the sessions that began from ${from} to ${to} UTC${filters && `, and that match ${code(filters, 500)}`}.`,
    ...noticesOf(context),
  ];
  return documentOf(
    `# Honeypot report, ${days}`,
    about.join(' '),
    ...totalsOf(facts, lengthOf(period)),
    highlightsOf(facts),
    ...tagsOf(facts, context),
    rankingsOf(facts, context),
    silencesOf(facts, Math.min(period.last, now)),
    indicatorsOf(facts.indicators, SHOWN.ranked),
    CLOSING,
  );
}
