import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildDuckdbFile } from './baseline/duckdb.js';
import { buildPlainTables } from './baseline/tables.js';
import { details, everyday, topLists } from './cases.js';
import { ensureLoaded, type Loading } from './load/load.js';
import { columnsFolderOf, type Store } from './load/store.js';
import type { Stores } from './load/stores.js';
import { underLoad } from './measure/drive.js';
import type { Service } from './measure/http.js';
import { type Case, inTurn, race } from './measure/race.js';
import { atMost, type Figure, row, type Row } from './measure/rows.js';
import { drawSamples, type Samples } from './measure/samples.js';
import type { Options } from './options.js';
import { type Server, startPeer, startProduct } from './processes.js';
import { progress, rounded } from './text.js';

export type Group = (rig: Rig) => Promise<Row[]>;

const CASE_MILLISECONDS = 200;

function once<Result>(make: () => Promise<Result>): () => Promise<Result> {
  let made: Promise<Result> | undefined;
  return () => (made ??= make());
}

/** What the groups of measurements share. Each part is made when first needed. */
export class Rig {
  private readonly servers: Server[] = [];
  private current?: Server;
  /** Set once the main store is loaded. */
  loaded?: Loading;

  constructor(
    readonly options: Options,
    readonly stores: Stores,
  ) {}

  readonly loading = once(
    async (): Promise<Loading> => (this.loaded = await ensureLoaded(this.stores, 'main', this.options)),
  );

  readonly store = once((): Promise<Store> => this.loading().then(() => this.stores.get('main')));

  readonly samples = once(async (): Promise<Samples> => drawSamples(await this.product(), this.options.seed));

  /** The URL of the database that holds the three plain tables. */
  readonly plainTables = once(async (): Promise<string> => {
    const { location } = await this.store();
    if (location.engine !== 'server') throw new Error('The embedded engine has no baseline.');
    await buildPlainTables(location.url);
    progress("The baseline's tables are ready");
    return location.url;
  });

  readonly baseline = once(async (): Promise<Server | undefined> => {
    if (!this.options.peers.includes('sql')) return undefined;
    const baseline = this.owned(await startPeer('The baseline', await this.plainTables()));
    const ids = (await this.samples()).values('session_id', 50);
    await this.warm(
      baseline,
      ids.map((id) => `/sessions?session-id=${id}`),
    );
    return baseline;
  });

  readonly duckdb = once(async (): Promise<Server | undefined> => {
    if (!this.options.peers.includes('duckdb')) return undefined;
    const file = join(this.stores.folder, 'plain.duckdb');
    await buildDuckdbFile(await this.plainTables(), file);
    progress("DuckDB's tables are ready");
    return this.owned(await startPeer('DuckDB', file));
  });

  /** The earlier release, serving the same traffic from a store that it wrote. */
  async earlier(): Promise<Server> {
    await ensureLoaded(this.stores, 'earlier', { ...this.options, sessions: (await this.loading()).sessions });
    return this.serve(this.stores.get('earlier'));
  }

  /** Serves the main store. Where the last group stopped it, or it died, it is started again. */
  async product(): Promise<Server> {
    if (!this.current?.isRunning()) this.current = await this.serve(await this.store());
    return this.current;
  }

  /** Starts the product anew, with no column store to begin from. */
  async productWithoutCopy(): Promise<Server> {
    await this.current?.stop();
    await rm(columnsFolderOf(await this.store()), { recursive: true, force: true });
    return this.product();
  }

  /** The product, and then the baseline if there is one. */
  async rivals(): Promise<Service[]> {
    return [await this.product(), await this.baseline()].filter((server) => server !== undefined);
  }

  /** Starts the product, waits for its column store, and runs it until its code is compiled. */
  async serve(store: Store): Promise<Server> {
    const server = this.owned(await startProduct(store));
    progress(`${server.name} was ready after ${rounded(server.secondsToReady)} s`);
    const samples = await drawSamples(server, this.options.seed + 1);
    const cases = [...topLists(), ...details(samples), ...everyday(samples)];
    await this.warm(
      server,
      cases.flatMap(({ paths }) => paths.slice(0, 3)),
    );
    return server;
  }

  private owned(server: Server): Server {
    this.servers.push(server);
    return server;
  }

  private async warm(service: Service, paths: string[]): Promise<void> {
    await underLoad(service, paths, { connections: 4, seconds: 3 * this.options.effort, requests: 10_000 });
  }

  /** Times each case. `weight` gives more time to a few cases that are each judged alone. */
  async race(cases: Case[], weight = 1, services?: Service[]): Promise<Figure[]> {
    const rivals = services ?? (await this.rivals());
    const budget = CASE_MILLISECONDS * this.options.effort * weight;
    return inTurn(
      cases.filter(({ paths }) => paths.length > 0),
      (one) => race(rivals, one, budget),
    );
  }

  /** The highest of some peaks in bytes. The limits are set for a server: the embedded engine lives inside the process. */
  memoryRow(work: string, peaks: number | Figure[], megabytes: number): Row {
    const cases = typeof peaks === 'number' ? undefined : peaks.map((one) => ({ ...one, product: one.product / 1e6 }));
    const product = cases ? Math.max(...cases.map((one) => one.product)) : Number(peaks) / 1e6;
    const target = atMost(this.options.embedded ? undefined : megabytes, 'MB');
    return row({ work: `peak memory of ${work}`, product }, 'MB', target, cases);
  }

  async close(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.stop()));
  }
}
