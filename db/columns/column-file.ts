// The column store's DuckDB file: one writer takes changes in, while requests read snapshots of it.
import type { DuckDBInstance } from '@duckdb/node-api';
import type { FieldName } from '../../domain/query/fields.js';
import { patternOf } from '../../domain/query/patterns.js';
import type { Value } from '../../domain/records.js';
import type { Lease } from '../engine/lanes/lane.js';
import { isLongSubstring, longTextsPassing } from '../read/long-texts.js';
import { Outdated, PassOver, type Snapshot, type StoreStatus } from '../read/snapshot.js';
import type { Spool } from '../read/spool.js';
import { keyOf } from '../schema/terms.js';
import { sql, type Fragment, type InTurn, type Run } from '../sql.js';
import { absorb, type Contents } from './absorb.js';
import { Appenders } from './appenders.js';
import { COLUMNS_DIALECT } from './dialect.js';
import { Dictionaries } from './dictionaries.js';
import { Connection, openDuckDb } from './duckdb.js';
import { deleteFile } from './folder.js';
import { CREATE_TABLES, isCoded, LAYOUT_ID } from './layout.js';
import type { Changes, Position } from './pull.js';
import type { Resources } from './resources.js';
import { isWorthSettling, settleFirsts } from './settled-firsts.js';

export interface FileState extends Contents {
  layout: string;
  position: Position;
  /** The store's status when the file took in its first batch. */
  first?: StoreStatus;
  isBuilt?: true;
  /** When it first took in a prune or a hide, in milliseconds since 1970. The removed bytes stay in the file. */
  erasedAt?: number;
  dictionarySizes: number[];
  cutFields: FieldName[];
  /** The store's status at the moment that the file matches exactly. Undefined in the middle of a build or a catch-up. */
  whole?: StoreStatus;
}

export type ColumnSnapshot = Lease & Snapshot;

const openPaths = new Set<string>();

const readState = async (run: Run): Promise<FileState> =>
  JSON.parse((await run<{ json: string }>(sql`select json from state`))[0]!.json);

export class ColumnFile {
  /** True at first, and whenever it has so much to catch up on that requests should not wait. */
  isFarBehind = true;
  isDamaged = false;
  /** False after a transaction that could not be rolled back. */
  isUsable = true;
  readonly #idle: Connection[] = [];
  readonly #appenders: Appenders;
  readonly #dictionaries: Dictionaries;
  /** The state that the writer's open transaction will commit, if there is such a transaction. */
  #pending: FileState | undefined;
  /** It counts each commit's start and end, so it is odd while one is under way. */
  #commits = 0;
  #isClosed = false;
  /** When the table `settled_firsts` was last made or set aside, in milliseconds since 1970. */
  #firstsChangedAt = 0;
  #connecting: Promise<void> | undefined;

  private constructor(
    readonly path: string,
    private readonly instance: DuckDBInstance,
    private readonly writer: Connection,
    public state: FileState,
  ) {
    this.#appenders = new Appenders(writer);
    this.#dictionaries = new Dictionaries(this.#appenders);
  }

  static isOpen(path: string): boolean {
    return openPaths.has(path);
  }

