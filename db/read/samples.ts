// Reads samples in the form in which they are served. A text's findings are worked out now, and not when it is stored, so
// that they follow the present rules and hidden addresses.
import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LruMap } from 'toad-cache';
import { MOST_TEXT_BYTES } from '../../domain/captures/content.js';
import { findingsIn, type Findings } from '../../domain/captures/findings.js';
import type { SampleOutline, ServedSample } from '../../domain/captures/served.js';
import { having } from '../../domain/query/condition.js';
import { hiderOf, type Settings } from '../../domain/sensors/settings.js';
import type { StoredRule } from '../../domain/tags/rules.js';
import { taggerFor } from '../../domain/tags/tagger.js';
import { sql, type Fragment, type Run } from '../sql.js';
import type { Executors } from './context.js';
import { topItems } from './items.js';
import { countRecords } from './page.js';

export type SampleRow = Omit<ServedSample, 'text' | 'planted_keys' | 'tags'> & { text: string | null };

export const SAMPLE_COLUMNS: Fragment = sql`hash as malware_hash, md5, sha1, size::float8, content_hash,
  content_size::float8, kind, media_type, architecture, byte_order, is_static, is_upx, is_cut, urls, text,
  text is not null and content_size > ${MOST_TEXT_BYTES}::int8 as is_text_cut`;

const MOST_OTHER_HASHES = 100;

/** A megabyte of text takes about a second to read, which a client must not be able to ask for again and again. */
const remembered = new LruMap<Findings & { holdsHidden: boolean }>(100);
const LONGEST_READ_ANEW = 20_000;

/** Makes the function that serves samples under these settings and rules. It keeps the text, unless that holds a hidden address. */
export function sampleServer(store: { settings: Settings; tag_rules: StoredRule[] }): (row: SampleRow) => ServedSample {
  const hide = hiderOf(store.settings) ?? (<Json>(value: Json): Json => value);
  const setUp = hash('sha256', JSON.stringify([store.settings, store.tag_rules]));
  return ({ text, ...row }) => {
    if (text === null) return { ...row, urls: [...new Set(hide(row.urls))], planted_keys: [], tags: [] };
    let read = remembered.get(setUp + row.content_hash);
    if (!read) {
      const shown = hide(text);
      read = { ...findingsIn(shown, taggerFor(store.tag_rules)), holdsHidden: shown !== text };
      if (text.length > LONGEST_READ_ANEW) remembered.set(setUp + row.content_hash, structuredClone(read));
    }
    const { holdsHidden, ...findings } = read;
    // With the rest of the text, every address could be tried against the file's hashes.
    return { ...row, ...findings, text: holdsHidden ? undefined : text };
  };
}

/** The samples of these files, which the caller must have chosen within the key's scope. */
export async function loadSamples(run: Run, hashes: string[], seesPayloads: boolean): Promise<ServedSample[]> {
  const rows = await run<SampleRow>(sql`select ${SAMPLE_COLUMNS} from samples where hash = any(${hashes}::text[])`);
  if (rows.length === 0) return [];
  const [store] = await run<Parameters<typeof sampleServer>[0]>(sql`select settings, tag_rules from store`);
  const [serve, samples]: [ReturnType<typeof sampleServer>, ServedSample[]] = [sampleServer(store!), []];
  for (const row of rows) {
    samples.push(seesPayloads ? serve(row) : { ...serve(row), text: undefined });
    // Reading a long text holds up every other request, so they get a turn after each.
    await nextTurn();
  }
  return samples;
}

export const readSample: Executors<'sample'>['sample'] = async (snapshot, query, { seesPayloads }) => {
  if ((await countRecords(snapshot, { list: 'malware', condition: having('malware_hash', query.hash) })) === 0)
    return undefined;
  const [sample] = await loadSamples(snapshot.postgres, [query.hash], seesPayloads);
  if (!sample) return undefined;
  const condition = having('malware_content', sample.content_hash);
  const alike = await topItems(snapshot, { field: 'malware_hash', condition, metrics: [], top: MOST_OTHER_HASHES + 1 });
  const others = alike.map((item) => String(item.malware_hash)).filter((other) => other !== query.hash);
  return { ...sample, other_hashes: others.slice(0, MOST_OTHER_HASHES) };
};

export async function readSampleOutlines(cheap: Run, hashes: string[]): Promise<Map<string, SampleOutline>> {
  const rows = await cheap<SampleOutline & { hash: string }>(sql`
    select hash, kind as malware_kind, size::float8 as malware_size from samples where hash = any(${hashes}::text[])`);
  return new Map(rows.map(({ hash, ...outline }) => [hash, outline]));
}
