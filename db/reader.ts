// The only way from a request to the store: a question is planned, and its plans are tried in their lanes.
import { once } from 'node:events';
import type { Caller } from '../domain/caller.js';
import { UnavailableError } from '../domain/errors.js';
import type { Ask, Question } from '../domain/query/question.js';
import type { ReadTexts } from '../domain/text-references.js';
import { ColumnStore, type ColumnStoreLog } from './columns/column-store.js';
import type { Database } from './engine/database.js';
import { errorMessage } from './engine/errors.js';
import { createHealthCheck } from './engine/lanes/health.js';
import { createLane, type Snapshot } from './engine/lanes/lane.js';
import { createPostgresLanes } from './engine/lanes/postgres-lanes.js';
import { mayBeLong, planOf, type GeneralPlan, type Plan } from './plan/plan.js';
import { sourceOf } from './read/compile.js';
import { execute } from './read/execute.js';
import { MOST_AT_ONCE } from './read/items.js';
import { textReader } from './read/long-texts.js';
import { postgresPlace, readStoreState } from './read/postgres.js';
import { firstRows, pageById } from './read/quick-pages.js';
import type { Reading } from './read/reading.js';
import { Outdated, PassOver, type Place } from './read/source.js';
import { storedItems } from './read/stored-counts.js';
import { readTagMeanings } from './read/tag-meanings.js';
import type { InTurn, Run } from './sql.js';

export interface ReadersOptions {
  queryTimeoutSeconds: number;
  /** Without it there is no column store. */
  columnsFolder?: string;
  log: ColumnStoreLog;
}

export interface RequestOptions {
  caller: Caller;
  /** Aborts when the answer has been sent, or the client has left. Only costly work asks for it. */
  ended(): AbortSignal;
  onAnswer(plan: Plan['name'], version: number | undefined): void;
}

/** Both throw UnavailableError when the database is down, overloaded or late. */
export interface Reader {
  ask: Ask;
  readTexts: ReadTexts;
}

export interface Readers {
  forRequest(options: RequestOptions): Reader;
  /** The background work that is under way; undefined where the database is down or not migrated. */
  health(): Promise<string[] | undefined>;
  close(): Promise<void>;
}

/** Each of DuckDB's statements holds one of the four threads that Node.js also needs for files and compression. */
const SLOTS = { columns: 3, longAnswers: 4 };

const TRIES_ON_THE_COPY = 3;
const UNFINISHED_RETRY_SECONDS = 30;

const UNFINISHED_WORDS: Record<string, string> = {
  upgrade: 'Stored sessions are still being upgraded',
  tags: 'Stored sessions are still being tagged anew',
};

/** DuckDB's messages begin with their kind. After these, the file cannot be trusted. */
const DAMAGE = /^(?:IO|FATAL|INTERNAL|Serialization|Data Corruption) Error/i;

export function createReaders(
  database: Database,
  { queryTimeoutSeconds: timeoutSeconds, columnsFolder, log }: ReadersOptions,
): Readers {
  const { cheap, costly } = createPostgresLanes(database, timeoutSeconds);
  const columnsLane = createLane({ slots: SLOTS.columns, timeoutSeconds, cancelsOnLeaving: true });
  const longAnswersLane = createLane({ slots: SLOTS.longAnswers, timeoutSeconds, cancelsOnLeaving: false });
  const columns = columnsFolder === undefined ? undefined : new ColumnStore(database, columnsFolder, log);
  const health = createHealthCheck(database);

  function forRequest({ caller, ended, onAnswer }: RequestOptions): Reader {
    const inTurn: InTurn = (work) => costly(caller.name, ended)(work);
    const runInTurn: Run = (statement) => inTurn((run) => run(statement));

    async function onPlace(
      place: Place,
      { question, scope }: GeneralPlan,
      reading: Reading,
      isGuarded: boolean,
    ): Promise<unknown> {
      if (isGuarded) reading.admit(await place.state());
      const answer = await execute(sourceOf(place, scope), question, reading);
      reading.admit(await place.state());
      return answer;
    }

    async function onCopy(plan: GeneralPlan, reading: Reading): Promise<unknown> {
      for (let tries = 1; ; tries += 1) {
        const store = await readStoreState(cheap);
        reading.admit(store);
        const copy = await columns!.reaching(store);
        if (!copy) throw new PassOver();
        const open = (): ReturnType<typeof copy.snapshot> =>
          copy.snapshot({ postgres: runInTurn, postgresCheap: cheap });
        try {
          return await columnsLane(caller.name, ended(), open, (place) => onPlace(place, plan, reading, false));
        } catch (error) {
          if (error instanceof Outdated && tries < TRIES_ON_THE_COPY) continue;
          if (!/^[\w ]+ Error: /.test(errorMessage(error))) throw error;
          if (DAMAGE.test(errorMessage(error))) columns!.distrust(copy, error);
          else
            log.warn(
              { cause: errorMessage(error).slice(0, 500) },
              'the column store could not answer; PostgreSQL does',
            );
          throw new PassOver();
        }
      }
    }

    /** An answer that is held in memory while it is sent keeps its slot, so slow readers cannot pile such answers up. */
    function asLongAnswer(work: () => Promise<unknown>): Promise<unknown> {
      let isHeld = false;
      const slot: Snapshot = {
        cancel() {},
        end: async () => void (isHeld && !ended().aborted && (await once(ended(), 'abort'))),
      };
      return longAnswersLane(
        caller.name,
        ended(),
        async () => slot,
        async () => {
          const answer = await work();
          isHeld = !Array.isArray(answer) || answer.length > MOST_AT_ONCE;
          return answer;
        },
      );
    }

    function run(plan: Plan, reading: Reading, isGuarded: boolean): Promise<unknown> {
      switch (plan.name) {
        case 'stored-counts':
          return storedItems(reading, plan);
        case 'by-id':
          return pageById(reading, plan.page);
        case 'first-rows':
          return firstRows(reading, plan.page, plan.equality);
        case 'tag-rules':
          return readTagMeanings(cheap);
        default: {
          const work = (): Promise<unknown> =>
            plan.name === 'column-store'
              ? onCopy(plan, reading)
              : inTurn((snapshot) => onPlace(postgresPlace(snapshot), plan, reading, isGuarded));
          return mayBeLong(plan.question) ? asLongAnswer(work) : work();
        }
      }
    }

    async function ask(question: Question): Promise<unknown> {
      const { plans, awaits } = planOf(question, caller.scope, { columns: columns?.isReady ?? false });
      let version: number | undefined;
      const reading: Reading = {
        cheap,
        inTurn,
        seesPayloads: caller.seesPayloads,
        admit(state) {
          version = state.version;
          const work = awaits.find((name) => state.unfinished.includes(name));
          if (work)
            throw new UnavailableError(
              `${UNFINISHED_WORDS[work]}, and this answer would be partial. Try again later.`,
              UNFINISHED_RETRY_SECONDS,
            );
        },
      };
      for (const plan of plans) {
        try {
          const answer = await run(plan, reading, awaits.length > 0);
          onAnswer(plan.name, version);
          return answer;
        } catch (error) {
          if (!(error instanceof PassOver)) throw error;
        }
      }
      throw new Error('No plan answered.');
    }

    return {
      ask: ((kind, query) => ask({ kind, ...query } as Question)) as Ask,
      readTexts: (hashes) => textReader(runInTurn)(hashes),
    };
  }

  return {
    forRequest,
    async health() {
      const unfinished = await health();
      return unfinished && [...unfinished, ...(columns?.isReady === false ? ['column-store'] : [])];
    },
    close: async () => columns?.close(),
  };
}
