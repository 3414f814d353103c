import type { Hide } from '../../domain/sensors/hiding.js';
import type { SessionFields, TimelineEvent } from '../../domain/records.js';
import { hiderOf, type Settings } from '../../domain/sensors/settings.js';
import { publishEvent } from '../../domain/session/timeline.js';
import { loadEvents } from '../schema/events.js';
import { EVENTS_A_PACK } from '../schema/packing.js';
import { sql, type Fragment, type Reader, type Run } from '../sql.js';

export type TimelineOwner = Pick<SessionFields, 'session_id' | 'session' | 'dst_ip' | 'dst_port'> & {
  event_count: number;
};

/** The sessions that satisfy a condition on `sessions s`, by id, and how to hide addresses in their events. */
export async function findOwners(
  run: Run,
  condition: Fragment,
): Promise<{ owners: TimelineOwner[]; hide: Hide | undefined }> {
  const [owners, [store]] = await Promise.all([
    run<TimelineOwner>(sql`
      select s.id::float8 as session_id, session, dst_ip, dst_port, event_count from sessions s where ${condition} order by s.id`),
    run<{ settings: Settings }>(sql`select settings from store`),
  ]);
  return { owners, hide: hiderOf(store!.settings) };
}

export function sessionTimeline(
  reader: Reader,
  session: string,
  { limit, offset }: { limit: number; offset: number },
): Promise<{ events: TimelineEvent[]; total: number } | undefined> {
  return reader.costly(async (run) => {
    const {
      owners: [owner],
      hide,
    } = await findOwners(run, sql`s.session = ${session}::text`);
    if (!owner) return undefined;
    const [firstPart, partAfter] = [Math.floor(offset / EVENTS_A_PACK), Math.ceil((offset + limit) / EVENTS_A_PACK)];
    const loaded = await loadEvents(
      run,
      sql`p.session_id = ${owner.session_id}::int8 and p.part >= ${firstPart}::int8 and p.part < ${partAfter}::int8`,
    );
    const events = loaded.get(owner.session_id)?.slice(offset % EVENTS_A_PACK, (offset % EVENTS_A_PACK) + limit) ?? [];
    return { events: events.map((event) => publishEvent(event, owner, hide)), total: owner.event_count };
  });
}
