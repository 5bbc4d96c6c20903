/** One fault in a request. */
export interface FieldError {
  /** The field or parameter, such as `players[1].name`. */
  path: string;
  message: string;
}

/** An RFC 9457 problem document. A refused request has changed nothing. */
export interface ProblemDocument {
  type: string;
  title: string;
  /** @isInt */
  status: number;
  /** Stable, so branch on this. Later releases may add codes. */
  code: string;
  /** What went wrong and what to do about it, for people. */
  detail: string;
  /** With `invalid-request`: each fault found. */
  errors?: FieldError[];
  /** With `invalid-request`, where a sheet or a download has several assignments: their names. */
  choices?: readonly string[];
}
