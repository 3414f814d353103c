import { pino, type Logger } from 'pino';

const STANDARD_ERROR = 2;
// Lines are written off the event loop. When nobody reads them, they are dropped instead of piling up.
const BUFFERING = { sync: false, maxLength: 16 * 2 ** 20, maxWrite: 2 ** 16 };

export const createLogger = (level: string): Logger =>
  pino({ level, base: undefined }, pino.destination({ dest: STANDARD_ERROR, ...BUFFERING }));
