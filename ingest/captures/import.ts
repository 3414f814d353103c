// Imports the folders of `--captures`. Each file is hashed once. The store then says which files its sessions name, and
// only those are read again and kept. A follower remembers the others, since their events may still come.
import type { Stats } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { claimFiles, countMissing, type CapturedFile, type Claim } from '../../db/admin/captures.js';
import { readStoreStatus } from '../../db/read/postgres.js';
import { runOn } from '../../db/sql.js';
import { inBatchesOf } from '../../domain/records.js';
import { persist } from '../persist.js';
import { causeOf, isDamage, isFileError, type LogSource } from '../sources/sources.js';
import { ChangeWatch } from './change-watch.js';
import type { CaptureJob } from './job.js';
import { isWanted, Keeper } from './keeper.js';
import { listFiles, type ListedFile } from './listing.js';
import { bytesOf, isArchiveName, membersOf, sha256Of } from './reading.js';

interface Hashed extends CapturedFile {
  /** Whether a session has named it, so that the store need not be asked again. */
  isClaimed: boolean;
  /** An archive's files, once it has been looked into. */
  members?: Hashed[];
}

const CLAIMS_A_QUERY = 1000;
/** A follower rests this many times as long as listing the files took, within these bounds. */
const REST = { times: 50, leastMs: 1000, mostMs: 20_000 };
/** A follower leaves a file alone that has changed within this time, since it may still be growing. */
const SETTLING_MS = 1000;

/** Cowrie names what an attacker sent by its own hash. Such a file is never an archive to open, nor a recording. */
const hashed = (name: string, hash: string, size: number): Hashed => ({
  name: name.toLowerCase().includes(hash) ? undefined : name,
  hash,
  size,
  isClaimed: false,
});

/** It changes whenever the file may have. Rotation renames archives, which then need not be read again. */
const signatureOf = ({ name, stats }: ListedFile): string =>
  `${stats.dev} ${stats.ino} ${stats.size} ${Math.round(stats.mtimeMs * 1000)} ${isArchiveName(name) ? '' : name}`;

class CaptureFolder {
  /** By signature, with the number of the last look that found each. */
  readonly #known = new Map<string, { file: Hashed; look: number }>();
  #looks = 0;
  #watch: ChangeWatch | undefined;
  readonly #keeper: Keeper;

  constructor(
    private readonly job: CaptureJob,
    private readonly source: LogSource,
  ) {
    this.#keeper = new Keeper(job);
  }

