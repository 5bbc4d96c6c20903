import Ajv, { type ValidateFunction } from 'ajv';
import { invalidFields } from '../services/problem';
import type { Contract, Operation, Parameter, Schema } from './openApi';
import { describeErrors } from './schemaErrors';

export type Check = (value: unknown) => void;

/** Holds requests to the published contract. tsoa's own validation lets wrong types through. */
export class RequestValidator {
  private readonly findsAll = newAjv(true);
  /** For bodies large enough to hold millions of faults. */
  private readonly findsFirst = newAjv(false);

  constructor(private readonly contract: Contract) {}

  body(operation: Operation): Check | undefined {
    const schema = operation.requestBody?.content['application/json']?.schema;
    return schema && this.check(schema, operation['x-max-body-bytes'] ? this.findsFirst : this.findsAll);
  }

  /** Checks an object of parameters by name, and refuses unknown ones: a mistyped `dryRun` must not delete. */
  parameters(parameters: readonly Parameter[]): Check {
    return this.check({
      type: 'object',
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    });
  }

  /** Compiles on first use, which keeps start-up short. */
  private check(schema: Schema, ajv = this.findsAll): Check {
    let validate: ValidateFunction | undefined;
    return (value) => {
      validate ??= ajv.compile(this.expanded(schema));
      if (validate(value)) return;
      const errors = describeErrors(validate.errors ?? []);
      // They hold on to the body.
      validate.errors = null;
      throw invalidFields(errors);
    };
  }

  private expanded({ $ref, ...schema }: Schema): Schema {
    if ($ref) return this.expanded(this.contract.components.schemas[$ref.split('/').at(-1) ?? ''] ?? {});
    // The operation's service judges such a list item by item.
    if (schema['x-judged-by-item']) return { ...schema, items: undefined };
    const { properties, items, allOf, type } = schema;
    return {
      ...schema,
      properties:
        properties && Object.fromEntries(Object.entries(properties).map(([name, of]) => [name, this.expanded(of)])),
      items: items && this.expanded(items),
      allOf: allOf?.map((part) => this.expanded(part)),
      // A lone surrogate would come back from the database garbled.
      wellFormed: type === 'string' || undefined,
    };
  }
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