  static async #open(
    path: string,
    resources: Resources,
    prepare: (run: Run) => Promise<FileState>,
  ): Promise<ColumnFile> {
    const instance = await openDuckDb(path, resources);
    const writer = await Connection.to(instance);
    try {
      const file = new ColumnFile(path, instance, writer, await prepare(writer.run));
      openPaths.add(path);
      return file;
    } catch (error) {
      await writer.close();
      instance.closeSync();
      throw error;
    }
  }

  static create(path: string, resources: Resources): Promise<ColumnFile> {
    const contents: Contents = { sessions: 0, replaced: 0, highestId: 0, settledId: 0 };
    const empty: FileState = {
      layout: LAYOUT_ID,
      position: { change: 0 },
      dictionarySizes: [],
      cutFields: [],
      ...contents,
    };
    return ColumnFile.#open(path, resources, async (run) => {
      await run(sql`begin; ${CREATE_TABLES}; insert into state values (${JSON.stringify(empty)})`);
      await run(sql`commit`);
      return empty;
    });
  }

  /** Throws if the file has another layout, or if `signal` aborts while its dictionaries are read. */
  static async open(path: string, resources: Resources, signal: AbortSignal): Promise<ColumnFile> {
    const file = await ColumnFile.#open(path, resources, readState);
    const run: Run = (statement) => (signal.aborted ? Promise.reject(signal.reason) : file.writer.run(statement));
    try {
      const { layout, dictionarySizes, cutFields } = file.state;
      if (layout !== LAYOUT_ID) throw new Error('The file has another layout.');
      await file.#dictionaries.load(run, dictionarySizes, cutFields);
      return file;
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  /** Readers see nothing of the changes until `commit`. */
  async add(changes: Changes, inTurn: InTurn): Promise<void> {
    const { position, store } = changes;
    const { run } = this.writer;
    const isOpen = this.#pending !== undefined;
    // This comes first, so that `rollBack` also finds out why a transaction could not begin.
    const state = (this.#pending = { ...(this.#pending ?? this.state) });
    if (!isOpen) await run(sql`begin`);
    const first = (state.first ??= store);
    const writer = { run, appenders: this.#appenders, dictionaries: this.#dictionaries, inTurn };
    Object.assign(state, await absorb(writer, changes, { ...state, firstChange: first.lastChange }));
    if (state.settledId < this.state.settledId) this.#firstsChangedAt = Date.now();
    state.position = position;
    state.whole = position.change === store.lastChange ? store : undefined;
    if (store.erasedIn > first.version) state.erasedAt ??= Date.now();
  }

  async commit(): Promise<void> {
    const { sizes, cutFields } = this.#dictionaries;
    const state = { ...this.#pending!, dictionarySizes: sizes, cutFields: [...cutFields] };
    this.#appenders.flush();
    await this.writer.run(sql`update state set json = ${JSON.stringify(state)}`);
    this.#commits += 1;
    try {
      await this.writer.run(sql`commit`);
      this.#dictionaries.commit();
      [this.state, this.#pending] = [state, undefined];
    } finally {
      this.#commits += 1;
    }
  }

  get isDueForSettling(): boolean {
    return this.state.whole?.unfinished.length === 0 && isWorthSettling(this.state, Date.now() - this.#firstsChangedAt);
  }

  /** See settled-firsts.ts. No other transaction of the writer may be open. */
  async settleIfDue(): Promise<void> {
    if (!this.isDueForSettling) return;
    const state = (this.#pending = { ...this.state });
    const stored = async (field: FieldName, values: Value[]): Promise<number[]> =>
      this.#codesOf(field, values).filter((code) => code !== undefined);
    try {
      await this.writer.run(sql`begin`);
      state.settledId = await settleFirsts(
        this.writer.run,
        { dialect: COLUMNS_DIALECT, stored, longTextsPassing: async () => [] },
        state,
      );
      await this.commit();
    } finally {
      await this.rollBack();
      this.#firstsChangedAt = Date.now();
    }
  }

  #codesOf(field: FieldName, values: Value[]): (number | undefined)[] {
    return values.map((value) => this.#dictionaries.find(field, keyOf(value)));
  }

  async rollBack(): Promise<void> {
    if (!this.#pending) return;
    this.#pending = undefined;
    this.#dictionaries.rollBack();
    try {
      this.#appenders.close();
      // A commit that failed has ended its transaction already, so only the reading that follows tells how things stand.
      await this.writer.run(sql`rollback`).catch(() => undefined);
      this.isUsable = JSON.stringify(await readState(this.writer.run)) === JSON.stringify(this.state);
    } catch {
      this.isUsable = false;
    }
  }

  /** Moves what is still in DuckDB's write-ahead log into the file, where it is compressed. */
  async finishBuild(): Promise<void> {
    const state: FileState = { ...this.state, isBuilt: true };
    await this.writer.run(sql`update state set json = ${JSON.stringify(state)}`);
    this.state = state;
    await this.writer.run(sql`checkpoint`);
  }

  /** `close` waits for the connections that are still being opened. */
  #connect(): Promise<Connection> {
    const connection = Connection.to(this.instance);
    this.#connecting = Promise.allSettled([this.#connecting, connection]).then(() => undefined);
    return connection;
  }

  /** A read-only transaction, which begins with its first statement. */
  async snapshot(postgres: Pick<Snapshot, 'postgres' | 'postgresCheap'>, spool: () => Spool): Promise<ColumnSnapshot> {
    if (this.#isClosed) throw new Outdated('its file was replaced');
    if (!this.state.whole) throw new PassOver('it is catching up');
    const connection = this.#idle.pop() ?? (await this.#connect());
    let state: Promise<FileState> | undefined;
    let isEnded = false;

    const send = <Result>(statement: Fragment, to: (statement: Fragment) => Promise<Result>): Promise<Result> => {
      if (isEnded) return Promise.reject(new Error('A statement was sent after its snapshot had ended.'));
      if (state) return to(statement);
      const [commits, committed] = [this.#commits, this.state];
      const result = to(sql`begin; ${statement}`);
      // The transaction sees the last committed state. Only if a commit overlapped its start must it read which that is.
      state = result.then(() =>
        commits % 2 === 0 && commits === this.#commits ? committed : readState(connection.run),
      );
      return state.then(() => result);
    };
    const run: Run = <Row>(statement: Fragment) => send(statement, (sent) => connection.run<Row>(sent));
    const seen = async (): Promise<FileState & { whole: StoreStatus }> => {
      if (!state) await run(sql`select 1 from state`);
      const { whole, ...rest } = await state!;
      if (!whole) throw new PassOver('it is catching up');
      return { ...rest, whole };
    };

    return {
      ...postgres,
      run,
      runLong: <Row>(statement: Fragment) => send(statement, (sent) => connection.runLong<Row>(sent, spool())),
      status: async () => (await seen()).whole,
      async settledFirsts() {
        const { settledId } = await seen();
        return settledId > 0 ? { table: sql`settled_firsts`, upToId: settledId } : undefined;
      },
      dialect: COLUMNS_DIALECT,
      stored: async (field, values) => {
        if (!isCoded(field)) return values;
        const find = (): (number | undefined)[] => this.#codesOf(field, values);
        // If a value is unknown or not committed yet, the snapshot is begun first, so that its code cannot change afterwards.
        if (!state && !find().every((code) => this.#dictionaries.isCommitted(field, code))) await seen();
        return find().filter((code) => code !== undefined);
      },
      async longTextsPassing(test) {
        const { cutFields, whole } = await seen();
        const needsPostgres = cutFields.includes(test.field) || isLongSubstring(patternOf(test));
        return needsPostgres ? longTextsPassing(postgres.postgres, test, whole.version) : [];
      },
      cancel: () => connection.interrupt(),
      end: async () => {
        isEnded = true;
        const isSound = await connection.run(state ? sql`rollback` : sql`select 1`).catch(() => false);
        if (isSound && !this.#isClosed && !connection.isInterrupted) this.#idle.push(connection);
        else await connection.close();
      },
    };
  }

  /** Snapshots that are open keep the file alive until they end. */
  async close(deletes: boolean = false): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#appenders.close();
    this.writer.interrupt();
    await Promise.all([this.writer, ...this.#idle.splice(0)].map((connection) => connection.close()));
    await this.#connecting;
    this.instance.closeSync();
    if (deletes) await deleteFile(this.path).catch(() => undefined);
    openPaths.delete(this.path);
  }

  /** Stops the writer's statement, for a process that is ending. */
  interrupt(): void {
    this.writer.interrupt();
  }
}
