// Keeps this server's column store in step with PostgreSQL. One file answers requests, and a "round" catches it up. When
// a new file is needed, it is built beside that one, and then takes its place.
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../engine/database.js';
import { errorMessage, isUnavailable } from '../engine/errors.js';
import type { StoreStatus } from '../read/snapshot.js';
import { ColumnFile } from './column-file.js';
import { MissingText } from './dictionaries.js';
import { isDamage, isShortage } from './duckdb.js';
import { claimFolder, deleteFile, deleteIdleColumnStores, findFiles, newFileIn, type OwnFolder } from './folder.js';
import { descendsFrom, Diverged } from './pull.js';
import type { Resources } from './resources.js';
import { FAR_BEHIND, Source } from './source.js';

export interface ColumnStoreLog {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
}

export interface ColumnStoreOptions extends Resources {
  /** How long after a prune or a hide a new file is begun, which lacks what they removed. */
  purgeMinutes?: number;
}

const DEFAULT_PURGE_MINUTES = 10;
const POLL_MS = 1000;
const RETRY_MS = { first: 2000, longest: 300_000 };

/** A file that was begun during this work would take in what is being removed. */
const ERASING = ['hiding', 'prune'];

/** Work can begin or end without a change to any session, and so without a new stamp. */
const isSameStatus = (a: StoreStatus, b: StoreStatus): boolean =>
  a.stamp === b.stamp && a.unfinished.join() === b.unfinished.join();

export class ColumnStore {
  readonly #stopping = new AbortController();
  /** Rounds and builds have a connection each, so that a build never holds up a request. */
  readonly #sources: Record<'rounds' | 'builds', Source>;
  readonly #loops: Promise<unknown>;
  #folder: OwnFolder | undefined;
  #serving: ColumnFile | undefined;
  #building: ColumnFile | undefined;
  #round: Promise<void> | undefined;
  /** Why the serving file could not catch up, or answer. It is not used until that has been dealt with. */
  #failure: unknown;
  #isCutOff = false;

