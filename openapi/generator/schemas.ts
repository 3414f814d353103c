// Turns the source's schemas into plain ones, and adds those that follow from the tables in domain/.
import {
  DIMENSIONS,
  DIMENSION_FIELDS,
  dimensionOf,
  PROFILES,
  SHARED_FIELDS,
  type DimensionField,
} from '../../domain/query/dimensions.js';
import { FIELDS, type FieldName } from '../../domain/query/fields.js';
import { INCLUDES, SESSION_COUNTS } from '../../domain/records.js';
import { propertyOf, typeOf } from './fields.js';
import { mapValues, merge, nameOfRef, readSource, ref, type Node } from './source.js';

export const DIMENSION_WORDS = readSource('dimensions');

function objectOf<Field extends FieldName>(fields: readonly Field[], describe: (field: Field) => Node): Node {
  return { type: 'object', properties: Object.fromEntries(fields.map((field) => [field, describe(field)])) };
}

const included = (field: FieldName): Node => ({
  type: 'array',
  description: 'With `include`.',
  items: FIELDS[field].type === 'integer' ? typeOf(field) : { type: 'string' },
});

/** `include=malware_filename` adds to each file, and so not to the session. */
const INCLUDED_ARRAYS = DIMENSION_FIELDS.filter((field) => field !== 'malware_filename');

const listOf = (field: DimensionField): Node => ({
  type: 'array',
  items: ref('schemas', DIMENSION_WORDS[dimensionOf(field).name].item),
});

function tableSchemas(sessionFields: FieldName[]): Node {
  const items = DIMENSIONS.map(({ name, field }) => {
    const { item, noun, extra = [] } = DIMENSION_WORDS[name];
    return [
      item,
      {
        description: `The sessions of one ${noun}.`,
        'x-fields': [field],
        allOf: ['AnyKey', 'ItemCounts', extra].flat(),
      },
    ];
  });
  return {
    ...Object.fromEntries(items),
    DimensionName: { type: 'string', enum: DIMENSIONS.map(({ name }) => name) },
    Include: { type: 'string', enum: INCLUDES },
    AnyKey: objectOf(DIMENSION_FIELDS, typeOf),
    IncludedFields: objectOf(
      INCLUDED_ARRAYS.filter((field) => !sessionFields.includes(field)),
      included,
    ),
    IncludedInEvent: objectOf(INCLUDED_ARRAYS, included),
    IncludedCounts: objectOf(SESSION_COUNTS, (field) => ({ ...typeOf(field), description: 'With `include`.' })),
    TopLists: {
      description: 'Each list that was asked for, under its key field.',
      ...objectOf(DIMENSION_FIELDS, listOf),
    },
    SharedValues: {
      description: 'The values that both addresses have, under their key fields.',
      ...objectOf(SHARED_FIELDS, () => ({ type: 'array', items: { type: 'string' } })),
    },
  };
}

function topOf(profiled: keyof typeof PROFILES): Node {
  const related = PROFILES[profiled];
  const description = 'The ten largest items of each related dimension.';
  return { required: ['top'], properties: { top: { description, ...objectOf(related, listOf), required: related } } };
}

export function expandSchemas(source: Node): Node {
  const all: Node = { ...source, ...tableSchemas(source.SessionFields['x-fields']) };
  function flatten({ allOf = [], 'x-fields': fields, 'x-top': profiled, ...own }: Node): Node {
    const parts = [
      fields && { ...objectOf(fields, propertyOf), required: fields },
      ...allOf.map((name: string) => flatten(all[name])),
      own,
      profiled && topOf(profiled),
    ];
    return parts.filter(Boolean).reduce(merge);
  }
  return mapValues(all, flatten);
}

/** What an answer looks like when nothing optional was asked for. */
export function exampleOf(schema: Node, schemas: Node): unknown {
  if (schema.$ref) return exampleOf(schemas[nameOfRef(schema)], schemas);
  if (schema.examples ?? schema.enum) return (schema.examples ?? schema.enum)[0];
  if (schema.items) return [exampleOf(schema.items, schemas)];
  const required = Object.entries<Node>(schema.properties ?? {}).filter(([name]) => schema.required?.includes(name));
  if (schema.properties && !schema.required) return {};
  return schema.required && mapValues(Object.fromEntries(required), (property) => exampleOf(property, schemas));
}
