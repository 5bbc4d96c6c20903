import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

export function installPeer(): void {
  if (!existsSync(path.join(__dirname, 'node_modules')))
    execSync('npm ci --ignore-scripts', { cwd: __dirname, stdio: 'inherit' });
}

/** The peer's packages are there only once the benchmark has run, so they cannot be imported with their types. */
export function fromPeer<Module>(name: string): Module {
  return createRequire(__filename)(name) as Module;
}
