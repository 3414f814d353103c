import { everyday, fixed } from '../cases.js';
import { underLoad } from '../measure/drive.js';
import { get } from '../measure/http.js';
import { askOnce, inTurn } from '../measure/race.js';
import { meanRow, row, timesFaster, timesTheRate } from '../measure/rows.js';
import { median } from '../measure/statistics.js';
import type { Group } from '../rig.js';

const CONNECTIONS = 16;
const ROUNDS = 5;
const COMPARED_PATHS = 20;

export const throughput: Group = async (rig) => {
  const services = (await rig.rivals()).map((service, side) =>
    side === 0 ? service : { ...service, url: `${service.url}/bare` },
  );
  const load = { connections: CONNECTIONS, seconds: rig.options.effort, requests: 1_000_000 };
  return inTurn(everyday(await rig.samples()), async ({ work, paths }) => {
    for (const path of paths.slice(0, COMPARED_PATHS)) await askOnce(services, path);
    const rates: number[][] = services.map(() => []);
    // The sides take turns, so that a slow moment of the machine falls on both. The first round only warms up.
    for (let round = 0; round <= ROUNDS; round += 1) {
      for (const [side, service] of services.entries())
        rates[side]!.push((await underLoad(service, paths, load)).perSecond);
    }
    const [product, baseline] = rates.map((rounds) => median(rounds.slice(1)));
    const against = baseline === undefined ? '' : ', against bare Fastify';
    // What the key check, the limiter and the log cost is shown, and is no target.
    const target = timesTheRate(work === '/test' ? undefined : 0.7);
    return row({ work: `${work}${against}`, product: product!, baseline }, 'req/s', target);
  });
};

/** No other figure has a conditional request in it. */
export const conditional: Group = async (rig) => {
  const product = await rig.product();
  const cases = await inTurn(['/origin-countries', '/sessions', '/origin-ips'], async (path) => {
    const { etag } = await get(product, path);
    if (!etag) throw new Error(`The answer to ${path} has no ETag.`);
    const [full] = await rig.race([fixed(path)], 1, [product]);
    const [unchanged] = await rig.race([fixed(path)], 1, [{ ...product, etag }]);
    return { ...unchanged!, baseline: full!.product };
  });
  return [meanRow('a 304, against the full answer', 'ms', timesFaster(), cases)];
};
