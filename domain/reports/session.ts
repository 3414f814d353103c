// The report on one session, in Markdown.
import type { ServedSample } from '../captures/served.js';
import type { Item } from '../records.js';
import { parentOf, tacticsOf, techniqueName } from '../tags/techniques.js';
import type { ReportContext, SessionFacts } from './facts.js';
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

export const SHOWN = { commandsLength: 8000, lines: 40, files: 15, values: 5, indicators: 20 };

const KINDS: Record<string, string> = {
  elf: 'An ELF program',
  script: 'A script',
  text: 'A text',
  archive: 'An archive',
};
const TYPES: Record<string, string> = { download: 'downloaded', upload: 'uploaded', redir: 'written by the shell' };
const PROTOCOLS: Record<string, string> = { ssh: 'SSH', telnet: 'Telnet' };

const durationOf = (seconds: number): string =>
  seconds < 120 ? counted(Math.max(0, Math.round(seconds)), 'second') : counted(Math.round(seconds / 60), 'minute');

const someOf = (values: string[], write: (value: string) => string = (value) => code(value)): string =>
  listed([...values.slice(0, SHOWN.values).map(write), ...(values.length > SHOWN.values ? ['others'] : [])]);

const pairOf = (item: Item): string =>
  `${code(String(item.attempt_username), 60)} / ${code(String(item.attempt_password), 60)}`;

function loginOf({ session, logins: { methods, accepted, refused } }: SessionFacts): string {
  if (session.attempt_count === 0) return 'It made no login attempt.';
  const withoutPassword = methods.map(
    (item) =>
      `${code(String(item.attempt_username), 60)} ${item.attempt_method === 'publickey' ? 'with a public key' : 'with no password'}`,
  );
  const [ways, failures] = [[...accepted.map(pairOf), ...withoutPassword], refused.map(pairOf)];
  const attempts = `It made ${counted(session.attempt_count, 'login attempt')}`;
  const refusals = failures.length > 0 ? ` The honeypot refused ${someOf(failures, String)}.` : '';
  return `${attempts}, and ${ways.length > 0 ? `got in as ${someOf(ways, String)}` : 'did not get in'}.${refusals}`;
}

function arrivalOf(facts: SessionFacts, context: ReportContext): string {
  const { session, clients, forwardings } = facts;
  const { timestamp, src_asn, protocol, dst_port, sensor, duration } = session;
  return [
    `At ${minuteOf(timestamp)} UTC, ${sourceOf(session)}${src_asn === 0 ? '' : `, in ${networkOf(src_asn, context)},`} connected to ${code(sensor)}` +
      `${protocol === 'unknown' ? '' : ` over ${PROTOCOLS[protocol] ?? code(protocol)}`}${dst_port === 0 ? '' : ` on port ${dst_port}`}, for ${durationOf(duration)}.`,
    clients.length > 0 && `Its client called itself ${someOf(clients)}.`,
    loginOf(facts),
    forwardings.length > 0 && `It asked to be forwarded to ${someOf(forwardings)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function sampleOf({
  kind,
  architecture,
  is_upx,
  is_cut,
  size,
  content_hash,
  malware_hash,
  urls,
  tags,
}: ServedSample): string[] {
  const what = `${KINDS[kind] ?? 'A file'}${architecture && ` for ${architecture}`} of ${counted(size, 'byte')}${is_upx ? ', marked as packed with UPX' : ''}.`;
  return [
    is_cut ? `${what} It is cut off.` : what,
    ...(content_hash === malware_hash ? [] : [`Without scp's framing, its hash is ${code(content_hash)}.`]),
    ...(urls.length > 0 ? [`It names ${someOf(urls)}.`] : []),
    ...(tags.length > 0 ? [`Its text has the tags ${listed(tags.map((tag) => code(tag)))}.`] : []),
  ];
}

function fileOf({ hash, isPiped, types, names, urls, sample }: SessionFacts['files'][number]): string {
  const how = isPiped ? 'sent over standard input' : listed(types.map((type) => TYPES[type] ?? code(type)));
  const arrival = `${code(hash)}, ${how}${urls.length > 0 ? ` from ${someOf(urls)}` : ''}${names.length > 0 ? ` as ${someOf(names)}` : ''}.`;
  return [arrival, ...(sample ? sampleOf(sample) : [])].join(' ');
}

function commonnessOf(subject: string, item: Item | undefined): string[] {
  if (!item) return [];
  const sessions = Number(item.numberAttacks) + Number(item.numberScans);
  if (sessions === 1) return [`${subject} is in no other session.`];
  const from = item.numberIps === undefined ? '' : ` from ${counted(item.numberIps, 'address', 'addresses')}`;
  return [
    `${subject} is in ${figure(sessions)} sessions${from}, between ${minuteOf(item.firstSeen!)} and ${minuteOf(item.lastSeen!)}.`,
  ];
}

function techniqueOf(id: string): string {
  const names = [...new Set([parentOf(id), id].map(techniqueName))].filter(Boolean).join(': ');
  const tactics = tacticsOf(id).join(', ');
  return `${id} ${plain(names)}${tactics && ` (${tactics})`}`.trimEnd();
}

export function sessionReport(facts: SessionFacts, context: ReportContext): string {
  const { session, highlight, files, techniques } = facts;
  const { commands, command_count, tags } = session;
  const typed = commands.length >= SHOWN.commandsLength ? `${commands}…` : commands;
  // A technique says nothing more where one of its sub-techniques is listed.
  const narrowest = techniques.filter((id) => !techniques.some((other) => other !== id && parentOf(other) === id));
  const tagLines = tags.map((tag) => `${code(tag)}: ${plain(context.meaningOf(tag)?.description ?? '')}`.trimEnd());
  const shownTags = tagLines.slice(0, SHOWN.lines);
  return documentOf(
    `# ${session.session_stage === 'scan' ? 'Scan' : 'Attack'} report: session ${code(session.session)}`,
    noticesOf(context).join(' '),
    arrivalOf(facts, context),
    section(
      '## What was typed',
      commands !== '' && `${counted(command_count, 'command')}:`,
      commands !== '' && block(typed, SHOWN.lines, 1000),
    ),
    section('## Files', bullets([...files.map(fileOf), ...(facts.hasMoreFiles ? ['and others'] : [])])),
    section('## Tags', bullets([...shownTags, ...andMore(shownTags, tags.length)])),
    section('## ATT&CK techniques', bullets(narrowest.map(techniqueOf))),
    section(
      '## What was first here',
      highlight
        ? bullets(firstsOf(highlight, SHOWN.values))
        : 'Nothing: it brought no file, key, URL, script or tag that no earlier session had.',
    ),
    section(
      '## How common it is',
      bullets([
        ...commonnessOf(`Its script, ${code(session.script_id)},`, facts.script),
        ...commonnessOf('Its address', facts.address),
      ]),
    ),
    indicatorsOf(facts.indicators, SHOWN.indicators),
    CLOSING,
  );
}
