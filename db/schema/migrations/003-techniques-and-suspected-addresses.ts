// This migration rewrites no records. The background upgrade corrects each stored session, and fills the new tables.
import { grantToReaders, START_UPGRADE } from './steps.js';

export const TECHNIQUES_AND_SUSPECTED_ADDRESSES: string = `
-- If the second migration's upgrade is unfinished, the store still holds sessions as the first release wrote them.
update store set republishing = republishing || '{"fromSchema1": true}' where 'upgrade' = any(unfinished);
${START_UPGRADE}

-- Existing keys keep their payloads.
alter table api_keys alter sees_payloads set default false;

-- The condition always holds, and only top lists state it. That keeps the planner from using this index to look up a
-- term by its key, which it would do on the statistics of a small store, reading a whole dimension for each term.
drop index terms_magnitude;
create index terms_magnitude on terms (dimension, magnitude) where magnitude >= 0;

-- Sessions share their sets of facts: see db/write/fact-sets.ts. The stored ones are shared as the upgrade reaches them.
alter table facts rename session_id to fact_set;
alter index facts_session_id rename to facts_fact_set;
alter table sessions add shared_facts bigint;
create table fact_sets (id bigint primary key, sessions bigint not null, hash uuid not null unique) with (fillfactor = 90);

-- The ids of the sessions that the write after this stamp deleted.
alter table history add deleted bigint[];
alter table store
  add last_fact_set bigint not null default 0,
  add erased_in bigint not null default 0; -- the last version in which sessions were deleted, or a hide ended

-- The next three tables find the public address of a sensor behind NAT. Each sensor is named as in sessions.sensor.

-- Each public address that a session sent as its target's, in a banner or a Host: line.
create table sent_addresses (
  session_id bigint not null,
  sensor text collate "C" not null,
  address text collate "C" not null,
  src_ip text collate "C" not null,
  primary key (sensor, address, src_ip, session_id)
);

-- The sensors that have logged, published or hidden a public address.
create table sensors_with_address (sensor text collate "C" primary key);

-- For each other sensor, the one address that most sources sent.
create table suspected_addresses (
  sensor text collate "C" not null,
  address text collate "C" not null,
  primary key (sensor, address)
);
${grantToReaders('fact_sets, sent_addresses, sensors_with_address, suspected_addresses')}
`;
