// Reduces a terminal's output to what only draws: text, colours, cursor movement and erasing. Everything else is
// dropped, since an escape can also write to the clipboard, set a title, make a link, or make the terminal type an answer.
/* eslint-disable no-control-regex */

/** The one list of the escapes that pass. `ESC [ 3 J` is not on it, since that erases the viewer's own history. */
const DRAWING =
  /^\x1b(?:[78DEM]|\[(?:[su]|[012]?[JK]|\d{0,4}[A-GPMX`ade]|\d{0,4}(?:;\d{0,4})?[Hf]|\d{0,3}(?:[;:]\d{0,3}){0,31}m))$/;

/** Cowrie's `clear` resets the whole terminal. Only what that does to the screen is kept. */
const [RESET, CLEARING] = ['\x1bc', '\x1b[0m\x1b[H\x1b[2J'];

/** A control sequence, a string such as a title, or any other escape. An unclosed string ends with its line. */
const ESCAPE = /\x1b(?:\[[0-?]{0,256}[ -/]{0,16}[@-~]?|[\]PX^_][^\x07\x1b\x9c\n]{0,8192}|[ -/]{0,16}[0-~]?)/;
const ESCAPE_OR_CONTROL = new RegExp(`${ESCAPE.source}|[\\0-\\x07\\x0b\\x0c\\x0e-\\x1f\\x7f-\\x9f]`, 'g');
/** The start of an escape that the next piece of output may continue. */
const UNFINISHED = /^\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^]*|[ -/]*)$/;

/** Filters one stream of output, in which a character or an escape may span pieces. */
export class DrawingFilter {
  readonly #decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  #unfinished = '';
  #endsWithReturn = false;

  /** What this piece adds to the screen. A bare line feed becomes CR LF, as it would in a terminal. */
  pass(bytes: Uint8Array): string {
    const text = this.#unfinished + this.#decoder.decode(bytes, { stream: true });
    this.#unfinished = '';
    const kept = text.replace(ESCAPE_OR_CONTROL, (found: string, at: number) => {
      if (at + found.length === text.length && UNFINISHED.test(found)) this.#unfinished = found;
      if (found === RESET) return CLEARING;
      return DRAWING.test(found) ? found : '';
    });
    const drawn = kept.replace(/(?<!\r)\n/g, (feed, at: number) => (at === 0 && this.#endsWithReturn ? feed : '\r\n'));
    if (drawn !== '') this.#endsWithReturn = drawn.endsWith('\r');
    return drawn;
  }
}
