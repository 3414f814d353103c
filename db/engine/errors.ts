import { UnavailableError } from '../../domain/errors.js';

const CONNECTION_CODES = new Set([
  'CONNECTION_CLOSED',
  'CONNECTION_DESTROYED',
  'CONNECTION_ENDED',
  'CONNECT_TIMEOUT',
  'QUERY_TIMEOUT',
  'TLS_HANDSHAKE_FAILED',
  'EAI_AGAIN',
  'ECONNREFUSED',
  'ECONNRESET',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'ENOTFOUND',
  'EPIPE',
  'ETIMEDOUT',
]);

// SQLSTATEs: connection, resources, a lock's timeout, shutdown or cancellation, I/O, and a conflict with a replica's recovery.
const PASSING_STATES = /^(08...|53...|55P03|57...|58030|40001|40P01)$/;

/** The SQLSTATE, or the code that Node.js or postgres.js gave. */
export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function errorMessage(error: unknown): string {
  return (error instanceof Error && error.message) || errorCode(error) || String(error);
}

/** Whether the database is down, restarting or out of room, so that the same work may succeed later. */
export function isUnavailable(error: unknown): boolean {
  if (error instanceof UnavailableError) return true;
  if (!(error instanceof Error)) return false;
  const { severity, syscall } = error as { severity?: string; syscall?: string };
  if (severity === 'FATAL' || severity === 'PANIC' || syscall === 'connect') return true;
  const code = errorCode(error);
  return CONNECTION_CODES.has(code) || PASSING_STATES.test(code);
}
