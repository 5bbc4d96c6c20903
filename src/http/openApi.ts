import { readFileSync } from 'node:fs';
import { packageFile } from '../support/packageFiles';

// The parts of OpenAPI 3.0 that this project reads.

export interface Schema {
  $ref?: string;
  type?: string;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: boolean;
  items?: Schema;
  maxItems?: number;
  allOf?: Schema[];
  description?: string;
  example?: unknown;
  [keyword: string]: unknown;
}

export interface Parameter {
  in: string;
  name: string;
  required: boolean;
  schema: Schema;
}

export type Content = Record<string, { schema: Schema; example?: unknown; examples?: object }>;

export interface Operation {
  operationId: string;
  description?: string;
  tags: string[];
  parameters: Parameter[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { description: string; content?: Content; headers?: object }>;
  security: Record<string, string[]>[];
  /** The scopes of its `@Security`, which OpenAPI 3.0 allows in `security` only for OAuth. */
  'x-scopes'?: string[];
  'x-max-body-bytes'?: number;
  /** The type of an upload that is sent without a form; a zip if absent. */
  'x-bare-body'?: string;
  /** The controller gets the checked body as JSON text, since copying its values between threads would be slow. */
  'x-body-as-text'?: boolean;
  /** Served however busy the service is, so that a monitor can tell busy from broken. */
  'x-monitors'?: boolean;
  /** The operation may wait for events, and is bounded with the streams. */
  'x-waits'?: boolean;
}

export interface Contract {
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export type RoutedOperation = Operation & { path: string; method: 'get' | 'post' | 'put' | 'delete' };

export const contract = JSON.parse(readFileSync(packageFile('openapi', 'openapi.json'), 'utf8')) as Contract;

export const operations = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method }) as RoutedOperation),
);

export function resolved(schema: Schema): Schema {
  return contract.components.schemas[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
}

export function jsonSchemaOf({ requestBody }: Operation): Schema | undefined {
  return requestBody?.content['application/json']?.schema;
}
