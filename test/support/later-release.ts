// Imported first, it makes this process a later release, with one more migration.
import { MIGRATIONS } from '../../db/schema/migrations/index.js';

(MIGRATIONS as string[]).push(`
  create table later (session_id bigint primary key, note jsonb);
  insert into later select id, 'null' from sessions`);
