// Expands the shorthand for parameters, which source/paths/records.yaml explains.
import { FIELD_NAMES, isFieldName, parameterOf } from '../../domain/query/fields.js';
import { pathParameter, simpleFilter, valueParameter } from './fields.js';
import { mapValues, ref, type Node } from './source.js';

export const FILTER_NAMES = FIELD_NAMES.map(parameterOf);

/** These came in release 3. They go after an operation's other parameters, whose order generated clients depend on. */
const LATER_FILTERS = FILTER_NAMES.slice(FILTER_NAMES.indexOf('malware-kind'));

const inQuery = (parameter: Node): Node => ({ name: parameter.name, in: 'query', ...parameter });

export function sharedParameters(source: Node): Node {
  const filters = Object.fromEntries(FIELD_NAMES.map((field) => [parameterOf(field), simpleFilter(field)]));
  return mapValues({ ...source, ...filters }, (parameter, name) => inQuery({ name, ...parameter }));
}

function sortParameter(sorted: string[], schemas: Node): Node {
  const isFigure = (name: string): boolean => name in schemas.ItemCounts.properties;
  const fields = sorted
    .flatMap((schema) => Object.keys(schemas[schema].properties))
    .filter((name) => isFieldName(name) || isFigure(name));
  // An item's choices are listed in this order: its own field, its figures, then the fields that `by` can add.
  const names = fields.some(isFigure) ? [...new Set([fields[0]!, ...fields.filter(isFigure), ...fields])] : fields;
  const description = names.includes('numberAttacks')
    ? 'An item field, after `-` for descending, such as `-numberAttacks`. Sorting by a metric adds that metric.'
    : 'A field, after `-` for descending, such as `-timestamp`. Ties are in id order.';
  return { name: 'sort', description, schema: { type: 'string', enum: names.flatMap((name) => [name, `-${name}`]) } };
}

export function expandParameters(written: (string | Node)[], schemas: Node): Node[] {
  const all = written.flat();
  // A field that the path names is not offered as a simple filter too, since an operation may have each name only once.
  const inPath = all.map((parameter) => (parameter as Node)['x-path']);
  function expand(parameter: string | Node): Node | Node[] {
    if (parameter === '') return [];
    if (parameter === 'FILTERS')
      return FILTER_NAMES.filter((name) => !inPath.includes(name) && !LATER_FILTERS.includes(name)).map((name) =>
        ref('parameters', name),
      );
    if (typeof parameter === 'string') return ref('parameters', parameter);
    const { 'x-path': segment, 'x-query': name, 'x-field': field, 'x-sort': sorted } = parameter;
    if (segment) return pathParameter(segment, field);
    // On /protocols and /sensors, the simple filter of the same name does the job.
    if (name) return FILTER_NAMES.includes(name) ? [] : inQuery(valueParameter(name, field));
    if (!sorted) return inQuery(parameter);
    return inQuery(sortParameter(sorted, schemas));
  }
  return [...all, ...(all.includes('FILTERS') ? LATER_FILTERS : [])].flatMap(expand);
}
