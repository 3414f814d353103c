// The message that a webhook gets. Its text must be harmless in Slack, Mattermost and Discord, whose markup differs. So
// attackers' text stands in code spans, and the characters that any of them acts on are replaced by ones that look alike.
import { harmlessLine, withoutHostNames } from '../defang.js';
import { isoTime } from '../time.js';
import { describeFirsts, linkToSession, type Highlight } from './highlight.js';

export interface SensorNews {
  sensor: string;
  /** When its last session before the silence began, in seconds since 1970. */
  lastSeen: number;
  isBack: boolean;
}

export interface Alert {
  text: string;
  highlights: Highlight[];
}

/** Discord refuses a text of over 2,000 characters. Slack and Mattermost take more. */
const LONGEST_TEXT = 1900;

const LOOK_ALIKES: Record<string, string> = { '`': 'ˋ', '<': '‹', '>': '›', '@': '＠', '&': '＆' };

function harmless(text: string, length: number): string {
  const line = withoutHostNames(harmlessLine(text, length));
  return line.replace(/[`<>@&]/g, (mark) => LOOK_ALIKES[mark]!);
}

const code = (text: string, length: number = 40): string => `\`${harmless(text, length).trim() || '(empty)'}\``;

const minuteOf = (seconds: number): string => `${isoTime(seconds).slice(0, 16).replace('T', ' ')} UTC`;

function lineOfHighlight(highlight: Highlight, publicUrl: string | undefined): string {
  const { session, timestamp, sensor, src_ip, src_country, commands } = highlight;
  const country = src_country === 'Unknown' ? '' : ` (${harmless(src_country, 40)})`;
  const source = src_ip === '' ? 'An unknown address' : code(src_ip) + country;
  const where = publicUrl === undefined ? `Session ${code(session)}` : linkToSession(publicUrl, session);
  const typed = commands === '' ? '' : `\n    ${code(commands.replaceAll('\n', '; '), 120)}`;
  return `• ${source} brought ${describeFirsts(highlight)} to ${code(sensor)} at ${minuteOf(Date.parse(timestamp) / 1000)}. ${where}${typed}`;
}

const lineOfSensor = ({ sensor, lastSeen, isBack }: SensorNews): string =>
  isBack
    ? `The sensor ${code(sensor)} is back.`
    : `The sensor ${code(sensor)} has been silent since ${minuteOf(lastSeen)}.`;

/** The text tells of as much as fits, and counts the rest. */
export function alertOf(highlights: Highlight[], sensors: SensorNews[], publicUrl: string | undefined): Alert {
  const heading =
    highlights.length === 1
      ? 'A session brought something new:'
      : `${highlights.length} sessions brought something new:`;
  const ofHighlights = highlights.map((highlight) => lineOfHighlight(highlight, publicUrl));
  let text = '';
  const lines = [
    ...sensors.map(lineOfSensor),
    ...ofHighlights.map((line, place) => (place === 0 ? `${heading}\n${line}` : line)),
  ];
  for (const [place, line] of lines.entries()) {
    if (text.length + line.length > LONGEST_TEXT)
      return { text: `${text}… and ${lines.length - place} more.`, highlights };
    text += `${line}\n`;
  }
  return { text: text.trimEnd(), highlights };
}
