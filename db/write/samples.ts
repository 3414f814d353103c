// Gives a session's files what their samples tell. Sessions are folded again when a sample comes later.
import type { Hide } from '../../domain/sensors/hiding.js';
import { MAX_DISTINCT_VALUES } from '../../domain/session/caps.js';
import type { Fold, FileSample } from '../../domain/session/fold.js';
import { sql, type Run } from '../sql.js';

type SampleRow = FileSample & { hash: string; urls: string[] };

export async function addSamples(run: Run, folds: readonly Fold[], hide: Hide | undefined): Promise<void> {
  const hashes = new Set(folds.flatMap(({ files }) => files.map((file) => file.hash)));
  if (hashes.size === 0) return;
  const rows = await run<SampleRow>(sql`
    select hash, kind, architecture, size::float8, case when is_cut then '' else content_hash end as content,
      fetched_urls as urls
    from samples where hash = any(${[...hashes]}::text[])`);
  const samples = new Map(rows.map((row) => [row.hash, { ...row, urls: hide?.(row.urls) ?? row.urls }]));
  for (const { files, facts } of folds) {
    const urls = new Set<string>();
    for (const file of files) {
      const sample = (file.sample = samples.get(file.hash));
      if (sample && urls.size < MAX_DISTINCT_VALUES) for (const url of sample.urls) urls.add(url);
    }
    for (const url of urls) facts.push(['fetched_url', url]);
  }
}
