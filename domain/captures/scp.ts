// `scp -t` sends a file over standard input as a header line, the file's bytes, and a NUL. Cowrie saves all three, so
// one file has another hash for each name that it was sent under.

const HEADER = /^C[0-7]{4} (\d{1,15}) [^\n]{1,4096}\n/;
/** No header is longer. */
export const SCP_HEADER_BYTES = 4200;

/** Where the header at the start of a file says that the content lies, or undefined if there is no header. */
export function readScpHeader(head: Buffer): { from: number; to: number } | undefined {
  const [header, bytes] = HEADER.exec(head.toString('latin1', 0, SCP_HEADER_BYTES)) ?? [];
  return header === undefined ? undefined : { from: header.length, to: header.length + Number(bytes) };
}
