// Reads the files that sessions have claimed, and stores what they give in batches of bounded size.
import { finishSamples, keepCaptures, type CapturedFile, type Claim, type Kept } from '../../db/admin/captures.js';
import { readSample } from '../../domain/captures/sample.js';
import { readTtylog } from '../../domain/captures/ttylog.js';
import { persist } from '../persist.js';
import type { CaptureJob } from './job.js';

const BATCH = { files: 1000, bytes: 4 * 2 ** 20 };

export const isWanted = ({ sample, owners }: Claim): boolean => (sample ? !sample.isStored : Boolean(owners?.length));

export class Keeper {
  #kept: Kept = { samples: [], recordings: [] };
  #bytes = 0;

  constructor(private readonly job: CaptureJob) {}

  /** A file that a session delivered is the attacker's, and so is never taken for a recording, whatever its name. */
  async keep(
    file: CapturedFile,
    { sample, owners = [] }: Claim,
    bytes: AsyncIterable<Buffer> | Buffer[],
    shownName: string,
  ): Promise<void> {
    const { samples, recordings } = this.#kept;
    if (sample) {
      const read = await readSample(bytes, sample.isPiped);
      // A file that has changed since it was hashed is met again as a new one.
      if (read.file.sha256 === file.hash) samples.push(read);
    } else {
      const recording = await readTtylog(bytes);
      if (recording?.ending !== 'whole') this.job.stats.captures.note(recording?.ending ?? 'unrecorded', shownName);
      for (const owner of recording ? owners : [])
        recordings.push({ name: file.name!, owner, fileBytes: file.size, recording: recording! });
    }
    this.#bytes += file.size;
    if (samples.length + recordings.length >= BATCH.files || this.#bytes >= BATCH.bytes) await this.flush();
  }

  async flush(): Promise<void> {
    const [kept, { job }] = [this.#kept, this];
    [this.#kept, this.#bytes] = [{ samples: [], recordings: [] }, 0];
    if (kept.samples.length + kept.recordings.length === 0) return;
    const added = await persist(job, () => keepCaptures(job.database, kept, job.locate));
    job.stats.captures.kept.samples += added.samples;
    job.stats.captures.kept.recordings += added.recordings;
    await persist(job, () => finishSamples(job.database, job.locate, job));
  }
}
