export const MAX_SOURCE_BYTES = 2 ** 20;

export interface HandInFile {
  /** Relative to the hand-in, with forward slashes. */
  readonly path: string;
  readonly bytes: Buffer;
  readonly modified?: Date;
}
