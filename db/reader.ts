// The only way from a request to the store: a question is planned, and its plans are tried in order. Each runs in a
// "lane", which limits how much work runs at once, and gives it a deadline.
import { once } from 'node:events';
import type { Caller } from '../domain/caller.js';
import { UnavailableError } from '../domain/errors.js';
import type { Ask, Question } from '../domain/query/question.js';
import type { ReadTexts } from '../domain/text-references.js';
import { ColumnStore, type ColumnStoreLog, type ColumnStoreOptions } from './columns/column-store.js';
import { createColumnsLane } from './columns/lane.js';
import type { Database } from './engine/database.js';
import { createHealthCheck } from './engine/lanes/health.js';
import { createLane, type Lease } from './engine/lanes/lane.js';
import { createPostgresLanes } from './engine/lanes/postgres-lanes.js';
import { planOf, type GeneralPlan, type Plan } from './plan/plan.js';
import { mayBeLong, MOST_AT_ONCE } from './plan/strategies.js';
import { withScope } from './read/compile.js';
import { execute } from './read/execute.js';
import { textReader } from './read/long-texts.js';
import { areInScope, postgresSnapshot } from './read/postgres.js';
import { readQuickPage } from './read/quick-pages.js';
import type { QueryContext } from './read/context.js';
import { readSampleOutlines } from './read/samples.js';
import { PassOver, type Snapshot } from './read/snapshot.js';
import { Spool } from './read/spool.js';
import { storedItems } from './read/stored-counts.js';
import { readTagMeanings } from './read/tag-meanings.js';
import type { InTurn } from './sql.js';

export interface ReadersOptions {
  queryTimeoutSeconds: number;
  /** Without it there is no column store. */
  columnsFolder?: string;
  columnStore?: ColumnStoreOptions;
  /** Where long answers wait in temporary files. It should be on a disk, which /tmp often is not. */
  spoolFolder: string;
  log: ColumnStoreLog;
  /** Called for each request that PostgreSQL answers because the column store could not. */
  onFallback?(): void;
}

export interface RequestOptions {
  caller: Caller;
  /** Aborts when the answer has been sent, or the client has left. It is a function, so that cheap requests need not make a signal. */
  ended(): AbortSignal;
  /** `reasons` say why the request took this plan, for the debug log. */
  onAnswer(plan: Plan['name'], version: number | undefined, reasons?: object): void;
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

const LONG_ANSWERS_AT_ONCE = 4;
const UNFINISHED_RETRY_SECONDS = 30;

const UNFINISHED_WORDS: Record<string, string> = {
  upgrade: 'Stored sessions are still being upgraded',
  tags: 'Stored sessions are still being tagged anew',
};

/** How many elements an answer holds in memory. Any answer that is not an array counts as long. */
const sizeOf = (answer: unknown): number => (Array.isArray(answer) ? answer.flat().length : Infinity);

export function createReaders(
  database: Database,
  {
    queryTimeoutSeconds: timeoutSeconds,
    columnsFolder,
    columnStore = {},
    spoolFolder,
    log,
    onFallback,
  }: ReadersOptions,
): Readers {
  const { cheap, costly } = createPostgresLanes(database, timeoutSeconds);
  const longAnswersLane = createLane({ slots: LONG_ANSWERS_AT_ONCE, timeoutSeconds, cancelsOnLeaving: false });
  const columns = columnsFolder === undefined ? undefined : new ColumnStore(database, columnsFolder, columnStore, log);
  const columnsLane = columns && createColumnsLane(columns, timeoutSeconds, log);
  const health = createHealthCheck(database);

  function forRequest({ caller, ended, onAnswer }: RequestOptions): Reader {
    const inTurn: InTurn = (work) => costly(caller.name, ended)(work);
    let holdsLongAnswer = false;
    let spool: Spool | undefined;

    /** A long answer keeps its slot in the lane until it has been sent, so that slow clients cannot pile such answers up. */
    function asLongAnswer(work: () => Promise<unknown>): Promise<unknown> {
      if (holdsLongAnswer) return work();
      let isHeld = false;
      const slot: Lease = {
        cancel() {},
        end: async () => void (isHeld && !ended().aborted && (await once(ended(), 'abort'))),
      };
      async function answer(): Promise<unknown> {
        const result = await work();
        holdsLongAnswer = isHeld = sizeOf(result) > MOST_AT_ONCE;
        return result;
      }
      return longAnswersLane(caller.name, ended(), async () => slot, answer);
    }

    function runGeneral(plan: GeneralPlan, context: QueryContext, awaitsWork: boolean): Promise<unknown> {
      async function answer(snapshot: Snapshot): Promise<unknown> {
        // This refuses early, before the costly part. The column store's lane has done so already.
        if (awaitsWork && plan.name === 'postgresql') context.admit(await snapshot.status());
        const result = await execute(withScope(snapshot, plan.scope), plan, context);
        context.admit(await snapshot.status());
        return result;
      }
      return plan.name === 'column-store'
        ? columnsLane!(caller.name, ended(), context, answer)
        : inTurn((run) => answer(postgresSnapshot(run, context.spool)));
    }

    function run(plan: Plan, context: QueryContext, awaitsWork: boolean): Promise<unknown> {
      if (plan.name === 'stored-counts') return storedItems(context, plan);
      if (plan.name === 'tag-rules') return readTagMeanings(cheap);
      if (plan.name === 'sample-outlines') return readSampleOutlines(cheap, plan.hashes);
      if ('page' in plan) return readQuickPage(context, plan);
      const work = (): Promise<unknown> => runGeneral(plan, context, awaitsWork);
      return mayBeLong(plan.question) ? asLongAnswer(work) : work();
    }

    async function ask(question: Question): Promise<unknown> {
      const { plans, awaits } = planOf(question, caller.scope, { columns: columns?.isReady ?? false });
      let version: number | undefined;
      const context: QueryContext = {
        cheap,
        inTurn,
        spool: () => (spool ??= new Spool(ended(), spoolFolder)),
        seesPayloads: caller.seesPayloads,
        areInScope: (snapshot, ids) => areInScope(snapshot, caller.scope, ids),
        admit(status) {
          version = status.version;
          const work = awaits.find((name) => status.unfinished.includes(name));
          if (work)
            throw new UnavailableError(
              `${UNFINISHED_WORDS[work]}, and this answer would be partial. Try again later.`,
              UNFINISHED_RETRY_SECONDS,
            );
        },
      };
      const passedOver: Record<string, string> = {};
      for (const plan of plans) {
        try {
          const answer = await run(plan, context, awaits.length > 0);
          if (plan.name === 'postgresql' && plan.isFallback) onFallback?.();
          onAnswer(plan.name, version, { strategy: plan.strategy, why: plan.why, passedOver });
          return answer;
        } catch (error) {
          if (!(error instanceof PassOver)) throw error;
          passedOver[plan.name] = error.message;
        }
      }
      throw new Error('No plan answered.');
    }

    return {
      ask: ((kind, query) => ask({ kind, ...query } as Question)) as Ask,
      readTexts: (hashes) => textReader((statement) => inTurn((run) => run(statement)))(hashes),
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
