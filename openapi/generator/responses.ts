// Gives an operation its envelope, examples, headers and errors.
import { exampleOf } from './schemas.js';
import { mapValues, readSource, ref, type Node } from './source.js';

const ERRORS = readSource('errors');
const RATE_LIMIT_HEADERS = ['X-RateLimit-Limit', 'X-RateLimit-Remaining', 'X-RateLimit-Reset'];
const CSV = {
  'text/csv': { schema: { type: 'string', description: 'With `format=csv`: a row of field names, then the rows.' } },
};

const headersOf = (names: string[]): Node => Object.fromEntries(names.map((name) => [name, ref('headers', name)]));

export function sharedResponses(): Node {
  const errors = Object.values(ERRORS).map(({ name, description, message, headers = [] }) => {
    const json = { schema: ref('schemas', 'Error'), example: { status: 'error', message } };
    const allHeaders = headersOf([...RATE_LIMIT_HEADERS, ...headers]);
    return [name, { description, headers: allHeaders, content: { 'application/json': json } }];
  });
  const description = 'The answer still has the ETag that `If-None-Match` gave.';
  return {
    NotModified: { description, headers: headersOf([...RATE_LIMIT_HEADERS, 'ETag']) },
    ...Object.fromEntries(errors),
  };
}

/**
 * Describes a JSON answer, and adds its envelope to `schemas`, so that generated clients have a name for it. CSV is
 * mentioned only in the `format` parameter. As a second media type, it would give every generated client's answer the
 * type "object or text".
 */
function enveloped({ description, name, one, list, pagination }: Node, schemas: Node): Node {
  const properties = {
    status: { type: 'string', enum: ['success'] },
    data: one ? ref('schemas', one) : { type: 'array', items: ref('schemas', list) },
    ...(pagination && { pagination: ref('schemas', pagination) }),
  };
  const envelope = `${name ?? one ?? `${list}List`}Response`;
  schemas[envelope] = { type: 'object', required: Object.keys(properties), properties };
  const content = { 'application/json': { schema: ref('schemas', envelope) } };
  return { description, headers: headersOf(['X-Data-Version']), content };
}

function exported(line: string): Node {
  return {
    description: 'The file. The schema describes each line of NDJSON.',
    headers: headersOf(['X-Total-Records', 'X-Data-Version']),
    content: { 'application/x-ndjson': { schema: ref('schemas', line) }, ...CSV },
  };
}

export function responsesOf(path: string, operation: Node, schemas: Node): Node {
  const { 'x-answer': answer, 'x-export': line, 'x-any-accept': anyAccept, security, responses } = operation;
  const success = answer ? enveloped(answer, schemas) : line ? exported(line) : responses['200'];
  const keyed = security?.length !== 0;
  const tagged = !line && !operation['x-no-etag'];
  const applies: Node = {
    401: keyed,
    403: operation['x-needs-payloads'] ?? false,
    404: path.includes('{'),
    406: !anyAccept,
    429: keyed,
  };
  const errors = Object.entries(ERRORS).filter(([status]) => applies[status] ?? true);
  return {
    200: {
      description: success.description,
      headers: {
        ...headersOf([...(keyed ? RATE_LIMIT_HEADERS : []), ...(tagged ? ['ETag'] : [])]),
        ...success.headers,
      },
      content: mapValues(success.content, (media) => ({ example: exampleOf(media.schema, schemas), ...media })),
    },
    ...(tagged && { 304: ref('responses', 'NotModified') }),
    ...Object.fromEntries(errors.map(([status, { name }]) => [status, ref('responses', name)])),
  };
}
