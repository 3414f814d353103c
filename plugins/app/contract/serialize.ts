// Writes JSON through the contract's schemas, in pieces small enough to pause between.
import type { TSchema } from '@sinclair/typebox';
import fastJson from 'fast-json-stringify';

type Fields = Record<string, unknown>;
export type Serializer = (value: unknown) => string;

/** The most characters of one text that are escaped in one go. */
export const SLICE_LENGTH = 2 ** 18;

// Compiled when first used, so that start-up is quick.
const serializers = new WeakMap<TSchema, Serializer>();
const frames = new WeakMap<TSchema, TSchema>();

export function serializerOf(schema: TSchema): Serializer {
  if (!serializers.has(schema)) serializers.set(schema, fastJson(schema as object));
  return serializers.get(schema)!;
}

function longField(fields: Fields): string | undefined {
  for (const name in fields) {
    const value = fields[name];
    if (typeof value === 'string' && value.length > SLICE_LENGTH) return name;
  }
  return undefined;
}

/** Cuts between characters, never between the two halves of one. */
export function* slicesOf(text: string): Generator<string> {
  for (let start = 0, end: number; start < text.length; start = end) {
    end = start + SLICE_LENGTH;
    if (text.codePointAt(end - 1)! > 0xffff) end += 1;
    yield text.slice(start, end);
  }
}

function* withLongText(serialize: Serializer, record: Fields, name: string): Generator<string> {
  const session = record.sessions as Fields | undefined;
  const json = serialize(session ? { ...record, sessions: { ...session, [name]: '' } } : { ...record, [name]: '' });
  const gap = json.indexOf(`"${name}":""`) + `"${name}":"`.length;
  yield json.slice(0, gap);
  for (const slice of slicesOf((session ?? record)[name] as string)) yield JSON.stringify(slice).slice(1, -1);
  yield json.slice(gap);
}

/** The records' JSON, with `separator` between them. A session's commands can run to many megabytes. */
export function* recordPieces(schema: TSchema, records: Iterable<object>, separator: string): Generator<string> {
  const serialize = serializerOf(schema);
  let text = '';
  let before = '';
  for (const record of records as Iterable<Fields>) {
    text += before;
    before = separator;
    const name = longField((record.sessions as Fields | undefined) ?? record);
    if (name === undefined) text += serialize(record);
    if (name === undefined && text.length < SLICE_LENGTH) continue;
    yield text;
    text = '';
    if (name !== undefined) yield* withLongText(serialize, record, name);
  }
  yield text;
}

/** An envelope's schema with a null where its data goes. */
function frameOf(envelope: TSchema): TSchema {
  if (!frames.has(envelope)) {
    frames.set(envelope, { ...envelope, properties: { ...envelope.properties, data: { type: 'null' } } });
  }
  return frames.get(envelope)!;
}

export function* envelopePieces(envelope: TSchema, body: { data: object }): Generator<string> {
  const [before, after] = serializerOf(frameOf(envelope))({ ...body, data: null }).split('"data":null');
  const { data } = envelope.properties;
  const isList = data.type === 'array';
  yield `${before}"data":${isList ? '[' : ''}`;
  yield* isList ? recordPieces(data.items, body.data as Iterable<object>, ',') : recordPieces(data, [body.data], '');
  yield `${isList ? ']' : ''}${after}`;
}
