// This migration rewrites no records. The columns that it adds to them are null until the upgrade has folded each session.
import { grantToReaders, START_UPGRADE } from './steps.js';

export const CAPTURES_AND_ALERTS: string = `
${START_UPGRADE}

-- Shared sets of facts are numbered upwards, from far above the sessions' ids: falling numbers leave an index half empty.
update store set last_fact_set = 1000000000000;
-- These indexes grow at their ends, so their pages need no spare room.
alter index sessions_change set (fillfactor = 100);
alter index attempts_pkey set (fillfactor = 100);
alter index malware_pkey set (fillfactor = 100);
alter index facts_fact_set set (fillfactor = 100);
alter index fact_sets_pkey set (fillfactor = 100);

-- What is known of each captured file that a session names. The columns from content_hash on describe its content.
create table samples (
  size bigint not null,
  content_size bigint not null,
  is_static boolean not null,
  is_upx boolean not null,
  is_cut boolean not null,
  hash text collate "C" primary key,
  md5 text not null,
  sha1 text not null,
  content_hash text collate "C" not null,
  content_md5 text not null,
  content_sha1 text not null,
  kind text not null,
  media_type text not null,
  architecture text not null,
  byte_order text not null,
  urls jsonb not null, -- of a binary; those of a text are read from it when it is served
  fetched_urls jsonb not null,
  text text
);
create index samples_content_hash on samples (content_hash);

alter table malware
  add malware_size bigint,
  add malware_kind text collate "C",
  add malware_architecture text collate "C",
  add malware_content text collate "C";
create index malware_without_sample on malware (malware_hash) where malware_kind = '';

-- What each terminal showed: see domain/captures/ttylog.ts.
create table recordings (
  started_at bigint not null, -- seconds since 1970
  file_bytes bigint not null,
  name uuid not null, -- a hash of the file's name
  owner text collate "C" not null, -- the label or logged sensor whose sessions it belongs to; empty for all
  ending text not null,
  frames text not null,
  primary key (name, owner)
);

alter table sessions add recordings uuid[];
create index sessions_recordings on sessions using gin (recordings) with (fastupdate = off) where recordings is not null;
-- A search by name does not imply this condition. If it did, the planner might read this whole index for each name.
create index sessions_recorded_at on sessions (started_at) where cardinality(recordings) > 0;

alter table store
  add has_samples boolean not null default false,
  add pending_samples text[] not null default '{}'; -- the hashes of samples that some of their sessions still lack

-- How far alerts have come, in one row once they are turned on: see db/admin/alerts.ts.
create table alerts (
  single boolean primary key default true check (single),
  turn bigint not null default 0,
  failing_since bigint,
  next_at timestamptz not null default 'epoch',
  silent jsonb not null default '[]'
);
create table alerted_sessions (session_id bigint primary key, started_at bigint not null);
${grantToReaders('samples, recordings, alerts, alerted_sessions')}
`;
