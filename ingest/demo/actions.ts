// What a visitor can do in a session, and the events that Cowrie logs for it.
import { madeUpRecording, sha256Of } from './captures.js';
import type { Client } from './clients.js';
import { publicKeyOf } from './credentials.js';
import type { Script, Step } from './scripts.js';
import type { Transcript } from './transcript.js';

/** Attackers rebuild their programs often. This picks a build of the named file, and gives its bytes. */
export type BuildOf = (filename: string) => Buffer;

const FORWARDING = [
  { host: 'www', port: 443, data: "b'\\x16\\x03\\x01\\x02\\x00\\x01\\x00\\x01\\xfc\\x03\\x03'" },
  { host: 'ip-check', port: 80, data: "b'GET / HTTP/1.1\\r\\nUser-Agent: Mozilla/5.0\\r\\nAccept: */*\\r\\n\\r\\n'" },
  { host: 'mx', port: 25, data: "b'EHLO localhost\\r\\n'" },
  { host: 'smtp', port: 587, data: "b'EHLO localhost\\r\\n'" },
  { host: 'imap', port: 993, data: "b'\\x16\\x03\\x01\\x00\\xee\\x01\\x00\\x00\\xea\\x03\\x03'" },
  { host: 'mail', port: 465, data: "b'\\x16\\x03\\x01\\x00\\xee\\x01\\x00\\x00\\xea\\x03\\x03'" },
  { host: 'proxy', port: 8080, data: "b'CONNECT www.example.com:443 HTTP/1.1\\r\\n\\r\\n'" },
];

export function sendVersion(session: Transcript, version: string): void {
  session.wait(0.001, 0.4);
  session.log('client.version', { version }, `Remote SSH version: ${version}`);
}

export function shakeHands(session: Transcript, { version, kex }: Client): void {
  sendVersion(session, version);
  session.wait(0.02, 0.5);
  session.log('client.kex', kex, `SSH client hassh fingerprint: ${kex.hassh}`);
}

export function tryPassword(session: Transcript, [username, password]: [string, string], works: boolean): void {
  session.wait(0.4, 2.5);
  const message = `login attempt [${username}/${password}] ${works ? 'succeeded' : 'failed'}`;
  session.log(works ? 'login.success' : 'login.failed', { username, password }, message);
}

export function tryKey(session: Transcript, username: string, rank: number): void {
  const fields = { username, ...publicKeyOf(rank) };
  session.wait(0.2, 1);
  const message = `public key attempt for user ${username} of type ${fields.type} with fingerprint ${fields.fingerprint}`;
  session.log('client.fingerprint', fields, message);
  session.wait(0.001, 0.002);
  session.log('login.failed', fields, `public key login attempt for [${username}] failed`);
}

export function forward(session: Transcript): void {
  const { random } = session;
  for (let id = 0; id === 0 || random.chance(0.71); id += 1) {
    const { host, port, data } = FORWARDING[random.skewedBelow(FORWARDING.length)]!;
    const target = { dst_ip: `${host}${random.skewedBelow(80) || ''}.example.com`, dst_port: port };
    const [place, src_port] = [`${target.dst_ip}:${port}`, 1024 + random.below(64_512)];
    session.wait(0.1, 3);
    const message = `direct-tcp connection request to ${place} from 127.0.0.1:${src_port}`;
    session.log('direct-tcpip.request', { ...target, src_port }, message);
    if (random.chance(0.15)) continue;
    session.wait(0.05, 0.3);
    const discarded = `discarded direct-tcp forward request ${id} to ${place} with data ${data}`;
    session.log('direct-tcpip.data', { ...target, data, id }, discarded);
  }
}

function saved({ captures }: Transcript, content: Buffer): { outfile: string; shasum: string } {
  const shasum = sha256Of(content);
  captures?.set(shasum, content);
  return { outfile: `var/lib/cowrie/downloads/${shasum}`, shasum };
}

export function upload(session: Transcript, buildOf: BuildOf): void {
  const filename = session.random.pick(['sshd', 'sshd', 'redtail.x86_64', 'redtail.arm7']);
  const file = saved(session, buildOf(filename));
  session.wait(1, 20);
  session.log('session.file_upload', { filename, ...file }, `SFTP Uploaded file "${filename}" to ${file.outfile}`);
}

function runStep(session: Transcript, { input, downloads = [], fails, writes }: Step, buildOf: BuildOf): void {
  session.wait(0.001, 0.05);
  session.log('command.input', { input }, `CMD: ${input}`);
  if (/^(system|shell|\/ip .*)$/.test(input)) {
    session.wait(0.001, 0.002);
    session.log('command.failed', { input }, `Command not found: ${input}`);
  }
  for (const url of downloads) {
    session.wait(0.2, 2);
    if (fails) {
      session.log('session.file_download.failed', { url }, `Attempt to download file(s) from URL (${url}) failed`);
      continue;
    }
    const file = saved(session, buildOf(url.slice(url.lastIndexOf('/') + 1)));
    const message = `Downloaded URL (${url}) with SHA-256 ${file.shasum} to ${file.outfile}`;
    session.log('session.file_download', { url, ...file }, message);
  }
  if (writes === undefined) return;
  const file = saved(session, Buffer.from(`${writes.content}\n`));
  session.wait(0.01, 0.1);
  const message = `Saved redir contents with SHA-256 ${file.shasum} to ${file.outfile}`;
  session.log('session.file_download', { duplicate: true, ...file, destfile: writes.path }, message);
}

export function runScript(session: Transcript, { protocol, steps, isTypedByHand }: Script, buildOf: BuildOf): void {
  if (isTypedByHand) {
    const [width, height] = [80 + 20 * session.random.below(7), 24 + session.random.below(30)];
    session.wait(0.05, 0.3);
    session.log('client.size', { width, height }, `Terminal Size: ${width} ${height}`);
  }
  // Over SSH a bot gives each line a channel and a terminal log of its own.
  for (const channel of protocol === 'ssh' && !isTypedByHand ? steps.map((step) => [step]) : [steps]) {
    session.wait(0.1, 0.8);
    session.log('session.params', { arch: 'linux-x64-lsb' }, []);
    const [openedAt, lines] = [session.time, [] as [time: number, input: string][]];
    for (const step of channel) {
      if (isTypedByHand) session.wait(2, 25);
      lines.push([session.time, step.input]);
      runStep(session, step, buildOf);
    }
    const typed = channel.map((step) => step.input).join('\n');
    const [shasum, duration] = [sha256Of(typed), session.wait(0.05, 0.6).toFixed(1)];
    const kind = isTypedByHand ? 'keyboard' : protocol === 'ssh' ? 'exec' : 'shell';
    if (session.captures?.has(shasum) === false) session.captures.set(shasum, madeUpRecording(kind, lines, openedAt));
    const ttylog = `var/lib/cowrie/tty/${shasum}`;
    const fields = { ttylog, size: typed.length + 40, shasum, duplicate: true, duration };
    session.log('log.closed', fields, `Closing TTY Log: ${ttylog} after ${duration} seconds`);
  }
}
