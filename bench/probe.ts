// Node.js loads this file into each of the product's processes, so that the process can report its own peak memory.
// A server answers whenever it gets a message, with its processor time too. Any other command writes its peak to an extra pipe as it exits.
import { existsSync, readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';
const EXTRA_PIPE = 3;

function peakMegabytes(): number {
  // On Linux, maxRSS is never less than the size of the parent at the fork, so /proc is the better source there.
  const kibibytes = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1] : undefined;
  return (Number(kibibytes ?? process.resourceUsage().maxRSS) * 1024) / 1e6;
}

if (isMainThread && process.send) {
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send!({ peakMegabytes: peakMegabytes(), processorSeconds: (user + system) / 1e6 });
  });
  process.channel!.unref();
} else if (isMainThread) {
  process.on('exit', () => writeSync(EXTRA_PIPE, String(peakMegabytes())));
}
