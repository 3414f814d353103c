// Makes attackers' text safe to paste where people read it: nothing in it is invisible, and no URL can be followed.

const UNSEEN = /(?! )[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}\p{Noncharacter_Code_Point}]/gu;
const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
const SCHEMES: Record<string, string> = { http: 'hxxp', https: 'hxxps', ftp: 'fxp' };

const WITH_SCHEME = /([a-z][a-z\d+-]{0,19}):\/\/([^\s/?#"'<>|;]*)/gi;
/** wget and curl need no scheme, and many programs make a link of such a host too. */
const WITHOUT_SCHEME =
  /(?<![\w.[\]-]|(?<!\/)\/)(?:(?:[\w-]{1,63}\.){1,8}(?:[a-z]{2,24}|xn--[\w-]{1,59}|\d{1,3})(?=(?::\d{1,5})?\/)|www(?:\.[\w-]{1,63}){1,8})/gi;

export function escapeOf(character: string): string {
  const code = character.codePointAt(0)!;
  return NAMED[character] ?? (code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u{${code.toString(16)}}`);
}

const withBracketedDot = (host: string): string => host.replace(/\.(?=[^.]+$)/, '[.]');

/** `http://203.0.113.7/a` becomes `hxxp://203.0.113[.]7/a`. */
export function defang(text: string): string {
  return text
    .replace(WITH_SCHEME, (_, scheme: string, host: string) => {
      // A scheme can end a longer word, as in `-Ohttp://`.
      const known = scheme.replace(/(?:https?|(?<![st])ftp)$/i, (name) => SCHEMES[name.toLowerCase()]!);
      return `${known}${known === scheme ? '[:]' : ':'}//${withBracketedDot(host)}`;
    })
    .replace(/(?<!hxxps?|fxp):\/\//gi, '[:]//')
    .replace(WITHOUT_SCHEME, withBracketedDot);
}

/** Chats make a link even of a bare host name, so the dot before anything that may be a top-level domain is bracketed. */
export const withoutHostNames = (text: string): string => text.replace(/(?<=[\p{L}\d])\.(?=\p{L}{2})/gu, '[.]');

/** One line of at most about `length` characters, with its URLs defanged and its control characters escaped. */
export function harmlessLine(text: string, length: number): string {
  const kept = text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
  return defang(kept).replace(UNSEEN, escapeOf);
}

/** The same for the first `lines` lines. A last line of `…` says that more follow. */
export function harmlessLines(text: string, lines: number, length: number): string[] {
  const all = text.split('\n');
  return [...all.slice(0, lines).map((line) => harmlessLine(line, length)), ...(all.length > lines ? ['…'] : [])];
}