  constructor(
    database: Database,
    private readonly parentFolder: string,
    private readonly options: ColumnStoreOptions,
    private readonly log: ColumnStoreLog,
  ) {
    const { signal } = this.#stopping;
    this.#sources = { rounds: new Source(database, signal), builds: new Source(database, signal) };
    this.#loops = Promise.all([
      this.#repeat(() => this.#follow(), 'the column store failed to catch up; PostgreSQL answers meanwhile'),
      this.#repeat(() => this.#provideFile(), 'the column store could not be built, and is tried again'),
    ]);
  }

  get isReady(): boolean {
    return this.#serving?.state.whole !== undefined && !this.#serving.isFarBehind && this.#failure === undefined;
  }

  /** The file, if it matches this status of the store exactly. */
  at(store: StoreStatus): ColumnFile | undefined {
    return this.isReady && isSameStatus(this.#serving!.state.whole!, store) ? this.#serving : undefined;
  }

  /** The file, once it has every write up to this status of the store. Undefined if catching up would take long. */
  async reaching(store: StoreStatus): Promise<ColumnFile | undefined> {
    // A round that is under way may have read the store before this request did. So it can take two rounds.
    for (let rounds = 0; this.isReady; rounds += 1) {
      const { whole, position } = this.#serving!.state;
      if (isSameStatus(whole!, store) || (rounds > 0 && whole!.version > store.version)) return this.#serving;
      if (rounds === 2 || store.lastChange - position.change > FAR_BEHIND) break;
      await this.#advance();
    }
    return undefined;
  }

  /** Has the file rebuilt, because a request found it damaged. */
  distrust(file: ColumnFile, error: unknown): void {
    if (file !== this.#serving) return;
    file.isDamaged = true;
    this.#failure ??= error;
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    const files = (): (ColumnFile | undefined)[] => [this.#serving, this.#building];
    for (const file of files()) file?.interrupt();
    await Promise.all([this.#loops, this.#round]);
    for (const file of files()) await file?.close();
    await this.#folder?.release();
  }

  /** Takes a step each second until the server stops. After a failure it warns, and waits twice as long each time. */
  async #repeat(step: () => Promise<void>, warning: string): Promise<void> {
    const { signal } = this.#stopping;
    for (let retryMs = RETRY_MS.first; !signal.aborted;) {
      const error = await step().then(
        () => undefined,
        (thrown: unknown) => thrown,
      );
      if (error === undefined) retryMs = RETRY_MS.first;
      if (error === undefined || signal.aborted || this.#noteOutage(error)) {
        await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
        continue;
      }
      this.log.warn({ cause: errorMessage(error), retryInSeconds: retryMs / 1000 }, warning);
      await this.#pause(retryMs, error instanceof MissingText);
      retryMs = Math.min(2 * retryMs, RETRY_MS.longest);
    }
  }

  /** With `awaitsRepair`, it ends early once the store has been repaired. */
  async #pause(ms: number, awaitsRepair: boolean): Promise<void> {
    const [{ signal }, source] = [this.#stopping, this.#sources.rounds];
    const damaged = awaitsRepair ? await source.status().catch(() => undefined) : undefined;
    const isRepaired = async (before: StoreStatus): Promise<boolean> =>
      !(await source.status()).unfinished.includes('repair') &&
      !(await source.inTurn((run) => descendsFrom(run, before)));
    for (let left = ms; left > 0 && !signal.aborted; left -= POLL_MS) {
      await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
      if (damaged && (await isRepaired(damaged).catch(() => false))) return;
    }
  }

  /** Whether the error is an outage of the database. It warns once for each, however long that lasts. */
  #noteOutage(error: unknown): boolean {
    if (!isUnavailable(error)) return false;
    if (!this.#isCutOff)
      this.log.warn({ cause: errorMessage(error) }, 'the column store cannot read the database, and keeps trying');
    return (this.#isCutOff = true);
  }

  /** Catches the serving file up between requests, and tries again after a failure. */
  async #follow(): Promise<void> {
    const file = this.#serving;
    if (!file) return;
    if (!(this.#folder!.isHeld() && existsSync(file.path)))
      this.distrust(file, new Error(`Files were deleted from ${this.parentFolder}.`));
    if (!file.isDamaged) {
      const store = await this.#sources.rounds.status();
      this.#isCutOff = false;
      if (!this.at(store) || file.isDueForSettling) await this.#advance(true);
    }
    const failure = this.#failure;
    if (failure === undefined) return;
    // A file whose transaction could not be rolled back is opened again, from its last commit.
    if (file.isDamaged || !file.isUsable) await this.#retire(file, file.isDamaged);
    throw failure;
  }

  /** Starts a round, or joins the one that is under way. It never rejects. A request's own round `settles` no firsts. */
  #advance(settles: boolean = false): Promise<void> {
    const file = this.#serving;
    if (!file) return Promise.resolve();
    return (this.#round ??= this.#sources.rounds
      .catchUp(file)
      .then(() => (settles ? file.settleIfDue() : undefined))
      .then(
        () => void (file.isDamaged || (this.#failure = undefined)),
        async (error: unknown) => {
          if (this.#stopping.signal.aborted || this.#noteOutage(error)) return;
          if (error instanceof Diverged) return this.#close(file, true);
          if (isDamage(error)) file.isDamaged = true;
          this.#failure = error;
        },
      )
      .finally(() => (this.#round = undefined)));
  }

  /** Closes a file once no round is using it. */
  async #retire(file: ColumnFile, deletes: boolean): Promise<void> {
    while (this.#round) await this.#round;
    await this.#close(file, deletes);
  }

  /** It never rejects. A file that cannot be deleted now is found again at the next start. */
  async #close(file: ColumnFile, deletes: boolean): Promise<void> {
    if (file === this.#serving) [this.#serving, this.#failure] = [undefined, undefined];
    if (file === this.#building) this.#building = undefined;
    await file.close(deletes).catch(() => undefined);
  }

  /** Undefined if the file is of no use. A lack of memory or disk space says nothing about it, and so is thrown. */
  #open(path: string): Promise<ColumnFile | undefined> {
    const { signal } = this.#stopping;
    return ColumnFile.open(path, this.options, signal).catch((error: unknown) => {
      if (isShortage(error)) throw error;
      if (!signal.aborted) this.log.info({ cause: errorMessage(error) }, 'a file of the column store is discarded');
      return undefined;
    });
  }

  /** Opens the files in the folder. The oldest serves if it was ever complete, and a build goes on in the other. */
  async #openFiles(): Promise<void> {
    if (this.#folder?.isHeld() === false) {
      // The folder was deleted, and a new one of its name may belong to another server.
      if (this.#building) await this.#close(this.#building, true);
      await this.#folder.release();
      this.#folder = undefined;
    }
    this.#folder ??= await claimFolder(this.parentFolder);
    for (const path of await findFiles(this.#folder.path)) {
      if (ColumnFile.isOpen(path)) continue;
      const file = await this.#open(path);
      if (file && !this.#serving && file.state.isBuilt) this.#serving = file;
      else if (file && !this.#building) this.#building = file;
      else if (file) await file.close(true);
      else if (!this.#stopping.signal.aborted) await deleteFile(path);
    }
    await this.#advance();
  }

  /**
   * A file is replaced when it still has the bytes of what was pruned or hidden, and when it holds more replaced sessions
   * than live ones. Background work that would soon outdate the new file is allowed to finish first.
   */
  #isDueForReplacing({ state: { whole, erasedAt, replaced, sessions } }: ColumnFile): boolean {
    if (!whole || whole.unfinished.some((work) => ERASING.includes(work))) return false;
    const { purgeMinutes = DEFAULT_PURGE_MINUTES } = this.options;
    if (erasedAt !== undefined && Date.now() >= erasedAt + purgeMinutes * 60_000) return true;
    return whole.unfinished.length === 0 && replaced > Math.max(sessions, FAR_BEHIND);
  }

  /** Opens or builds a file if none is serving, and replaces the serving one when that is due. */
  async #provideFile(): Promise<void> {
    if (!this.#serving) await this.#openFiles();
    if (!this.#building) {
      if (this.#serving && !this.#isDueForReplacing(this.#serving)) return;
      await deleteIdleColumnStores(this.parentFolder);
      this.log.info({}, `building the column store; ${this.#serving ? 'the old one' : 'PostgreSQL'} answers meanwhile`);
      this.#building = await ColumnFile.create(newFileIn(this.#folder!.path), this.options);
    }
    const file = this.#building;
    try {
      await this.#sources.builds.catchUp(file);
      await file.settleIfDue();
      await file.finishBuild();
      // The store may have changed during the checkpoint.
      await this.#sources.builds.catchUp(file);
    } catch (error) {
      const isLost = error instanceof Diverged || isDamage(error);
      if (isLost || !file.isUsable) await this.#close(file, isLost);
      if (error instanceof Diverged) return;
      throw error;
    }
    while (this.#round) await this.#round;
    const old = this.#serving;
    [this.#serving, this.#building, this.#failure] = [file, undefined, undefined];
    this.log.info({ sessions: file.state.sessions }, 'the column store is ready');
    if (old) await this.#close(old, true);
    // A file that was closed after a failure may still be there, with what has since been pruned or hidden.
    for (const path of await findFiles(this.#folder!.path)) if (path !== file.path) await deleteFile(path);
  }
}
