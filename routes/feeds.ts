import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { UnavailableError } from '../domain/errors.js';
import type { AllowList } from '../domain/feeds/indicators.js';
import { latestCredibleTime, withDefaultPeriod } from '../domain/feeds/period.js';
import type { FeedQuery } from '../domain/feeds/questions.js';
import { allOf, between } from '../domain/query/condition.js';
import { SECONDS_A_DAY } from '../domain/time.js';
import { MispManifestSchema, StixBundleSchema } from '../openapi/generated/schemas.js';
import type { Query } from '../openapi/operations.js';
import { jsonPieces, listPieces, serializerOf } from '../plugins/app/contract/serialize.js';
import { JSON_TYPE } from '../plugins/app/errors.js';
import { textBody, wholeBody, type ReplyBody } from '../plugins/app/http/reply-body.js';
import { keepDecodable } from '../plugins/external/compress.js';
import { ATOM_TYPE, atomFeed } from './formats/atom.js';
import type { FeedIdentity } from './formats/feed-identity.js';
import { eventUuid, mispEvent, mispHashLine, mispManifest } from './formats/misp.js';
import { STIX_TYPE, stixBundle } from './formats/stix.js';
import { conditionOf, notFound, nowSeconds } from './selection.js';

const MISP_DAYS = 30;
const STIX_TRIES = 3;
const ATOM_ENTRIES = { top: 50, sort: '-timestamp', cutAt: 300 } as const;

/** The days of the MISP feed, up to today, counted from 1970. */
function mispDays(): number[] {
  const today = Math.floor(nowSeconds() / SECONDS_A_DAY);
  return Array.from({ length: MISP_DAYS }, (_, place) => today - MISP_DAYS + 1 + place);
}

async function linesPayload<Entry>(
  reply: FastifyReply,
  type: string,
  entries: Entry[],
  lineOf: (entry: Entry) => string,
): Promise<ReplyBody> {
  if (entries.length > 0) keepDecodable(reply.request, lineOf(entries[0]!));
  return textBody(
    reply,
    `${type}; charset=utf-8`,
    listPieces(entries, (entry) => `${lineOf(entry as Entry)}\n`),
  );
}

export async function feeds(
  app: FastifyInstance,
  {
    feedAllowList: allowList,
    generated,
    publicUrl,
  }: { feedAllowList: AllowList; generated: boolean; publicUrl?: string },
): Promise<void> {
  const feedQueryOf = (query: Query<'getBlocklist'>): FeedQuery => ({
    condition: withDefaultPeriod(conditionOf(query), nowSeconds()),
    minAttacks: query['min-attacks'],
    allowList,
  });

  const identityOf = async ({ reader, caller }: FastifyRequest): Promise<FeedIdentity> => ({
    ...(await reader.ask('feedState', {})),
    scope: caller.filter,
    generated,
  });

  app.operation('getBlocklist', async ({ reader, query }, reply) =>
    linesPayload(reply, 'text/plain', await reader.ask('attackers', feedQueryOf(query)), ({ value }) => value),
  );

  app.operation('getStixBundle', async (request, reply) => {
    const { reader, query } = request;
    const listsRedirected = query['malware-type']?.some((type) => type.toLowerCase() === 'redir') ?? false;
    const question = { ...feedQueryOf(query), listsRedirected, now: nowSeconds() };
    // `modified` needs the indicators and `revisedAt` from one moment, but they come from two queries. So `revisedAt` is
    // read before and after, and everything is read again if it has changed.
    for (let tries = 0; tries < STIX_TRIES; tries += 1) {
      const identity = await identityOf(request);
      const indicators = await reader.ask('datedIndicators', question);
      if ((await reader.ask('feedState', {})).revisedAt !== identity.revisedAt) continue;
      return textBody(reply, STIX_TYPE, jsonPieces(StixBundleSchema, stixBundle(identity, indicators)));
    }
    throw new UnavailableError('Stored sessions are being pruned or rewritten. Try again later.', 30);
  });

  app.operation('getHighlightsFeed', async (request, reply) => {
    // A session that is dated years ahead would stay at the top for as long.
    const condition = allOf([conditionOf(request.query), between(0, latestCredibleTime(nowSeconds()))]);
    const identity = await identityOf(request);
    const { items } = await request.reader.ask('highlights', { condition, ...ATOM_ENTRIES });
    return wholeBody(reply, ATOM_TYPE, atomFeed(identity, items, publicUrl));
  });

  app.operation('getMispManifest', async (request, reply) => {
    const manifest = mispManifest(
      await identityOf(request),
      await request.reader.ask('feedDays', { days: mispDays() }),
    );
    return wholeBody(reply, JSON_TYPE, serializerOf(MispManifestSchema)(manifest));
  });

  app.operation('getMispHashes', async (request, reply) => {
    const identity = await identityOf(request);
    const days = mispDays();
    const daily = await request.reader.ask('dailyIndicators', { days, allowList, withTags: false });
    const uuids = days.map((day) => eventUuid(identity, day));
    const entries = daily.flatMap((indicators, place) =>
      indicators
        .flatMap(({ value, file }) => (file ? [value, file.md5, file.sha1] : [value]))
        .map((value) => ({ value, uuid: uuids[place]! })),
    );
    return linesPayload(reply, 'text/csv', entries, mispHashLine);
  });

  app.operation('getMispEvent', async (request) => {
    const { reader, params } = request;
    const identity = await identityOf(request);
    const days = mispDays().filter((day) => eventUuid(identity, day) === params.uuid.toLowerCase());
    if (days.length === 0) notFound('event of the manifest', 'uuid', params.uuid);
    // The timestamp is read first. If it were newer than the attributes, MISP would never fetch those that it missed.
    const [feedDay] = await reader.ask('feedDays', { days });
    const [indicators] = await reader.ask('dailyIndicators', { days, allowList, withTags: true });
    return mispEvent(identity, feedDay!, indicators!);
  });
}
