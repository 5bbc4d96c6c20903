import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { PRIVATE_FILE } from './privateFiles';

/** Writes a private file, whole or not at all: a write that fails, as on a full disk, leaves the old file as it was. */
export function replaceFile(file: string, text: string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // Such as /dev/null or a pipe, which a rename would replace.
  if (old && !old.isFile()) return writeFileSync(file, text);
  const target = old ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.part`;
  try {
    writeFileSync(draft, text, { mode: PRIVATE_FILE });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
