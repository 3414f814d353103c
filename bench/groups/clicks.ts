// A click in the explorer: on a still store, while logs arrive, and just after a prune or a hide.
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SENSORS } from '../../ingest/demo/sensors.js';
import { type Click, newestSessionId, openExplorer, selectionsOf } from '../click.js';
import { liveTraffic } from '../load/traffic.js';
import { type Figure, oneByOne, type Reading } from '../measure/figures.js';
import { get, getPage, largest, totalOf, withQuery } from '../measure/http.js';
import { geometricMean, mean } from '../measure/statistics.js';
import { until } from '../measure/until.js';
import { createKey, runCommand, type Server } from '../processes.js';
import type { Group, Rig } from '../rig.js';

const EVENTS_A_SECOND = 35;
const APPEND_EVERY_MILLISECONDS = 100;
const PAUSE_MILLISECONDS = 1000;

/** A slowed click, and its ratio to a click on the still store in the same round. */
const againstStill = (work: string, slowed: number, still: number): Reading[] => [
  { work, unit: 'ms', value: slowed },
  { work: `${work}, against a still one`, unit: '×', value: slowed / still },
];

export const clicks: Group = async (rig) => {
  const servers = await rig.servers();
  const selections = await selectionsOf(servers[0]!);
  const scope = JSON.stringify({ sensor: await largest(servers[0]!, 'sensors') });
  const sides = await oneByOne(servers, async (server) => {
    const scoped = { ...server, key: await createKey(server.store, '--filter', scope) };
    await until('a new key works', () => get(scoped, '/test').then(Boolean, () => false));
    return { click: await openExplorer(server), scopedClick: await openExplorer(scoped) };
  });
  async function read({ click, scopedClick }: (typeof sides)[number]): Promise<Reading[]> {
    const each = await oneByOne(selections, async ([work, selection]): Promise<Reading> => {
      return { work, unit: 'ms', value: await click(selection), isDetail: true };
    });
    return [
      { work: 'a click on a still store', unit: 'ms', value: geometricMean(each.map(({ value }) => value)) },
      ...each,
      { work: 'the overview of a key that sees one sensor', unit: 'ms', value: await scopedClick({}) },
    ];
  }
  // The first clicks only warm the caches.
  await oneByOne(sides, read);
  return rig.measure(sides, 5, read);
};

/** Appends events to the server's log while `work` runs, and then checks that the server has stored their sessions. */
async function whileLogsArrive<Result>(server: Server, seed: number, work: () => Promise<Result>): Promise<Result> {
  let sessions = await totalOf(server, '/sessions');
  const events = liveTraffic(seed, EVENTS_A_SECOND)[Symbol.iterator]();
  const start = performance.now();
  let written = 0;
  const timer = setInterval(() => {
    for (; written < ((performance.now() - start) / 1000) * EVENTS_A_SECOND; written += 1) {
      const { value: event } = events.next();
      if (event.eventid === 'cowrie.session.connect') sessions += 1;
      appendFileSync(server.followedLog, `${JSON.stringify(event)}\n`);
    }
  }, APPEND_EVERY_MILLISECONDS);
  const result = await work().finally(() => clearInterval(timer));
  await until(`${server.name} has stored the log`, async () => (await totalOf(server, '/sessions')) === sessions);
  return result;
}

/** Clicks come a second apart, as a person's do, so that each one finds new events. */
export const live: Group = async (rig) => {
  const servers = await rig.servers();
  const selections = (await selectionsOf(servers[0]!)).map(([, selection]) => selection);
  // Four times six clicks last over half a minute, so they include the explorer's renewal of its moment.
  const clicked = Array.from(
    { length: rig.scaled(4 * selections.length) },
    (_, n) => selections[n % selections.length]!,
  );
  const meanClick = async (click: Click, pause: number, some = clicked): Promise<number> =>
    mean(await oneByOne(some, (selection) => sleep(pause).then(() => click(selection))));
  const stillClick = async (server: Server, pause: number): Promise<number> =>
    meanClick(await openExplorer(server), pause, clicked.slice(0, selections.length));

  // The first clicks only warm the caches.
  await oneByOne(servers, (server) => stillClick(server, 0));
  return rig.measure(servers, 2, async (server) => {
    const still = await stillClick(server, PAUSE_MILLISECONDS);
    // The newest id seeds the traffic. It is the same in both builds, and new in each round, even on a kept store.
    const seed = rig.options.seed + (await newestSessionId(server));
    const click = await openExplorer(server, true);
    const slowed = await whileLogsArrive(server, seed, () => meanClick(click, PAUSE_MILLISECONDS));
    // The next round's still clicks must not pay for taking in the last events.
    await click(selections[0]!);
    return againstStill(`a click while ${EVENTS_A_SECOND} events a second arrive`, slowed, still);
  });
};

/** Each round runs a command on another address with up to 100 attacks, and then clicks on the largest country. */
async function afterRemoving(rig: Rig, work: string, commandFor: (address: string) => string[]): Promise<Figure[]> {
  const servers = await rig.servers();
  const [, selection] = (await selectionsOf(servers[0]!))[0]!;
  const addresses = await getPage<{ src_ip: string }>(servers[0]!, '/origin-ips?max-attacks=100&top=100');
  const figures = rig.measure(servers, rig.slowRounds, async (server, round) => {
    // The last round may have left a server rebuilding its column store.
    await oneByOne(servers, (one) => one.untilReady());
    const address = addresses.data[round]!.src_ip;
    const click = await openExplorer(server);
    await click(selection);
    const still = await click(selection);
    await runCommand(server.store, ...commandFor(address));
    const slowed = await click(selection);
    if ((await get(server, withQuery('/origin-ips', { ip: address }))).body.includes(address))
      throw new Error(`${address} is still served by ${server.name}.`);
    await rig.assertNoFallback();
    return againstStill(`the first click after ${work} one address`, slowed, still);
  });
  // Stopping the servers ends any rebuild, which would slow down the next group.
  return figures.finally(() => rig.stopServers());
}

export const prune: Group = (rig) =>
  afterRemoving(rig, 'pruning', (address) => ['prune', '--src-ip', address, '--yes']);

export const hide: Group = (rig) =>
  afterRemoving(rig, 'hiding', (address) => ['sensors', 'set', SENSORS[0]!.published.name, '--hide', address]);