  #noteFailure(path: Buffer | string, error: unknown): void {
    this.job.signal.throwIfAborted();
    if (isFileError(error)) return this.job.stats.captures.note(`cannot be read (${causeOf(error)})`, String(path));
    if (!isDamage(error)) throw error;
    const cause = error.cause instanceof Error ? error.cause.message : error.message;
    this.job.stats.captures.note(`a file that was read only in part (${cause.replace(/\.$/, '')})`, String(path));
  }

  /** Asks the store about the files that no session has named yet, and gives the claims of those that are wanted. */
  async #claim(files: Hashed[]): Promise<Map<Hashed, Claim>> {
    const wanted = new Map<Hashed, Claim>();
    const hashes = new Set<string>();
    for (const batch of inBatchesOf(
      CLAIMS_A_QUERY,
      files.filter((file) => !file.isClaimed),
    )) {
      const claims = await persist(this.job, () => claimFiles(this.job.database, batch, this.source.name));
      for (const [place, claim] of claims.entries()) {
        const file = batch[place]!;
        file.isClaimed = claim.sample !== undefined || claim.isSettled === true;
        if (isWanted(claim) && !(claim.sample && hashes.size === hashes.add(file.hash).size)) wanted.set(file, claim);
      }
    }
    return wanted;
  }

  async #takeArchive(listed: ListedFile, archive: Hashed): Promise<void> {
    const { signal, stats } = this.job;
    const fail = (error: unknown): void => this.#noteFailure(listed.path, error);
    const members = archive.members ?? [];
    async function hashMembers(): Promise<void> {
      for await (const { name, size, bytes } of membersOf(listed, signal)) {
        members.push(hashed(name, await sha256Of(bytes()), size));
        stats.captures.files += 1;
      }
    }
    if (!archive.members) await hashMembers().catch(fail);
    archive.members = members;

    const wanted = await this.#claim(members);
    const keepMembers = async (): Promise<void> => {
      let place = 0;
      for await (const { name, bytes } of membersOf(listed, signal)) {
        const member = members[place++]!;
        if (wanted.has(member)) await this.#keeper.keep(member, wanted.get(member)!, bytes(), `${listed.path}/${name}`);
        if (wanted.delete(member) && wanted.size === 0) return;
      }
    };
    if (wanted.size > 0) await keepMembers().catch(fail);
    for (const missed of wanted.keys()) missed.isClaimed = false;
  }

  async #take(files: Map<Hashed, ListedFile>): Promise<void> {
    for (const [file, claim] of await this.#claim([...files.keys()])) {
      const listed = files.get(file)!;
      await this.#keeper
        .keep(file, claim, bytesOf(listed, this.job.signal), String(listed.path))
        .catch((error: unknown) => {
          file.isClaimed = false;
          this.#noteFailure(listed.path, error);
        });
    }
    for (const [file, listed] of files) {
      if (!file.isClaimed && file.name !== undefined && isArchiveName(file.name)) await this.#takeArchive(listed, file);
    }
  }

  async #hash(listed: ListedFile): Promise<Hashed | undefined> {
    try {
      const hash = await sha256Of(bytesOf(listed, this.job.signal));
      this.job.stats.captures.files += 1;
      return hashed(listed.name, hash, listed.stats.size);
    } catch (error) {
      if (!isFileError(error) || error.code !== 'ENOENT') this.#noteFailure(listed.path, error);
      return undefined;
    }
  }

  /** After a prune, a file that was kept may be wanted again. */
  forgetClaims(): void {
    for (const { file } of this.#known.values())
      for (const one of [file, ...(file.members ?? [])]) one.isClaimed = false;
  }

  /** Takes the new files, and those that waited too if `asksAgain`. Returns the milliseconds that the listing took. */
  async look(asksAgain: boolean, newestMs: number): Promise<number> {
    let [listingMs, since] = [0, performance.now()];
    if (!asksAgain && this.#watch?.mayHaveChanged() === false) return performance.now() - since;
    const [look, watch] = [(this.#looks += 1), (this.#watch = new ChangeWatch())];
    const onFolder = (path: Buffer, stats: Stats): void => watch.note(path, stats, false);
    const onFailure = (path: Buffer, error: Error): void => this.#noteFailure(path, error);
    try {
      for await (const batch of listFiles(this.source.path, onFolder, onFailure)) {
        listingMs += performance.now() - since;
        this.job.signal.throwIfAborted();
        const files = new Map<Hashed, ListedFile>();
        for (const listed of batch) {
          watch.note(listed.path, listed.stats, isArchiveName(listed.name));
          const signature = signatureOf(listed);
          const known = this.#known.get(signature);
          const isGrowing = listed.stats.mtimeMs > newestMs && listed.stats.mtimeMs <= Date.now();
          const file = known?.file ?? (isGrowing ? undefined : await this.#hash(listed));
          if (known) known.look = look;
          else if (file && this.job.following) this.#known.set(signature, { file, look });
          if (file && (asksAgain || !known)) files.set(file, listed);
        }
        await this.#take(files);
        since = performance.now();
      }
      for (const [signature, known] of this.#known) if (known.look !== look) this.#known.delete(signature);
    } catch (error) {
      watch.distrust();
      this.#noteFailure(this.source.path, error);
    }
    await this.#keeper.flush();
    return listingMs;
  }
}

/** Imports what the folders hold now. A follower then calls `onCaughtUp`, and goes on until its signal comes. */
export async function importCaptures(job: CaptureJob, sources: LogSource[], onCaughtUp?: () => void): Promise<void> {
  const { database, signal, stats } = job;
  const folders = sources.map((source) => new CaptureFolder(job, source));
  for (let before; ;) {
    const store = await persist(job, () => readStoreStatus(runOn(database.sql)));
    let listingMs = 0;
    for (const folder of folders) {
      if (store.erasedIn !== before?.erasedIn) folder.forgetClaims();
      listingMs += await folder.look(store.stamp !== before?.stamp, before ? Date.now() - SETTLING_MS : Infinity);
    }
    if (!before) stats.captures.missing = await persist(job, () => countMissing(database));
    if (!job.following) return;
    if (!before) onCaughtUp?.();
    before = store;
    await sleep(Math.min(Math.max(REST.times * listingMs, REST.leastMs), REST.mostMs), undefined, { signal });
  }
}
