// What the contract says about a field: as a property, as a value in a request, and as a simple filter.
import { FIELDS, parameterOf, type FieldName } from '../../domain/query/fields.js';
import { readSource, type Node } from './source.js';

const WORDS = readSource('fields');

export function typeOf(field: FieldName): Node {
  const { type, max = 0, choices } = FIELDS[field];
  if (type === 'integer') return { type, format: max > 2 ** 31 ? 'int64' : 'int32', minimum: 0, maximum: max };
  if (type === 'decimal') return { type: 'number', format: 'double' };
  return { type: 'string', ...(choices && { enum: choices }) };
}

export function propertyOf(field: FieldName): Node {
  const { description, example } = WORDS[field];
  return { ...typeOf(field), description, examples: [example] };
}

const requestedTypeOf = (field: FieldName): Node => ({
  ...typeOf(field),
  ...(FIELDS[field].choices && FIELDS[field].spelling && { 'x-ignore-case': true }),
});

export function pathParameter(name: string, field: FieldName): Node {
  const { description, example } = WORDS[field];
  return { name, in: 'path', required: true, description, schema: requestedTypeOf(field), example };
}

export function valueParameter(name: string, field: FieldName): Node {
  const description = `Gives only the item of this value, such as \`${WORDS[field].example}\`.`;
  return { name, description, schema: requestedTypeOf(field) };
}

export function simpleFilter(field: FieldName): Node {
  const { description, matching, example } = WORDS[field];
  const sentences = [
    description,
    matching,
    FIELDS[field].type === 'address' && 'Takes a CIDR range too.',
    FIELDS[field].spelling && 'Ignores letter case.',
    `For example, \`${example}\`.`,
  ];
  return {
    name: parameterOf(field),
    description: sentences.filter(Boolean).join(' '),
    explode: true,
    schema: { type: 'array', items: requestedTypeOf(field) },
  };
}
