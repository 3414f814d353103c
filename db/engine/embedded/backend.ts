import { Worker } from 'node:worker_threads';
import { errorMessage } from '../errors.js';
import type { Answer, Order, Report } from './worker.js';

/** PGlite, in a thread of its own: it blocks while it works, and stopping the thread is the only way to interrupt it. */
export class Backend {
  private readonly worker: Worker;
  private readonly exited: Promise<void>;
  private waiter: { resolve(answer: Answer): void; reject(error: Error): void } | undefined;
  private failure: Error | undefined;

  private constructor(dataDir: string) {
    this.worker = new Worker(new URL('./worker.js', import.meta.url), { workerData: dataDir, execArgv: [] });
    this.worker.on('message', (report: Report) => {
      if ('crash' in report) this.failure ??= new Error(report.crash);
      else if (!this.failure) this.waiter?.resolve(report);
    });
    this.worker.on('error', (error) => (this.failure ??= new Error(errorMessage(error))));
    // A failure is only passed on from here, when nothing more can be written to the folder.
    this.exited = new Promise((resolve) => {
      this.worker.on('exit', () => {
        this.waiter?.reject((this.failure ??= new Error('its thread ended')));
        resolve();
      });
    });
  }

  /** The caller must hold the folder's lock. */
  static async start(dataDir: string): Promise<Backend> {
    const backend = new Backend(dataDir);
    await backend.nextAnswer();
    return backend;
  }

  /** One order at a time. After a rejection the backend is gone. */
  async run(order: Order): Promise<Answer> {
    if (this.failure) await this.exited.then(() => Promise.reject(this.failure));
    // A copy of just these bytes, which is then handed over whole.
    const own = typeof order === 'string' ? order : new Uint8Array(order);
    this.worker.postMessage(own, typeof own === 'string' ? [] : [own.buffer]);
    return this.nextAnswer();
  }

  /** As abrupt as a crash: the next start recovers every commit from the log. */
  async kill(reason: string): Promise<void> {
    this.failure ??= new Error(reason);
    await this.worker.terminate();
  }

  async close(): Promise<void> {
    await this.run('close').finally(() => this.kill('it was closed'));
  }

  private nextAnswer(): Promise<Answer> {
    return new Promise((resolve, reject) => (this.waiter = { resolve, reject }));
  }
}
