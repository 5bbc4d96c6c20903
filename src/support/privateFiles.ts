import { chmodSync, mkdirSync, statSync } from 'node:fs';

/** The mode of every file that holds students' names, code or marks. Windows gives it its folder's rights instead. */
export const PRIVATE_FILE = 0o600;

const OWNER_ONLY = 0o700;

/** A folder that is already there is the user's, and keeps its rights. */
export function createPrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
}

/** Takes away everyone else's rights to a file or folder, if it is there. */
export function makePrivate(file: string): void {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  try {
    if (mode & 0o077) chmodSync(file, mode & OWNER_ONLY);
  } catch {
    // It is another user's to decide, or on a disk without rights, such as a memory stick.
  }
}
