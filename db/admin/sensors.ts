import {
  changeSettings,
  hiderOf,
  labelOfUnlabelled,
  publicationOf,
  publishedName,
  replacementsOf,
  settingsOf,
  type LoggedSensor,
  type SensorChange,
  type SensorSettings,
  type Settings,
} from '../../domain/sensors/settings.js';
import type { Database } from '../engine/database.js';
import { runOn, sql, type Run } from '../sql.js';
import { codeOf, keyOf } from '../schema/terms.js';
import { noteAddresses } from '../write/logged-sensors.js';
import { inWriteTransaction, readState, requestRepublishing, type StoreState } from '../write/transaction.js';
import { checkSettingsAgainstScopes } from '../write/scopes.js';

export interface ListedSensor extends SensorSettings {
  loggedAs: string[];
  sessions: number;
  /** The address that it is taken to have, if it has no known public one: see db/write/suspected-addresses.ts. */
  suspected: string | undefined;
}

interface LoggedName {
  name: string;
  labels: string[];
}

const readLoggedNames = (run: Run): Promise<LoggedName[]> =>
  run(sql`select name, labels from logged_sensors order by name`);

/** Pairs a logged name with each label that its sessions may have. */
const underEachLabel = (settings: Settings, { name, labels }: LoggedName): LoggedSensor[] =>
  [...labels, labelOfUnlabelled(settings, name, labels)].map((label) => ({ name, label }));

/** Everything that is published for a logged name, as a text that can be compared. */
const publications = (settings: Settings, logged: LoggedName): string =>
  JSON.stringify(underEachLabel(settings, logged).map((sensor) => publicationOf(settings, sensor)));

/** A sensor's name may hold a hidden address, which is then replaced in the name that the API serves. */
const servedNamesOf = (settings: Settings): ((name: string) => string) => hiderOf(settings) ?? ((name) => name);

function requestHiding(state: StoreState, before: Map<string, string>, after: Map<string, string>): void {
  const changed = [...before.keys(), ...after.keys()].filter((address) => before.get(address) !== after.get(address));
  if (changed.length === 0) return;
  requestRepublishing(state, 'hiding');
  const { republishing } = state;
  if (republishing) republishing.addresses = [...new Set([...(republishing.addresses ?? []), ...changed])];
}

/**
 * Saves the change, which `republish` then applies to stored sessions. `known` is false for a name that no log has had.
 */
export function setSensor(database: Database, given: string, change: SensorChange): Promise<{ known: boolean }> {
  return inWriteTransaction(database, async (connection, state) => {
    const run = runOn(connection);
    const before = state.settings;
    const loggedNames = await readLoggedNames(run);
    const sensors = loggedNames.flatMap((logged) => underEachLabel(before, logged));
    const published = [...new Set(sensors.map((sensor) => publishedName(before, sensor)))];
    const servedName = servedNamesOf(before);
    const name = published.includes(given) ? given : (published.find((one) => servedName(one) === given) ?? given);
    const after = changeSettings(before, sensors, name, change);
    const isAffected = (logged: LoggedName): boolean => publications(before, logged) !== publications(after, logged);
    const affected = loggedNames.filter(isAffected).map((logged) => logged.name);
    await checkSettingsAgainstScopes(run, before, after, [...sensors, { name, label: null }]);
    requestRepublishing(state, 'sensor-settings', affected);
    requestHiding(state, replacementsOf(before), replacementsOf(after));
    state.settings = after;
    state.version += 1;
    await noteAddresses(run, [...(change.hide ?? []), ...(change.address ? [change.address] : [])]);
    return {
      known: sensors.some((sensor) => [sensor.name, sensor.label, publishedName(before, sensor)].includes(name)),
    };
  });
}

export async function listSensors(database: Database): Promise<ListedSensor[]> {
  const run = runOn(database.sql);
  const [{ settings }, loggedNames, counts] = await Promise.all([
    readState(run),
    readLoggedNames(run),
    run<{ key: string; sessions: number; address: string | null }>(sql`
      select key, (attacks + scans)::float8 as sessions, address
      from terms left join suspected_addresses on sensor = key where dimension = ${codeOf('sensor')}`),
  ]);
  const byKey = new Map(counts.map((count) => [count.key, count]));
  const servedName = servedNamesOf(settings);
  const sessionsOf = (name: string): number => byKey.get(keyOf(servedName(name)))?.sessions ?? 0;
  const loggedAs = new Map<string, string[]>(settings.sensors.map(({ name }) => [name, []]));
  for (const sensor of loggedNames.flatMap((logged) => underEachLabel(settings, logged))) {
    const name = publishedName(settings, sensor);
    // A label that all its sessions have left for a newer one is no sensor.
    if (!loggedAs.has(name) && sessionsOf(name) === 0) continue;
    (loggedAs.get(name) ?? loggedAs.set(name, []).get(name)!).push(sensor.name);
  }
  return [...loggedAs.keys()].sort().map((name) => ({
    ...settingsOf(settings, name),
    loggedAs: [...new Set(loggedAs.get(name))],
    sessions: sessionsOf(name),
    suspected: byKey.get(keyOf(servedName(name)))?.address ?? undefined,
  }));
}
