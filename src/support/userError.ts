/** A fault that the person running the command can mend. It is printed as a sentence, with no stack. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
