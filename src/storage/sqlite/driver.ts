import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { UserError } from '../../support/userError';

const DRIVER_FOLDER = path.dirname(require.resolve('better-sqlite3/package.json'));
const BINARY = path.join(DRIVER_FOLDER, 'build', 'Release', 'better_sqlite3.node');

/** better-sqlite3 is native code, which an install can leave unbuilt or unfit. This names the cure. */
export function checkDriver(nodeVersion = process.versions.node, binary = BINARY): void {
  if (abortsAtRandom(nodeVersion, binary)) {
    throw new UserError(
      `The SQLite driver was compiled for Node ${nodeVersion}, on which it aborts at random, as on all of 24.19 to 24.21.\n` +
        'Change to Node 22, 24.18 or 26, and install again.',
    );
  }
  try {
    new Sqlite(':memory:').close();
  } catch {
    throw new UserError(
      `The SQLite driver, better-sqlite3, is not built for this Node (${nodeVersion}). Build it:\n\n` +
        `  npm run install --prefix "${DRIVER_FOLDER}"\n\n` +
        'npm 12 leaves it unbuilt unless a global install is given --allow-scripts=better-sqlite3.',
    );
  }
}

/** https://github.com/nodejs/node/issues/65446: these versions' headers add a call that the prebuilt binary lacks. */
function abortsAtRandom(nodeVersion: string, binary: string): boolean {
  return (
    /^24\.(19|20|21)\./.test(nodeVersion) &&
    existsSync(binary) &&
    readFileSync(binary).includes('RemoveEnvironmentCleanupHook')
  );
}
