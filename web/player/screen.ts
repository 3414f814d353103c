// Plays a cast into xterm.js, and gives what is then on its screen. The library only keeps the screen's state: the
// page draws it, as plain text, so that nothing needs an exception to the Content-Security-Policy.
import xterm, { type IBufferCell, type IBufferLine } from '@xterm/headless';
import type { Cast } from './cast.js';

export interface Stretch {
  text: string;
  style: { color?: string; background?: string; fontWeight?: number };
}

const SCROLLBACK_LINES = 1000;
const DEFAULTS = { color: '#e4e6e8', background: '#0c0e10' };
// prettier-ignore
const PALETTE = [
  '#5c6370', '#f08c82', '#7fd0a0', '#eecb7a', '#8cb8f0', '#d7a0ec', '#7ccfd6', '#d0d4d9',
  '#8b939c', '#ffa69c', '#a0e8bb', '#ffe09a', '#aed0ff', '#ebbcff', '#9ee8ee', '#ffffff',
];

function colourOf(value: number, isRgb: boolean): string {
  if (isRgb) return `#${value.toString(16).padStart(6, '0')}`;
  if (value < 16) return PALETTE[value]!;
  const cube = [36, 6, 1].map((step) => Math.floor((value - 16) / step) % 6).map((level) => level && 55 + 40 * level);
  return `rgb(${(value < 232 ? cube : Array(3).fill(8 + 10 * (value - 232))).join()})`;
}

function styleOf(cell: IBufferCell): Stretch['style'] {
  if (cell.isAttributeDefault()) return {};
  const color = cell.isFgDefault() ? DEFAULTS.color : colourOf(cell.getFgColor(), cell.isFgRGB());
  const background = cell.isBgDefault() ? DEFAULTS.background : colourOf(cell.getBgColor(), cell.isBgRGB());
  const fontWeight = cell.isBold() ? 600 : undefined;
  return cell.isInverse() ? { color: background, background: color, fontWeight } : { color, background, fontWeight };
}

function stretchesOf(line: IBufferLine, cell: IBufferCell): Stretch[] {
  const stretches: Stretch[] = [];
  let lastStyle = '';
  for (let column = 0; line.getCell(column, cell); column += 1) {
    const style = styleOf(cell);
    const [text, name] = [cell.getChars() || ' '.repeat(cell.getWidth()), Object.values(style).join()];
    if (stretches.length > 0 && name === lastStyle) stretches.at(-1)!.text += text;
    else stretches.push({ text, style });
    lastStyle = name;
  }
  if (stretches.length > 0 && lastStyle === '') stretches.at(-1)!.text = stretches.at(-1)!.text.trimEnd();
  return stretches;
}

export class Screen {
  readonly #terminal: xterm.Terminal;
  /** How many of the cast's pieces of output the terminal has. */
  #played = 0;

  constructor(private readonly cast: Cast) {
    const options = { cols: cast.width, rows: cast.height, scrollback: SCROLLBACK_LINES };
    this.#terminal = new xterm.Terminal({ ...options, allowProposedApi: true, logLevel: 'off' });
  }

  /** The lines at this time, or undefined if they are as before. Calls must not overlap. */
  async linesAt(time: number): Promise<Stretch[][] | undefined> {
    const [{ output }, terminal] = [this.cast, this.#terminal];
    const due = output.findLastIndex((piece) => piece.time <= time) + 1;
    if (due === this.#played) return undefined;
    if (due < this.#played) terminal.reset();
    const pieces = output.slice(due < this.#played ? 0 : this.#played, due);
    this.#played = due;
    // A piece at a time, so that the library can let the page respond between them.
    for (const [place, { text }] of pieces.entries()) {
      if (place % 1000 === 999 || text.length > 10_000) await new Promise<void>((done) => terminal.write(text, done));
      else terminal.write(text);
    }
    await new Promise<void>((done) => terminal.write('', done));
    const buffer = terminal.buffer.active;
    const lines = Array.from({ length: buffer.length }, (_, row) =>
      stretchesOf(buffer.getLine(row)!, buffer.getNullCell()),
    );
    return lines.slice(0, lines.findLastIndex((line) => line.some(({ text }) => text !== '')) + 1);
  }

  close(): void {
    this.#terminal.dispose();
  }
}
