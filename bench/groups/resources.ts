import { columnsFolderOf, type Store, withStore } from '../load/store.js';
import { folderBytes } from '../measure/folder-bytes.js';
import { atMost, row, timesAsLong } from '../measure/rows.js';
import { sum } from '../measure/statistics.js';
import type { Group } from '../rig.js';

/** The time includes the start of `serve`. */
export const copy: Group = async (rig) => {
  const { secondsToReady } = await rig.productWithoutCopy();
  if (!(await folderBytes(columnsFolderOf(await rig.store())))) throw new Error('No column store was built.');
  const baseline = sum((await rig.loading()).slices.map(({ seconds }) => seconds));
  const work = 'building the column store, against the import';
  return [row({ work, product: secondsToReady, baseline }, 's', timesAsLong(0.1))];
};

/** Each of a schema's tables, with its indexes, largest first. */
const tableSizes = (store: Store, schema: string): Promise<{ name: string; bytes: number }[]> =>
  withStore(
    store,
    ({ sql }) => sql<{ name: string; bytes: number }[]>`
    select relname as name, pg_total_relation_size(relid)::float8 as bytes
    from pg_stat_user_tables where schemaname = ${schema} order by bytes desc`,
  );

export const disk: Group = async (rig) => {
  const [store, { sessions, slices }] = [await rig.store(), await rig.loading(), await rig.product()];
  const parts = [
    ...(await tableSizes(store, 'public')),
    { name: 'the column store', bytes: await folderBytes(columnsFolderOf(store)) },
  ];
  const share = (some: { bytes: number }[]): number => sum(some.map(({ bytes }) => bytes)) / sessions;
  const cases = [
    ...parts.map((part) => ({ work: part.name, product: share([part]) })).filter(({ product }) => product >= 20),
    { work: 'beside these: the log itself', product: sum(slices.map(({ logBytes }) => logBytes)) / sessions },
  ];
  if (store.location.engine === 'embedded') {
    const product = (await folderBytes(store.folder)) / sessions;
    cases.push({ work: 'beside these: the whole folder, with the write-ahead log', product });
  }
  const baseline = (await rig.baseline()) && share(await tableSizes(store, 'baseline'));
  const work = 'disk for a session, the column store included';
  return [row({ work, product: share(parts), baseline }, 'bytes', atMost(1400, 'bytes'), cases)];
};

/** The server's peak covers every group that ran before. The embedded engine lives inside both processes. */
export const memory: Group = async (rig) => {
  const served = (await (await rig.product()).ask('read')).peakBytes;
  const imported = Math.max(...(await rig.loading()).slices.map(({ peakBytes }) => peakBytes));
  return [rig.memoryRow('`serve`', served, 600), rig.memoryRow('`import`', imported, 400)];
};
