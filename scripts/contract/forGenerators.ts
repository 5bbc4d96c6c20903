import type { Contract, Schema } from '../../src/http/openApi';

/** Java's and Python's generated clients take any other answer for JSON, unless it is declared as a file. */
const FILE_TYPES = ['application/xml', 'text/csv', 'text/html'];

/** Spells the contract so that client generators, with their default settings, make of it what it means. */
export function suitGenerators({ paths, components }: Contract): void {
  for (const [name, { properties = {}, required }] of Object.entries(components.schemas)) {
    for (const [field, schema] of Object.entries(properties)) {
      const isOptional = !required?.includes(field);
      describeDefault(schema, isOptional);
      // Java clients send an unset list as [] unless it is nullable, and in a trace [] is a claim.
      if (name.startsWith('Trace') && isOptional && schema.type === 'array') schema.nullable = true;
    }
  }
  for (const { responses } of Object.values(paths).flatMap((methods) => Object.values(methods))) {
    for (const [type, { schema }] of Object.entries(responses[200]?.content ?? {})) {
      if (FILE_TYPES.includes(type)) schema.format = 'binary';
    }
  }
}

/** openapi-typescript makes a field with a `default` a required one. */
function describeDefault(schema: Schema, isOptional: boolean): void {
  if (schema.default === undefined) return;
  if (isOptional)
    schema.description = `${schema.description ?? ''} ${JSON.stringify(schema.default)} if left out.`.trim();
  delete schema.default;
}
