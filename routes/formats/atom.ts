// Writes highlights as an Atom feed (RFC 4287).
import { harmlessLine, harmlessLines, withoutHostNames } from '../../domain/defang.js';
import { describeFirsts, linkToSession, nounOf, type Highlight } from '../../domain/highlights/highlight.js';
import { isoTime } from '../../domain/time.js';
import { labelled, uuidOf, type FeedIdentity } from './feed-identity.js';

export const ATOM_TYPE = 'application/atom+xml; charset=utf-8';

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const element = (name: string, text: string): string => `<${name}>${escaped(text)}</${name}>`;

/** A chat's RSS app posts an entry as a message, where a mention or a piece of markup would come alive again. */
const LOOK_ALIKES: Record<string, string> = { '<': '‹', '>': '›', '@': '＠' };
const inert = (line: string): string => withoutHostNames(line).replace(/[<>@]/g, (mark) => LOOK_ALIKES[mark]!);

const timeOf = ({ timestamp }: Highlight): string => isoTime(Date.parse(timestamp) / 1000);

function entryOf(identity: FeedIdentity, highlight: Highlight, publicUrl: string | undefined): string {
  const { session, sensor, src_ip, src_country, firsts, tags, commands } = highlight;
  const source = (src_ip || 'An unknown address') + (src_country === 'Unknown' ? '' : ` (${src_country})`);
  const facts = [
    `Session ${session} on ${sensor}.`,
    ...firsts.map(({ field, value }) => `New ${nounOf(field)}: ${value}`),
    ...(tags.length > 0 ? [`Tags: ${tags.join(', ')}`] : []),
  ].map((line) => harmlessLine(line, 300));
  const typed = commands === '' ? [] : ['', ...harmlessLines(commands, 10, 300)];
  return [
    '<entry>',
    element('id', `urn:uuid:${uuidOf(identity, `highlight ${session}`)}`),
    element('title', inert(harmlessLine(labelled(identity, `${source} brought ${describeFirsts(highlight)}`), 300))),
    element('updated', timeOf(highlight)),
    ...(publicUrl === undefined ? [] : [`<link href="${escaped(linkToSession(publicUrl, session))}"/>`]),
    `<content type="text">${escaped([...facts, ...typed].map(inert).join('\n'))}</content>`,
    '</entry>',
  ].join('\n');
}

/** The newest highlight must come first. */
export function atomFeed(identity: FeedIdentity, highlights: Highlight[], publicUrl: string | undefined): string {
  return `${[
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom">',
    element('id', `urn:uuid:${uuidOf(identity, 'highlights')}`),
    element('title', labelled(identity, 'What is new on the honeypots')),
    element('updated', highlights[0] ? timeOf(highlights[0]) : isoTime(0)),
    `<author>${element('name', 'unwanted-traffic')}</author>`,
    ...(publicUrl === undefined ? [] : [`<link href="${escaped(publicUrl)}/#/highlights"/>`]),
    ...highlights.map((highlight) => entryOf(identity, highlight, publicUrl)),
    '</feed>',
  ].join('\n')}\n`;
}
