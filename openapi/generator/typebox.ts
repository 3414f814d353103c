// Writes the published document as TypeBox schemas. It knows only the keywords that the contract uses.
import { FILTER_NAMES } from './parameters.js';
import { nameOfRef, type Node } from './source.js';

const SCALARS: Node = { string: 'String', integer: 'Integer', number: 'Number', boolean: 'Boolean', null: 'Null' };
const CHECKED = ['minimum', 'maximum', 'pattern', 'default', 'additionalProperties', 'x-ignore-case'];
const KNOWN = [...CHECKED, 'type', 'enum', 'items', 'properties', 'required', 'format', 'description', 'examples'];

const quote = JSON.stringify;
const optional = (code: string, isRequired: boolean): string => (isRequired ? code : `Type.Optional(${code})`);

function schemaCode(schema: Node, more: Node = {}): string {
  if (schema.$ref) return `${nameOfRef(schema)}Schema`;
  if (schema.additionalProperties?.$ref)
    return `Type.Record(Type.String(), ${schemaCode(schema.additionalProperties)})`;
  const unknown = Object.keys(schema).find((keyword) => !KNOWN.includes(keyword));
  if (unknown) throw new Error(`The generator does not know the keyword "${unknown}".`);
  const options = { ...Object.fromEntries(Object.entries(schema).filter(([key]) => CHECKED.includes(key))), ...more };
  const call = (builder: string, ...args: string[]): string =>
    `${builder}(${[...args, ...(Object.keys(options).length > 0 ? [quote(options)] : [])].join(', ')})`;

  if (schema.enum) return call('choice', quote(schema.enum));
  if (Array.isArray(schema.type)) return `Type.Unsafe<${schema.type.join(' | ')}>(${quote({ type: schema.type })})`;
  if (schema.type === 'array') return call('Type.Array', schemaCode(schema.items));
  if (schema.type !== 'object') return call(`Type.${SCALARS[schema.type]}`);
  const properties = Object.entries<Node>(schema.properties ?? {}).map(
    ([name, property]) => `${quote(name)}: ${optional(schemaCode(property), schema.required?.includes(name))}`,
  );
  return call('Type.Object', `{ ${properties.join(', ')} }`);
}

/** Each schema comes after those that it uses. */
function schemaDeclarations(schemas: Node): string[] {
  const declared = new Map<string, string>();
  function declare(name: string): void {
    for (const [, used] of quote(schemas[name]).matchAll(/\/schemas\/(\w+)"/g)) declare(used!);
    declared.set(name, `export const ${name}Schema = ${schemaCode(schemas[name])};`);
  }
  Object.keys(schemas).forEach(declare);
  return [...declared.values()];
}

/** A parameter with a default always has a value by the time that a handler sees it. */
function parameterCode({ name, schema, required, explode }: Node): string {
  const code = schemaCode(schema, explode === false ? { 'x-comma-separated': true } : {});
  return `${quote(name)}: ${optional(code, required || 'default' in schema)}`;
}

function parametersCode(parameters: Node[]): string {
  const hasAllFilters = FILTER_NAMES.every((name) => parameters.some((one) => one.$ref && nameOfRef(one) === name));
  const entries = parameters.map((parameter) => {
    if (!parameter.$ref) return parameterCode(parameter);
    const name = nameOfRef(parameter);
    if (FILTER_NAMES.includes(name)) return hasAllFilters ? '...FILTERS' : `${quote(name)}: FILTERS[${quote(name)}]`;
    return `...SHARED[${quote(name)}]`;
  });
  return `Type.Object({ ${[...new Set(entries)].join(', ')} })`;
}

function operationCode(path: string, operation: Node): string {
  const { operationId, parameters = [], responses, security = [], 'x-budget': budget } = operation;
  const access = { budget, basic: security.some((scheme: Node) => scheme.basic), needsAccept: '406' in responses };
  return `  ${operationId}: {
    path: ${quote(path)} as const,
    access: ${quote(access)} as const,
    params: ${parametersCode(parameters.filter((parameter: Node) => parameter.in === 'path'))},
    querystring: ${parametersCode(parameters.filter((parameter: Node) => parameter.in !== 'path'))},
    response: ${schemaCode(Object.values<Node>(responses['200'].content)[0]!.schema)},
  },`;
}

export function typeboxModule({ paths, components }: Node): string {
  const parameters = Object.entries<Node>(components.parameters);
  const filters = parameters.filter(([id]) => FILTER_NAMES.includes(id)).map(([, one]) => `  ${parameterCode(one)},\n`);
  // Two shared parameters may have one name, so each stands under its id.
  const shared = parameters
    .filter(([id]) => !FILTER_NAMES.includes(id))
    .map(([id, one]) => `  ${quote(id)}: { ${parameterCode(one)} },\n`);
  const operations = Object.entries<Node>(paths).map(([path, { get }]) => operationCode(path, get));
  return [
    `import { Type } from '@sinclair/typebox';\nimport { choice } from '../choice.js';`,
    schemaDeclarations(components.schemas).join('\n'),
    `const SHARED = {\n${shared.join('')}};`,
    `const FILTERS = {\n${filters.join('')}};`,
    `export const OPERATIONS = {\n${operations.join('\n')}\n};\n`,
  ].join('\n\n');
}
