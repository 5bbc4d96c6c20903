import Ajv, { type ValidateFunction } from 'ajv';
import { invalidFields } from '../../services/problem';
import { resolved, type Parameter, type Schema } from '../openApi';
import { describeErrors } from './schemaErrors';

/** Throws `invalid-request`. */
export type Validator = (value: unknown) => void;

const findsAll = newAjv(true);
/** For bodies large enough to hold millions of faults. */
const findsFirst = newAjv(false);

/** Compiles on first use, which keeps start-up short. */
export function validatorOf(schema: Schema, { firstFaultOnly = false } = {}): Validator {
  let validate: ValidateFunction | undefined;
  return (value) => {
    validate ??= (firstFaultOnly ? findsFirst : findsAll).compile(forAjv(schema));
    if (validate(value)) return;
    const errors = describeErrors(validate.errors ?? []);
    // They hold on to the body.
    validate.errors = null;
    throw invalidFields(errors);
  };
}

/** Checks an object of parameters by name, and refuses unknown ones: a mistyped `dryRun` must not delete. */
export function parameterValidator(parameters: readonly Parameter[]): Validator {
  return validatorOf({
    type: 'object',
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  });
}

function forAjv(reference: Schema): Schema {
  const { items, ...schema } = resolved(reference);
  const { properties, allOf, type, maxItems = Number.MAX_SAFE_INTEGER } = schema;
  return {
    ...schema,
    properties: properties && Object.fromEntries(Object.entries(properties).map(([name, of]) => [name, forAjv(of)])),
    allOf: allOf?.map(forAjv),
    // The items of a list that is too long are not looked at.
    ...(items && !schema['x-judged-by-item'] && { if: { maxItems }, then: { items: forAjv(items) } }),
    // A lone surrogate would come back from the database garbled.
    wellFormed: type === 'string' || undefined,
  };
}

function newAjv(allErrors: boolean): Ajv {
  const ajv = new Ajv({
    allErrors,
    verbose: true,
    strictSchema: false,
    validateFormats: false,
    meta: false,
    validateSchema: false,
  });
  return ajv.addKeyword({
    keyword: 'wellFormed',
    type: 'string',
    validate: (_: true, text: string) => text.isWellFormed(),
  });
}
