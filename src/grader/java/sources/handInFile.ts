export const MAX_SOURCE_BYTES = 2 ** 20;
export const MAX_SOURCE_FILES = 1000;
export const MAX_TOTAL_SOURCE_BYTES = 8 * 2 ** 20;

export interface HandInFile {
  /** Relative to the hand-in, with forward slashes. */
  readonly path: string;
  readonly bytes: Buffer;
  readonly modified?: Date;
}
