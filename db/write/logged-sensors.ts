// What the logs tell about the sensors themselves.
import { normalizeAddress } from '../../domain/address.js';
import { hasChosenAddresses, UNKNOWN_SENSOR, type StoredEvent } from '../../domain/session/event.js';
import { isPublicAddress } from '../../domain/feeds/public-hosts.js';
import { checkLabelAgainstScopes } from './scopes.js';
import { sql, type Run } from '../sql.js';
import { TOUCH_ALL_DAYS } from './feed-days.js';
import type { Group } from './groups.js';
import { requestRepublishing, type StoreState } from './transaction.js';

/** By logged name, in the order that they were first used. */
export type Labels = Map<string, string[]>;

export async function readLabels(run: Run, names: string[]): Promise<Labels> {
  const rows = await run<{ name: string; labels: string[] }>(sql`
    select name, labels from logged_sensors where name = any(${names}::text[])`);
  return new Map(rows.map(({ name, labels }) => [name, labels]));
}

/** Records the sensors of a batch, and returns their labels. Two machines may log one name under two labels. */
export async function noteSensors(
  run: Run,
  state: StoreState,
  groups: Group[],
  label: string | undefined,
): Promise<Labels> {
  const labels = await readLabels(run, [...new Set(groups.map((group) => group.sensor))]);
  const names = [...new Set(groups.filter((group) => group.label === label).map((group) => group.sensor))];
  const given = label === undefined ? [] : [label];
  const changed = names.filter((name) => !labels.has(name) || given.some((one) => !labels.get(name)!.includes(one)));
  if (changed.length === 0) return labels;
  const renamed = changed.filter((name) => labels.has(name) && name !== UNKNOWN_SENSOR);
  for (const name of renamed)
    await checkLabelAgainstScopes(run, state.settings, { name, labels: labels.get(name)! }, label!);
  requestRepublishing(state, 'sensor-settings', renamed);
  await run(sql`
    insert into logged_sensors select unnest(${changed}::text[]), ${given}::text[]
    on conflict (name) do update set labels = logged_sensors.labels || excluded.labels`);
  for (const name of changed) labels.set(name, [...(labels.get(name) ?? []), ...given]);
  return labels;
}

/** Every address that these events give as the honeypot's own. */
export function loggedTargets(events: readonly StoredEvent[]): string[] {
  const written = new Set<string>();
  for (const { eventid, fields } of events) {
    if (typeof fields.dst_ip === 'string' && !hasChosenAddresses(eventid)) written.add(fields.dst_ip);
  }
  return [...written].flatMap((text) => normalizeAddress(text) ?? []);
}

/** Feeds must never list a sensor, under any address that it ever had. */
export async function noteAddresses(run: Run, addresses: Iterable<string>): Promise<void> {
  const all = [...addresses];
  await run(sql`
    with added as (insert into sensor_addresses select unnest(${all}::text[]) on conflict do nothing returning address)
    ${TOUCH_ALL_DAYS} where exists (select from added where address = any(${all.filter(isPublicAddress)}::text[]))`);
}
