// Assembles the published document: complete, and free of the source's shorthand.
import { DIMENSIONS } from '../../domain/query/dimensions.js';
import { expandParameters, sharedParameters } from './parameters.js';
import { responsesOf, sharedResponses } from './responses.js';
import { DIMENSION_WORDS, expandSchemas } from './schemas.js';
import { fillIn, mapValues, merge, readSource, type Node } from './source.js';

const BEFORE_DIMENSIONS = ['api', 'parameters', 'schemas', 'paths/records', 'paths/trends'];
const AFTER_DIMENSIONS = ['paths/captures', 'paths/highlights', 'paths/bulk', 'paths/feeds', 'paths/service'];

function dimensionPaths(): Node[] {
  const template = readSource('paths/dimension');
  return DIMENSIONS.map((dimension) => {
    const Name = dimension.name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
    return fillIn(template, { ...dimension, ...DIMENSION_WORDS[dimension.name], Name });
  });
}

function expandOperation(path: string, operation: Node, schemas: Node): Node {
  const { operationId, tags, summary, description, security, parameters, 'x-budget': budget = 'other' } = operation;
  return {
    ...{ operationId, tags, summary, description, security },
    ...(security?.length !== 0 && { 'x-budget': budget }),
    parameters: parameters && expandParameters(parameters, schemas),
    responses: responsesOf(path, operation, schemas),
  };
}

/** Leaves out the schemas that were only parts of others. */
function withoutUnused(schemas: Node, users: Node): Node {
  const text = JSON.stringify([schemas, users]);
  return Object.fromEntries(Object.entries(schemas).filter(([name]) => text.includes(`/schemas/${name}"`)));
}

export function buildDocument(): Node {
  const parts = [...BEFORE_DIMENSIONS.map(readSource), ...dimensionPaths(), ...AFTER_DIMENSIONS.map(readSource)];
  const { components, paths: writtenPaths, ...frame } = parts.reduce(merge);
  const schemas = expandSchemas(components.schemas);
  const paths = mapValues(writtenPaths, ({ get }, path) => ({ get: expandOperation(path, get, schemas) }));
  const shared = { ...components, parameters: sharedParameters(components.parameters), responses: sharedResponses() };
  const document = { ...frame, paths, components: { ...shared, schemas: withoutUnused(schemas, [paths, shared]) } };
  return JSON.parse(JSON.stringify(document));
}
