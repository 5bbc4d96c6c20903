// Installs the product outside the checkout, from `npm pack` and from a git URL, and plays a game on each.
// The git install takes what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { startProcess } from '../tests/rig/serverProcess';
import type { PigGameView } from '../src/contract/pig';
import { packageFile } from '../src/support/packageFiles';

/** Without the settings that `npm run` hands down, which would point npm back at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name)),
);

function npm(cwd: string, ...args: string[]): void {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, stdio: 'inherit' });
}

async function installAndPlay(source: string, project: string): Promise<void> {
  mkdirSync(project);
  writeFileSync(path.join(project, 'package.json'), '{"private": true}');
  npm(project, 'install', source);

  const referee = path.join(project, 'node_modules', '.bin', 'referee');
  const server = await startProcess([
    referee,
    'serve',
    '--port',
    '0',
    '--database-url',
    path.join(project, 'referee.db'),
  ]);
  const post = async (route: string, body: object = {}): Promise<PigGameView> => {
    const response = await fetch(`${server.url}/v1/pig-games${route}`, { method: 'POST', body: JSON.stringify(body) });
    assert(response.ok, `${route} answered ${response.status}`);
    return (await response.json()) as PigGameView;
  };
  // The optimal bot needs the worker threads' file too.
  let game = await post('', { players: [{ name: 'Åsa' }, { name: 'Bot', bot: 'optimal' }], seed: 1 });
  while (game.status === 'playing') game = await post(`/${game.id}/${game.pot < 20 ? 'roll' : 'hold'}`);
  for (const page of ['/', '/docs/swagger-ui-bundle.js', '/openapi.json', '/java/Referee.java']) {
    assert.equal((await fetch(server.url + page)).status, 200, page);
  }
  const trace = await (await fetch(`${server.url}/v1/games/${game.id}/trace`)).text();
  execFileSync(referee, ['check'], { input: trace });
  assert.equal(await server.stop(), 0);
  console.log(`Installed from ${source}: ${game.events.at(-1)?.text}`);
}

async function main(): Promise<void> {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'referee-install-'));
  try {
    npm(packageFile(), 'pack', '--pack-destination', folder);
    await installAndPlay(path.join(folder, readdirSync(folder)[0] ?? ''), path.join(folder, 'from-package'));
    await installAndPlay(`git+${pathToFileURL(packageFile()).href}`, path.join(folder, 'from-git'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

void main();
