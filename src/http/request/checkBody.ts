// Runs on the request thread for a small body, and on a thread of its own for any other.
import { refuseBadEntries, refuseBadStrategies } from '../../services/pigStrategyShapes';
import { invalidField, tooMuchForMemory, type Problem } from '../../services/problem';
import { fitsInHeap, overlongList } from '../../support/jsonWeight';
import { jsonSchemaOf, operations, resolved, type Operation, type Schema } from '../openApi';
import { decodeBody, parseJson } from './parseBody';
import { validatorOf } from './requestValidator';
import { dropUnsetLists } from './unsetLists';

export interface RawBody {
  readonly operationId: string;
  readonly bytes: Uint8Array;
  readonly contentType: string | undefined;
}

/** What a schema cannot say of a body's shape. */
const FURTHER_CHECKS: Record<string, (body: never) => void> = {
  evaluateStrategy: refuseBadStrategies,
  newTournament: refuseBadEntries,
};

const EMPTY_LIST = /\[\s*]/;

const readers = new Map(operations.map((operation) => [operation.operationId, readerOf(operation)]));

/** The body as the operation's controller takes it. */
export function checkBody({ operationId, bytes, contentType }: RawBody): unknown {
  const text =
    bytes.length > 0 ? decodeBody(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), contentType) : '';
  return readers.get(operationId)?.(text.trim() === '' ? '{}' : text);
}

function readerOf(operation: Operation): (text: string) => unknown {
  const schema = resolved(jsonSchemaOf(operation) ?? {});
  const validate = validatorOf(schema, { firstFaultOnly: 'x-max-body-bytes' in operation });
  return (text) => {
    if (!fitsInHeap(text)) throw tooManyValues(text, schema);
    const parsed = parseJson(text);
    // Generated Java clients send null for a body that was left out.
    const body = parsed === null && !operation.requestBody?.required ? {} : parsed;
    if (!operation['x-body-as-text'] && EMPTY_LIST.test(text)) dropUnsetLists(body, schema);
    validate(body);
    FURTHER_CHECKS[operation.operationId]?.(body as never);
    return operation['x-body-as-text'] ? text : body;
  };
}

function tooManyValues(text: string, { properties = {} }: Schema): Problem {
  const mostOf = (field: string): number => properties[field]?.maxItems ?? Infinity;
  const field = overlongList(text, mostOf);
  return field === undefined ? tooMuchForMemory() : invalidField(field, `must have at most ${mostOf(field)} items`);
}
