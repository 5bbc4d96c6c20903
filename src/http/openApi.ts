import { readFileSync } from 'node:fs';
import { packageFile } from '../support/packageFiles';

// The parts of OpenAPI 3.0 that this project reads.

export interface Schema {
  $ref?: string;
  type?: string;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  additionalProperties?: boolean;
  items?: Schema;
  allOf?: Schema[];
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
  tags: string[];
  parameters: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content; headers?: object }>;
  security: object[];
  'x-max-body-bytes'?: number;
  /** The operation may wait for events, and is bounded with the streams. */
  'x-waits'?: boolean;
}

export interface Contract {
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export function readContract(): Contract {
  return JSON.parse(readFileSync(packageFile('openapi', 'openapi.json'), 'utf8')) as Contract;
}
