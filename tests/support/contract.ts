import Ajv, { type ValidateFunction } from 'ajv';
import { contract, operations } from '../../src/http/openApi';

export { contract, operations };

// The published contract leaves answers open to new fields; here an undocumented field is a fault.
const closed = JSON.parse(JSON.stringify(contract.components), (_, value) =>
  value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
);
const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema({ components: closed }, 'contract');
const validators = new Map<string, ValidateFunction>();

export function schemaFaults(schema: object, value: unknown) {
  const source = JSON.stringify(schema).replaceAll('"#/', '"contract#/');
  if (!validators.has(source)) validators.set(source, ajv.compile(JSON.parse(source)));
  const validate = validators.get(source)!;
  return validate(value) ? undefined : ajv.errorsText(validate.errors);
}

/** Throws unless the contract allows this answer. What is no operation must get a problem document. */
export function assertInContract(method: string, url: string, answer: { status: number; type: string; body: unknown }) {
  const requested = url.split('?')[0]!.replace(/(.)\/$/, '$1');
  const operation = operations.find(
    ({ path, method: of }) => of === method && new RegExp(`^${path.replace(/{\w+}/g, '[^/]+')}$`).test(requested),
  );
  const problem = { 'application/problem+json': { schema: { $ref: '#/components/schemas/ProblemDocument' } } };
  const declared = operation ? operation.responses[answer.status] : { content: problem };
  const fail = (fault: string) => {
    throw new Error(
      `${method} ${url} answered ${answer.status} ${JSON.stringify(answer.body).slice(0, 500)}: ${fault}`,
    );
  };
  if (!declared) return fail('the status is not in the contract');
  if (!declared.content) return;
  const media = declared.content[answer.type as keyof typeof problem];
  if (!media) return fail(`the type ${answer.type} is not in the contract`);
  const faults = answer.type.endsWith('json') && schemaFaults(media.schema, answer.body);
  if (faults) fail(faults);
}
