// Replaces hidden addresses in a recording. An address is typed a key at a time, so it can span frames, and it can have
// colours and corrected mistakes in its middle.
/* eslint-disable no-control-regex */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { foundByWindow } from '../sensors/hiding.js';
import type { Finder } from '../sensors/spellings.js';
import type { Frame } from './ttylog.js';

/** An escape that passed the filter, a backspace, or a run of text. */
const TOKEN = /\x1b\[([\d;:]*)(.)|\x1b.|\x08|[^\x1b\x08]+/g;

/** What an escape may mean for the text around it: it separates that text, is ignored, or deletes what came before it. */
const READINGS = ['parts', 'joins', 'erases'] as const;

/** The text as it may appear on the screen, and where each of its characters stands in the output. */
function readScreen(output: string, reading: (typeof READINGS)[number]): { text: string; places: Int32Array } {
  const [places, codes] = [new Int32Array(output.length), new Uint16Array(output.length)];
  let length = 0;
  for (const { 0: token, 1: count, 2: final, index } of output.matchAll(TOKEN)) {
    if (token[0] !== '\x1b' && token[0] !== '\x08') {
      for (let at = 0; at < token.length; at += 1, length += 1) {
        places[length] = index + at;
        codes[length] = token.charCodeAt(at);
      }
    } else if (reading === 'parts') {
      places[length] = index;
      codes[length++] = 0x0a;
    } else if (reading === 'erases' && (token === '\x08' || final === 'D')) {
      length = Math.max(0, length - (Number(count) || 1));
    }
  }
  return { text: Buffer.from(codes.buffer, 0, 2 * length).toString('utf16le'), places };
}

/** A stand-in appears whole, in the frame where its address began. */
export async function hideInFrames(frames: Frame[], find: Finder): Promise<Frame[]> {
  const output = frames.map(([, text]) => text).join('');
  const isHidden = new Uint8Array(output.length);
  const standIns = new Map<number, string>();
  for (const reading of /[\x1b\x08]/.test(output) ? READINGS : READINGS.slice(0, 1)) {
    const { text, places } = readScreen(output, reading);
    for (const found of foundByWindow(text, find)) {
      for (const { from, to, shown } of found) {
        if (!isHidden[places[from]!]) standIns.set(places[from]!, shown);
        for (let at = from; at < to; at += 1) isHidden[places[at]!] = 1;
      }
      await nextTurn();
    }
  }
  if (standIns.size === 0) return frames;

  let start = 0;
  return frames.flatMap(([seconds, text]): Frame[] => {
    let [shown, kept] = ['', 0];
    for (let at = 0; at < text.length; at += 1) {
      if (!isHidden[start + at]) continue;
      shown += text.slice(kept, at) + (standIns.get(start + at) ?? '');
      kept = at + 1;
    }
    shown += text.slice(kept);
    start += text.length;
    // An empty frame would show where a key was pressed, and so give the address's length away.
    return shown === '' ? [] : [[seconds, shown]];
  });
}
