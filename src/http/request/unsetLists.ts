import { resolved, type Schema } from '../openApi';

/** Generated Java clients send [] for an optional list that was never set. */
export function dropUnsetLists(value: unknown, reference: Schema): void {
  if (typeof value !== 'object' || value === null) return;
  const { properties = {}, required = [], items, maxItems = 0, allOf = [] } = resolved(reference);
  for (const part of allOf) dropUnsetLists(value, part);
  if (items && Array.isArray(value) && value.length <= maxItems) for (const item of value) dropUnsetLists(item, items);
  for (const [name, schema] of Object.entries(properties)) {
    const given = (value as Record<string, unknown>)[name];
    const isUnset = schema.type === 'array' && Array.isArray(given) && given.length === 0 && !required.includes(name);
    if (isUnset) Reflect.deleteProperty(value, name);
    else dropUnsetLists(given, schema);
  }
}
