import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../src/support/packageFiles';

/**
 * Builds an earlier release from git, once, and returns its command's file. Lying inside this checkout, it finds
 * the same packages as today's code, so a difference between the two is one of ours.
 */
export function builtRelease(commit: string): string {
  const cwd = packageFile('.cache', `release-${commit}`);
  const stamp = path.join(cwd, '.built');
  if (!existsSync(stamp)) {
    console.log(`Building ${commit}, which needs this repository's history.`);
    rmSync(cwd, { recursive: true, force: true });
    mkdirSync(cwd, { recursive: true });
    const input = execFileSync('git', ['archive', commit], { cwd: packageFile(), maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x'], { cwd, input });
    for (const script of ['scripts/generate.ts', 'scripts/build.ts']) {
      execFileSync(process.execPath, ['--import', 'tsx', script], { cwd, stdio: 'inherit' });
    }
    writeFileSync(stamp, '');
  }
  return path.join(cwd, 'dist', 'cli', 'main.js');
}
