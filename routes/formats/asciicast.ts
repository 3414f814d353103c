// Writes a session's recordings as one asciicast, version 2: a header, and then one line of JSON for each event.
import type { Play, Replay } from '../../domain/captures/served.js';
import { MOST_RECORDING_BYTES } from '../../domain/captures/ttylog.js';

export const ASCIICAST_TYPE = 'application/x-asciicast';

const PAUSE_BETWEEN_SECONDS = 0.5;
/** Players shorten a longer silence to this. */
const IDLE_SECONDS = 2;
/** Bots name any size, and some releases of Cowrie swap the two numbers. */
const SIZES = { width: [80, 200], height: [24, 60] } as const;

/** A session can name one large recording a thousand times. No further one is begun after this many characters. */
const MOST_SENT = 30 * 2 ** 20;
const CHARACTERS_A_LINE = 16;

const TOO_LONG = `The replay was cut here, after ${MOST_SENT / 2 ** 20} MB.`;
const OWN = "The output and timing from here on are this session's own.";
const MISSING = 'A recording is missing here.';
const ENDINGS = {
  cut: `The recording was cut here, at ${MOST_RECORDING_BYTES / 2 ** 20} MB.`,
  damaged: 'The recording breaks off here, since its file is damaged.',
};

function originOf(play: Play): string {
  if (!play) return MISSING;
  if (play.isOwn) return OWN;
  const writer =
    play.writer === undefined ? 'a session that is not stored' : `session ${play.writer.replace(/\p{C}/gu, '?')}`;
  return `The output and timing are those of ${writer}, which typed the same.`;
}

export async function* asciicastPieces({ startedAt, size, plays }: Replay): AsyncGenerator<string> {
  const [width, height] = (['width', 'height'] as const).map((side) =>
    Math.min(Math.max(Math.floor(Number(size?.[side])) || 0, SIZES[side][0]), SIZES[side][1]),
  );
  yield `${JSON.stringify({ version: 2, width, height, timestamp: startedAt, idle_time_limit: IDLE_SECONDS })}\n`;
  const line = (seconds: number, code: 'o' | 'm', data: string): string =>
    `${JSON.stringify([Math.round(seconds * 1000) / 1000, code, data])}\n`;

  let [start, origin] = [0, OWN];
  /** What must be drawn so that the next recording begins on a line of its own, and in plain colours. */
  let tidying = '';
  let sent = 0;
  for await (const play of plays) {
    if (sent > MOST_SENT) return yield line(start, 'm', TOO_LONG);
    if (originOf(play) !== origin) yield line(start, 'm', (origin = originOf(play)));
    if (!play) continue;
    const { frames, ending } = play;
    const [length, lastText] = frames.at(-1) ?? [0, undefined];
    if (lastText !== undefined && tidying !== '') yield line(start, 'o', tidying);
    for (const [seconds, text] of frames) yield line(start + seconds, 'o', text);
    sent += frames.reduce((sum, [, text]) => sum + text.length + CHARACTERS_A_LINE, 0);
    if (ending !== 'whole') yield line(start + length, 'm', ENDINGS[ending]);
    if (lastText === undefined) continue;
    tidying =
      (frames.some(([, text]) => text.includes('\x1b')) ? '\x1b[0m' : '') + (lastText.endsWith('\n') ? '' : '\r\n');
    start += length + PAUSE_BETWEEN_SECONDS;
  }
}
