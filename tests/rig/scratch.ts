import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { packageFile } from '../../src/support/packageFiles';

/** Inside the checkout, as the system's temporary folder may be memory and not a disk. Removed on exit. */
export function folderOnDisk(): string {
  mkdirSync(packageFile('.cache'), { recursive: true });
  const folder = mkdtempSync(packageFile('.cache', 'bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
