import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import postgres from 'postgres';
import { POOL_OPTIONS } from '../engine.js';
import { message, READY_AND_IDLE } from './messages.js';
import { Session } from './session.js';

const CANCEL_REQUEST = 80877102;
const GREETING = Buffer.concat([
  message('R', Buffer.alloc(4)), // AuthenticationOk
  message('K', Buffer.alloc(8)), // BackendKeyData
  READY_AND_IDLE,
]);

/**
 * A postgres.js pool on the bridge. It has one connection: there is only one backend, and statement names, which
 * postgres.js makes unique to each pool, then cannot collide in it.
 */
export function createEmbeddedPool(connect: () => Promise<Socket>): postgres.Sql {
  let current: Session | undefined;

  function socket(): Duplex {
    let session: Session | undefined;
    const driver: Duplex = new Duplex({
      read: () => {},
      write(chunk: Buffer, _encoding, done): void {
        if (session) session.write(chunk);
        else if (chunk.readUInt32BE(4) === CANCEL_REQUEST) {
          current?.cancel();
          driver.destroy();
        } else {
          current = session = new Session(driver, connect);
          driver.push(GREETING);
        }
        done();
      },
    });
    return driver;
  }

  // The names are never used; giving them keeps the PG… variables out.
  const nowhere = { host: 'embedded', user: 'postgres', database: 'postgres', ssl: false };
  return postgres({ ...POOL_OPTIONS, ...nowhere, socket, max: 1, max_lifetime: null });
}
