import { details, everyday, topLists } from './cases.js';
import { ensureLoaded, type Loaded } from './load/load.js';
import type { Stores } from './load/stores.js';
import { underLoad } from './measure/drive.js';
import { type Figure, inRounds, oneByOne, type Reading } from './measure/figures.js';
import { drawSamples, type Samples } from './measure/samples.js';
import type { Options } from './options.js';
import { type Server, startServer } from './processes.js';

/** A group of figures that `--only` can name. */
export type Group = (rig: Rig) => Promise<Figure[]>;

/** What the groups share: each build's large store, and a server on it. Both are made when a group first needs them. */
export class Rig {
  private loading?: Promise<Loaded>;
  private running: Server[] = [];

  constructor(
    readonly options: Options,
    readonly stores: Stores,
  ) {}

  /** How many rounds slow work gets. Two builds need two, so that each of them goes first once. */
  get slowRounds(): number {
    return this.options.earlier ? 2 : 1;
  }

  /** An amount of work, scaled by `--effort`. */
  scaled(amount: number): number {
    return Math.ceil(amount * this.options.effort);
  }

  /** Measures the builds in turns, for the usual number of rounds unless `--rounds` gives another. */
  measure<Side>(
    sides: Side[],
    usualRounds: number,
    read: (side: Side, round: number) => Promise<Reading[]>,
  ): Promise<Figure[]> {
    return inRounds(sides, this.options.rounds ?? usualRounds, read);
  }

  loaded(): Promise<Loaded> {
    return (this.loading ??= ensureLoaded(this.stores, this.options));
  }

  /** A server for each build, this build's first. They are started again if one was stopped or has died. */
  async servers(): Promise<Server[]> {
    if (this.running.filter((server) => server.isRunning()).length === this.stores.builds.length) return this.running;
    await this.stopServers();
    await this.loaded();
    await oneByOne(this.stores.builds, async (build) => {
      const server = await startServer(this.stores.get(build, 'main'));
      this.running.push(server);
      await this.warmUp(server);
    });
    return this.running;
  }

  /** Values to ask for. They are drawn from this build's store, and both builds are asked for the same ones. */
  async samples(): Promise<Samples> {
    return drawSamples((await this.servers())[0]!, this.options.seed);
  }

  /** Throws if PostgreSQL has answered in the column store's place, and stops the servers, so that they count anew. */
  async assertNoFallback(): Promise<void> {
    const fallbacks = this.running[0]?.isRunning() ? await this.running[0].fallbacks() : 0;
    if (fallbacks === 0) return;
    await this.stopServers();
    throw new Error(`${fallbacks} of this build's requests fell back to PostgreSQL.`);
  }

  async stopServers(): Promise<void> {
    await Promise.all(this.running.splice(0).map((server) => server.stop()));
  }

  /** Node.js compiles code only after it has run often, so a new server is slower than one that users meet. */
  private async warmUp(server: Server): Promise<void> {
    const samples = await drawSamples(server, this.options.seed + 1);
    const paths = [...topLists(), ...details(samples), ...everyday(samples)].flatMap((one) => one.paths.slice(0, 3));
    await underLoad(server, paths, { connections: 4, seconds: 3 * this.options.effort, requests: 10_000 });
  }
}
