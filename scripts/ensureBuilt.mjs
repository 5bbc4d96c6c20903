// Installs and builds if, and only if, something has changed, so that `npm start` and `npm test` work
// in a fresh clone. Plain JavaScript, as it runs before any compiler is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const BUILD_INPUTS = ['src', 'prisma', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json', 'tsoa.json'];
const BUILD_STAMP = 'dist/.inputs';
/** npm writes this at the end of an install. */
const INSTALL_RECORD = 'node_modules/.package-lock.json';

/** @type {(command: string) => void} */
const run = (command) => {
  try {
    // Output goes to standard error, as `npm pack --json` owns standard output.
    execSync(command, { stdio: ['ignore', 2, 2], env: { ...process.env, REFEREE_INSTALLING: '1' } });
  } catch {
    process.exit(1);
  }
};

/** @type {(file: string) => string[]} */
const filesIn = (file) => {
  if (file === path.join('src', 'generated')) return [];
  return statSync(file).isDirectory() ? readdirSync(file).flatMap((name) => filesIn(path.join(file, name))) : [file];
};

/** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesOf = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

/** @type {() => boolean} */
const isInstalled = () => {
  if (!existsSync(INSTALL_RECORD)) return false;
  const installed = packagesOf(INSTALL_RECORD);
  return Object.entries(packagesOf('package-lock.json')).every(
    ([name, { version, optional }]) => name === '' || optional || installed[name]?.version === version,
  );
};

// The install below runs this script again, as `prepare`.
if (process.env.REFEREE_INSTALLING) process.exit(0);

const isPrepare = process.env.npm_lifecycle_event === 'prepare';
const install = [
  // These flags undo those that a surrounding `npm install --global` or `--omit=dev` hands down.
  'npm ci --include=dev --global=false --location=project --prefix . --dry-run=false',
  // The warnings are about packages of Prisma's and tsoa's own choosing.
  '--loglevel=error --no-fund --no-audit',
].join(' ');
if (isPrepare ? !existsSync('node_modules/typescript') : !isInstalled()) run(install);

const hash = createHash('sha256');
for (const file of BUILD_INPUTS.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
const inputs = hash.digest('hex');
if (!existsSync(BUILD_STAMP) || readFileSync(BUILD_STAMP, 'utf8') !== inputs || !existsSync('src/generated')) {
  run('npm run build --global=false --location=project --prefix .');
  writeFileSync(BUILD_STAMP, inputs);
}
