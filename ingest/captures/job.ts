import type { ImportJob } from '../job.js';

/** What the parts of one import of captures share. */
export type CaptureJob = Pick<ImportJob, 'database' | 'locate' | 'stats' | 'signal' | 'following'>;
