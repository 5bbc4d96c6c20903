import type { Contract, Operation, Schema } from '../src/http/openApi';
import { PROBLEM_TYPE } from '../src/http/send';
import { addExamples } from './contract/examples';
import { suitGenerators } from './contract/forGenerators';

/** What many operations share, so that no controller has to repeat it. */
const SHARED_PARAMETERS: Record<string, { description: string; schema?: Schema }> = {
  id: { description: 'The `id` in the answer that created it.' },
  studentId: { description: 'The `id` in the list of students.' },
  since: {
    description: "A round's number: only those whose mark or feedback has changed since its marks were first fetched.",
  },
  'Idempotency-Key': {
    description:
      'Makes a retry safe: a repeated key gets the first answer and does nothing. To create a game, use 16 characters or more.',
    schema: { type: 'string', minLength: 1, maxLength: 255 },
  },
};

/** By the scope of its `@Security`, as Swagger UI shows the same padlock for all. */
const WHO_MAY_CALL: Record<string, string> = {
  admin: 'Needs the admin token.',
  course: 'Needs the admin token or the course key.',
  teacher: "Needs the admin token, or a teacher's link.",
  assistant: "Needs the admin token, or a teacher's or an assistant's link.",
  student: 'Needs the admin token, or a link to this assignment.',
};

function sharedErrors(path: string, operation: Operation): Record<string, string | false> {
  const hasBody = operation.requestBody !== undefined;
  const hasKey = operation.parameters.some((parameter) => parameter.name === 'Idempotency-Key');
  const stores = hasKey || '202' in operation.responses;
  return {
    400: hasBody && '`malformed-json` or `bad-encoding`: the body cannot be read.',
    401: operation.security.length > 0 && '`token-required` or `bad-token`.',
    404: path.includes('{id}') && `\`${/hand-in|assignment/.exec(path)?.[0] ?? 'game'}-not-found\`.`,
    413: hasBody && '`too-large`: the body is past the limit.',
    422: `\`invalid-request\`, with each fault in \`errors\`${hasKey ? ', or `idempotency-key-reused`' : ''}.`,
    429: `\`rate-limited\`${stores ? ' or `write-limited`' : ''}: wait for \`Retry-After\` seconds.`,
    503: '`storage-unavailable` or `busy`: try again after `Retry-After` seconds.',
    507: stores && '`storage-full`: the service has no room for anything new.',
  };
}

/** Adds to tsoa's output what its decorators cannot say once for all operations. */
export function finishContract(contract: Contract): Contract {
  const { schemas } = contract.components;
  const resolve = (schema: Schema): Schema => schemas[schema.$ref?.split('/').at(-1) ?? ''] ?? schema;
  const requestSchemas = new Set<Schema>();
  const markAsRequest = (schema: Schema | undefined): void => {
    if (!schema || requestSchemas.has(resolve(schema))) return;
    const { properties = {}, items, allOf = [] } = resolve(schema);
    requestSchemas.add(resolve(schema));
    [...Object.values(properties), items, ...allOf].forEach(markAsRequest);
  };

  for (const [path, methods] of Object.entries(contract.paths)) {
    for (const operation of Object.values(methods)) {
      operation.operationId = operation.operationId.replace(/^./, (initial) => initial.toLowerCase());
      for (const parameter of operation.parameters) Object.assign(parameter, SHARED_PARAMETERS[parameter.name]);
      addZipBody(operation);
      finishResponses(path, operation);
      moveScopes(operation);
      markAsRequest(operation.requestBody?.content['application/json']?.schema);
      for (const { content = {} } of [operation.requestBody ?? {}, ...Object.values(operation.responses)]) {
        for (const media of Object.values(content))
          media.example ??= media.examples ? undefined : resolve(media.schema).example;
      }
    }
  }

  for (const schema of Object.values(schemas)) {
    // Answers may gain fields in later releases, which must not break a generated client.
    if (!requestSchemas.has(schema)) delete schema.additionalProperties;
    // tsoa types an enum of numbers as floating point.
    if (schema.enum?.every(Number.isInteger)) schema.type = 'integer';
  }
  const finished = inReadingOrder(withPlainAliasesInlined(contract));
  suitGenerators(finished);
  addExamples(finished);
  return finished;
}

/** Generators would make a class of an alias such as Integer, and OpenAPI 3.0 ignores a description beside `$ref`. */
function withPlainAliasesInlined(contract: Contract): Contract {
  const { schemas } = contract.components;
  const isPlain = (schema: Schema): boolean =>
    !schema.enum && ['string', 'integer', 'number'].includes(schema.type ?? '');
  const text = JSON.stringify(contract, (_key, value: Schema | null) => {
    if (typeof value?.$ref !== 'string') return value;
    const { $ref, ...beside } = JSON.parse(JSON.stringify(value)) as Schema;
    const target = schemas[$ref?.split('/').at(-1) ?? ''] ?? {};
    if (isPlain(target)) return { ...target, ...beside };
    return Object.keys(beside).length > 0 ? { allOf: [{ $ref }], ...beside } : value;
  });
  const inlined = JSON.parse(text) as Contract;
  inlined.components.schemas = Object.fromEntries(
    Object.entries(inlined.components.schemas).filter(([, of]) => !isPlain(of)),
  );
  return inlined;
}

/** tsoa's order is that of the file system. */
function inReadingOrder(contract: Contract): Contract {
  const tags = contract.tags.map(({ name }) => name);
  const rank = (methods: Record<string, Operation>): number => tags.indexOf(Object.values(methods)[0]?.tags[0] ?? '');
  const { paths, components } = contract;
  contract.paths = Object.fromEntries(Object.entries(paths).sort(([, a], [, b]) => rank(a) - rank(b)));
  components.schemas = Object.fromEntries(Object.entries(components.schemas).sort(([a], [b]) => (a < b ? -1 : 1)));
  return contract;
}

/** tsoa gives an operation one kind of body, and calls a Buffer base 64. */
function addZipBody({ requestBody, responses, 'x-bare-body': bare = 'application/zip' }: Operation): void {
  const zip = { schema: { type: 'string', format: 'binary' } };
  if (requestBody?.content['multipart/form-data']) requestBody.content[bare] = zip;
  if (responses[200]?.content?.['application/zip']) responses[200].content['application/zip'] = zip;
}

function moveScopes(operation: Operation): void {
  const scopes = operation.security.flatMap((schemes) => Object.values(schemes).flatMap((list) => list.splice(0)));
  if (operation.security.length > 0) operation['x-scopes'] = scopes;
  const who = WHO_MAY_CALL[scopes[0] ?? ''];
  if (who) operation.description = `${operation.description ?? ''}\n\n${who}`.trim();
}

function finishResponses(path: string, operation: Operation): void {
  const { responses } = operation;
  for (const [status, description] of Object.entries(sharedErrors(path, operation))) {
    if (description) responses[status] ??= { description };
  }
  for (const [status, response] of Object.entries(responses)) {
    if (Number(status) >= 400) {
      response.content = { [PROBLEM_TYPE]: { schema: { $ref: '#/components/schemas/ProblemDocument' } } };
    } else if (status === '201' || status === '202') {
      response.headers = { Location: { description: 'Where to read it.', schema: { type: 'string' } } };
    }
  }
}
