// A follower lists a folder of captures again only when it may have changed.
import { appendFile, mkdir, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ChangeWatch } from '../../ingest/captures/change-watch.js';
import { listFiles } from '../../ingest/captures/listing.js';
import { t } from '../support/tap.js';

const SECONDS_OLD = { 'tty/old': 3600, 'tty/recent': 10, 'old.tar': 3600, tty: 3600, '.': 3600 };

async function watched(t, secondsOld = SECONDS_OLD) {
  const root = t.testdir();
  await mkdir(join(root, 'tty'));
  for (const name of ['tty/old', 'tty/recent', 'old.tar']) await writeFile(join(root, name), 'bytes');
  for (const [name, seconds] of Object.entries(secondsOld))
    await utimes(join(root, name), new Date(), new Date(Date.now() - 1000 * seconds));
  const watch = new ChangeWatch();
  for await (const files of listFiles(root, (path, stats) => watch.note(path, stats, false), t.threw))
    for (const { path, name, stats } of files) watch.note(path, stats, name.endsWith('.tar'));
  return { root, watch };
}

for (const [what, change] of Object.entries({
  'a new file in an inner folder': (root) => writeFile(join(root, 'tty/new'), ''),
  'a renamed file': (root) => rename(join(root, 'tty/old'), join(root, 'tty/named')),
  'a recent file that grows': (root) => appendFile(join(root, 'tty/recent'), 'more'),
  'an old archive that grows': (root) => appendFile(join(root, 'old.tar'), 'more'),
  'a folder that is gone': (root) => rm(join(root, 'tty'), { recursive: true }),
})) {
  t.test(`${what} is noticed`, async (t) => {
    const { root, watch } = await watched(t);
    t.equal(watch.mayHaveChanged(), false);
    await change(root);
    t.equal(watch.mayHaveChanged(), true);
  });
}

t.test('a listing is not trusted while a file is being written', async (t) => {
  t.equal((await watched(t, { ...SECONDS_OLD, 'tty/recent': 0 })).watch.mayHaveChanged(), true);
});
