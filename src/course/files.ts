import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { createPrivateFolder } from '../support/privateFiles';
import { replaceFile } from '../support/replaceFile';
import { messageOf, UserError } from '../support/userError';

const MAX_MEGABYTES = 20;

/** A rubric, a gradebook or the overrides. */
export function readUsersFile(file: string): Buffer {
  try {
    if (statSync(file).size <= MAX_MEGABYTES * 2 ** 20) return readFileSync(file);
  } catch (error) {
    const absent = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UserError(absent ? `There is no file ${file}.` : `Cannot read ${file}: ${messageOf(error)}`);
  }
  throw new UserError(`${file} is larger than ${MAX_MEGABYTES} MB.`);
}

export function writeError(file: string, cause: unknown): UserError {
  const isLocked = ['EBUSY', 'EPERM'].includes((cause as NodeJS.ErrnoException).code ?? '');
  return new UserError(`Could not write ${file}: ${messageOf(cause)}${isLocked ? '. Is it open in Excel?' : ''}`);
}

/** Whole or not at all, so that a stopped run leaves no half of a gradebook. */
export function writeWhole(file: string, text: string): void {
  try {
    createPrivateFolder(path.dirname(file));
    replaceFile(file, text);
  } catch (error) {
    throw writeError(file, error);
  }
}

export function writeJson(file: string, value: unknown): void {
  writeWhole(file, JSON.stringify(value));
}

/** What `writeJson` wrote, if it is still there. */
export function readJson<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    return undefined;
  }
}
