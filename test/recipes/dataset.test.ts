// Opens a data set as its README says. Needs a Python with pandas, pyarrow, DuckDB and frictionless.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { run } from '../support/cli.js';
import { command, failedLogin, importEvents, sessionEvents } from '../support/service.js';
import { createStore } from '../support/store.js';

const PYTHON = process.env.PYTHON || 'python3';

const store = await createStore(t);
const download = { eventid: 'cowrie.session.file_download', url: 'http://a.test/a', shasum: 'a'.repeat(64) };
const keyOffer = { eventid: 'cowrie.login.failed', username: 'root', fingerprint: 'aa:bb' };
await importEvents(await store.open(), [
  ...sessionEvents('a1', [failedLogin('0042'), command('uname -a'), command('id'), download], {
    src_ip: '203.0.113.1',
  }),
  ...sessionEvents('a2', [failedLogin('0042'), failedLogin('NaN'), command('uname -a')], { src_ip: '2001:db8::2' }),
  ...sessionEvents('a3', [keyOffer, failedLogin('0042')], { src_ip: '203.0.113.1' }),
]);
writeFileSync(join(store.folder, 'secret'), 'x'.repeat(32));

for (const flags of [
  ['--license', 'CC-BY-4.0', '--creator', 'A. Author'],
  ['--license', 'https://example.org/terms', '--pseudonymise', join(store.folder, 'secret')],
]) {
  t.test(flags[2], async (t) => {
    const cwd = join(store.folder, flags[2].slice(2));
    t.match(await run(store.env, ['dataset', cwd, ...flags]), { code: 0 });
    const python = async (...args: string[]) => (await promisify(execFile)(PYTHON, ['-c', ...args], { cwd })).stdout;
    const block = (language: string) =>
      new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'm').exec(readFileSync(join(cwd, 'README.md'), 'utf8'))[1];

    t.match(await python(block('python')), /^attempt_password\n0042 +2\nNaN +1\nName[^]*\nuname -a +2\nid +1\nName/);
    t.equal(
      await python('import duckdb, sys; print(duckdb.sql(sys.argv[1]).fetchall())', block('sql')),
      "[('uname -a', 2), ('id', 1)]\n",
    );
    const validate = "import frictionless; print(frictionless.validate('datapackage.json').flatten(['message']))";
    t.equal(await python(validate), '[]\n', 'the descriptor is valid, and true of the files');
  });
}
