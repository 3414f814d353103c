// Requests that never reach a route, because Node.js could not read them.
import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { errorEnvelope, JSON_TYPE } from '../errors.js';
import { SECURITY_HEADERS } from './headers.js';

const LINGER_MS = 1000;

const REFUSALS: Record<string, [status: number, message: string]> = {
  HPE_HEADER_OVERFLOW: [431, 'The URL and headers are over 64 KiB. Split the filter over several requests.'],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'The request did not arrive in time.'],
};
const MALFORMED = 'The request is not valid HTTP. In a URL, percent-encode spaces and all that is not ASCII.';

export function refuseOnSocket(socket: Duplex, status: number, message: string, more: object = {}): void {
  const body = errorEnvelope(message);
  const headers = {
    ...SECURITY_HEADERS,
    ...more,
    'content-type': JSON_TYPE,
    'content-length': Buffer.byteLength(body),
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${lines.join('')}connection: close\r\n\r\n${body}`);
  // Closing while the client still sends would reset the connection, and lose the answer.
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}

/** Returns the status that it answered with, if it could. */
export function refuseUnreadable(error: { code?: string }, socket: Duplex): number | undefined {
  if (socket.writableEnded) return undefined;
  // Node.js's own handler makes the same test: an answer that has begun must not get another inside it.
  const answering = (socket as { _httpMessage?: { headersSent: boolean } })._httpMessage?.headersSent;
  if (!socket.writable || answering || error.code === 'ECONNRESET') return void socket.destroy();
  const [status, message] = REFUSALS[error.code ?? ''] ?? [400, MALFORMED];
  refuseOnSocket(socket, status, message);
  return status;
}
