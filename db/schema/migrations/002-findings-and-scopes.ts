// Quick to apply: the columns that it adds to records are null until the background upgrade has folded each session anew.
export const FINDINGS_AND_SCOPES: string = `
-- Each write gives the store a new stamp, and keeps the old one here. A copy of the store whose stamp is among these
-- can catch up by the sessions' change numbers. A write that those do not tell of, such as a deletion, empties the table.
create table history (version bigint primary key, stamp uuid not null);

alter table store
  add stamp uuid not null default gen_random_uuid(),
  add unfinished text[] not null default '{}', -- the names of the background work that is under way
  add tag_rules jsonb not null default '[]'; -- the operator's own
update store set unfinished = '{upgrade}', republishing = '{"after": 0, "sensors": null}' where last_session_id > 0;

alter table api_keys
  add filter text, -- as on /sessions
  add sees_payloads boolean not null default true,
  add expires_on date;

alter table sessions
  add command_count integer,
  add traits uuid,
  add honeypot text collate "C",
  add session_stage text collate "C";

-- An attempt with no password has neither that nor credentials.
alter table attempts
  alter attempt_password drop not null,
  alter attempt_credentials drop not null,
  add happened_at bigint, -- seconds since 1970
  add attempt_method text collate "C";

alter table malware
  drop url,
  drop filename,
  add happened_at bigint,
  add malware_url text collate "C",
  add malware_filename text collate "C",
  add malware_delivered text collate "C";

alter table facts add detail jsonb; -- of a planted key: {comment, key_fingerprint}

-- The tags, techniques and event types of all the sessions whose column of that name has this hash.
create table traits (
  hash uuid not null,
  dimension smallint not null,
  key text collate "C" not null,
  primary key (hash, dimension, key)
);

-- The text of each hashed key: see db/schema/texts.ts.
create table texts (
  released bigint, -- the version in which the last record let go of it
  released_at timestamptz,
  bytes integer not null, -- of the whole text
  key text collate "C" primary key,
  head text collate "C" not null, -- its first 16,384 characters
  parts uuid[] -- the rest, in order; null where there is none
);
create index texts_released on texts (released_at) where released is not null;
create index texts_huge on texts (key) where parts is not null;
create table text_parts (hash uuid primary key, text text collate "C" not null);
`;
