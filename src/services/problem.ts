import type { FieldError } from '../contract/problem';
import type { Refusal, RefusalCode } from '../rules/rulebook';
import { StorageUnavailable } from '../storage/database';

const STATUS_BY_CODE = {
  'malformed-json': 400,
  'malformed-request': 400,
  'bad-encoding': 400,
  'token-required': 401,
  'bad-token': 401,
  'not-your-turn': 403,
  forbidden: 403,
  'game-not-found': 404,
  'tournament-not-found': 404,
  'hand-in-not-found': 404,
  'assignment-not-found': 404,
  'student-not-found': 404,
  'attempt-not-found': 404,
  'decision-not-found': 404,
  'link-not-found': 404,
  'platform-not-found': 404,
  'no-sheet': 404,
  'no-course': 404,
  'hand-ins-off': 404,
  'source-not-kept': 404,
  'route-not-found': 404,
  'method-not-allowed': 405,
  'request-timeout': 408,
  'script-exhausted': 409,
  'stale-version': 409,
  'game-too-long': 409,
  'no-clock': 409,
  'not-graded': 409,
  'other-assignment': 409,
  'nothing-waiting': 409,
  'assignment-full': 409,
  'too-large': 413,
  'invalid-request': 422,
  'idempotency-key-reused': 422,
  'rate-limited': 429,
  'write-limited': 429,
  'internal-error': 500,
  'no-jdk': 501,
  'storage-unavailable': 503,
  busy: 503,
  'storage-full': 507,
} as const;

/** The status of every code that a game coins. */
const AGAINST_THE_RULES = 409;

export type ProblemCode = keyof typeof STATUS_BY_CODE;

/** A refusal that the caller is told about. */
export class Problem extends Error {
  readonly status: number;
  retryAfterSeconds?: number;

  constructor(
    readonly code: ProblemCode | RefusalCode,
    detail: string,
    readonly errors?: FieldError[],
    readonly choices?: readonly string[],
  ) {
    // Of an error that is thrown to another thread, only the message and the cause arrive.
    super(detail, { cause: { problem: code, errors, choices } });
    this.status = code in STATUS_BY_CODE ? STATUS_BY_CODE[code as ProblemCode] : AGAINST_THE_RULES;
  }

  static fromThread({ message, cause }: Error): Problem | undefined {
    const { problem, errors, choices } = (cause ?? {}) as { problem?: ProblemCode } & Pick<
      Problem,
      'errors' | 'choices'
    >;
    return problem && new Problem(problem, message, errors, choices);
  }
}

export function refusedByTheRules({ refused, detail, field }: Refusal): Problem {
  if (field === undefined) return new Problem(refused, detail);
  return new Problem('invalid-request', detail, [{ path: field, message: detail }]);
}

/** `message` continues a sentence that begins with the path. */
export function invalidField(path: string, message: string): Problem {
  return invalidFields([{ path, message }]);
}

export function invalidFields(errors: FieldError[]): Problem {
  return invalidRequest(errors, ({ path, message }) => `${path || 'The body'} ${message}.`);
}

/** For faults whose `message` is a whole sentence. */
export function refuseIfAny(faults: readonly (FieldError | undefined)[]): void {
  const errors = faults.filter((fault) => fault !== undefined);
  if (errors.length > 0) throw invalidRequest(errors, ({ message }) => message);
}

function invalidRequest(errors: FieldError[], sentenceOf: (error: FieldError) => string): Problem {
  const sentences = errors.slice(0, 3).map(sentenceOf);
  if (errors.length > sentences.length) sentences.push('See "errors" for more.');
  return new Problem('invalid-request', sentences.join(' '), errors);
}

export function busy(why: string): Problem {
  return new Problem('busy', `${why} Nothing was changed; send the request again in a moment.`);
}

export function keyReused(): Problem {
  return new Problem(
    'idempotency-key-reused',
    'This Idempotency-Key was used for a different request. Make a new key for each new request, and repeat one only to retry.',
  );
}

export function tooMuchForMemory(): Problem {
  return new Problem('too-large', 'The body holds more values than the service has memory for. Send it in parts.');
}

export function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StorageUnavailable) {
    return new Problem(
      'storage-unavailable',
      'The database is not available. Send the request again in a moment; with the same Idempotency-Key it cannot count twice.',
    );
  }
  return new Problem(
    'internal-error',
    "The service has a fault, which is not yours. The service's log has the details.",
  );
}
