import type { Socket } from 'node:net';
import { bodyOf, header, MessageReader, typeOf } from './messages.js';

/** What a session and the bridge tell each other. A session has one request under way at most. */
export const Signal = {
  /** From a session: PostgreSQL messages to run. */
  request: 'Q',
  /** From a session: its request is past its deadline. */
  cancel: 'K',
  /** The request has the backend. Until this arrives nothing has run, and it is safe to send it elsewhere. */
  started: 'S',
  /** The backend's answer; the session still has the backend. */
  holding: 'H',
  /** The backend's answer; the session has let go of the backend. */
  released: 'R',
  /** Why the session is over. */
  failed: 'F',
} as const;
export type Signal = (typeof Signal)[keyof typeof Signal];

export function send(socket: Socket, signal: Signal, parts: readonly Uint8Array[] = []): void {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  socket.cork();
  for (const part of [header(signal, length), ...parts]) socket.write(part);
  socket.uncork();
}

export function receive(socket: Socket, onSignal: (signal: string, body: Buffer) => void): void {
  const reader = new MessageReader();
  socket.on('data', (chunk) => {
    for (const message of reader.read(chunk)) onSignal(typeOf(message), bodyOf(message));
  });
}
