// Reading the folders of `--captures`. The last release has no such flag, so only this build is measured.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { madeUpFile, madeUpRecording, sha256Of } from '../../ingest/demo/captures.js';
import type { LoggedEvent } from '../../ingest/demo/transcript.js';
import { temporaryFolder } from '../cleanup.js';
import { END, writeLog } from '../load/traffic.js';
import type { Reading } from '../measure/figures.js';
import { secondsOf } from '../measure/statistics.js';
import { runImport, startServer } from '../processes.js';
import type { Group } from '../rig.js';
import { whole } from '../text.js';

const CAPTURES = 30_000;
const HUGE_BYTES = 2e9;
const IDLE_SECONDS = 60;

function sessionNaming(number: number, ...named: LoggedEvent[]): LoggedEvent[] {
  const timestamp = new Date(END.getTime() - number * 1000).toISOString();
  const common = { session: number.toString(16).padStart(12, '0'), sensor: 'bench', src_ip: '203.0.113.7', timestamp };
  const login = { eventid: 'cowrie.login.success', username: 'root', password: 'root' };
  return [{ eventid: 'cowrie.session.connect', protocol: 'ssh' }, login, ...named].map((event) => ({
    ...event,
    ...common,
  }));
}

const upload = (shasum: string): LoggedEvent => ({ eventid: 'cowrie.session.file_upload', filename: 'sshd', shasum });

/** Writes a file for each session as it goes: every third a program or a script, and the others recordings. */
function* withSmallCaptures(folder: string, count: number): Iterable<LoggedEvent> {
  for (let number = 0; number < count; number += 1) {
    const [time, input] = [(END.getTime() - number * 1000) * 1000, `uname -a; echo ${number}`];
    const isFile = number % 3 === 0;
    const bytes = isFile
      ? madeUpFile(number % 2 ? 'run.sh' : 'bot.mips', number)
      : madeUpRecording('keyboard', [[time + 2e6, input]], time);
    const name = sha256Of(isFile ? bytes : input);
    writeFileSync(join(folder, name), bytes);
    const named = isFile ? upload(name) : { eventid: 'cowrie.log.closed', ttylog: `tty/${name}` };
    yield* sessionNaming(number, { eventid: 'cowrie.command.input', input }, named);
  }
}

async function hashWithSha256sum(folder: string): Promise<void> {
  const [code] = await once(
    spawn('find', [folder, '-type', 'f', '-exec', 'sha256sum', '{}', '+'], { stdio: 'ignore' }),
    'exit',
  );
  if (code !== 0) throw new Error('sha256sum failed.');
}

export const captures: Group = async (rig) => {
  const [root, count] = [temporaryFolder(), rig.scaled(CAPTURES)];
  const [small, huge, smallLog, hugeLog] = ['small', 'huge', 'small.json', 'huge.json'].map((name) =>
    join(root, name),
  ) as [string, string, string, string];
  for (const folder of [small, huge]) mkdirSync(folder);
  await writeLog(smallLog, withSmallCaptures(small, count));
  const hugeFile = join(huge, 'upload');
  writeFileSync(hugeFile, madeUpFile('bot.mips', 0));
  await truncate(hugeFile, rig.scaled(HUGE_BYTES));
  await writeLog(
    hugeLog,
    sessionNaming(0, upload((await promisify(execFile)('sha256sum', [hugeFile])).stdout.slice(0, 64))),
  );

  return rig.measure(rig.stores.builds.slice(0, 1), 1, async (build): Promise<Reading[]> => {
    const importInto = async (sessions: number, ...args: string[]): ReturnType<typeof runImport> => {
      const finished = await runImport(await rig.stores.create(build, 'scratch'), sessions, ...args);
      const { newSamples, newRecordings } = JSON.parse(finished.output);
      if (args.length > 1 && newSamples + newRecordings !== sessions)
        throw new Error(`Not all captures were kept: ${finished.output}`);
      return finished;
    };
    const withHuge = await importInto(1, '--captures', huge, hugeLog);
    const apart = (await importInto(count, smallLog)).seconds + (await secondsOf(() => hashWithSha256sum(small)));
    const together = (await importInto(count, '--captures', small, smallLog)).seconds;

    const follower = await startServer(rig.stores.get(build, 'scratch'), '--captures', small);
    const idleSeconds = rig.scaled(IDLE_SECONDS);
    try {
      await follower.untilItSays('Following');
      const before = await follower.processorSeconds();
      await sleep(idleSeconds * 1000);
      const share = (100 * ((await follower.processorSeconds()) - before)) / idleSeconds;
      const work = `an import with ${whole(count)} small captures`;
      return [
        { work, unit: 's', value: together },
        { work: `${work}, against \`sha256sum\` and the import without them`, unit: '×', value: together / apart },
        { work: 'an idle `serve` that follows those captures', unit: '% of a core', value: share },
        { work: 'peak memory of `import` with a captured file of 2 GB', unit: 'MB', value: withHuge.peakMegabytes },
      ];
    } finally {
      await follower.stop();
    }
  });
};
