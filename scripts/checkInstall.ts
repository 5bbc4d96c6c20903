// Installs the product outside the checkout, with the manual's own commands, and plays a game on each install.
// The git install takes what is committed.
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { startProcess } from '../tests/rig/serverProcess';
import type { PigGameView } from '../src/contract/pig';
import { packageFile, packageVersion } from '../src/support/packageFiles';

const folder = mkdtempSync(path.join(os.tmpdir(), 'referee-install-'));
const TARBALL = path.join(folder, `tabletop-referee-${packageVersion()}.tgz`);

/** Without the settings that `npm run` hands down, which would point npm back at the checkout. */
const env: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(config_(local_)?prefix|package|lifecycle)/.test(name)),
  ),
  npm_config_loglevel: 'error',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

function run(command: string, cwd = folder, settings: NodeJS.ProcessEnv = {}): void {
  execSync(command, { cwd, env: { ...env, ...settings }, stdio: 'pipe' });
}

/** Returns the folder of the installed commands. */
function installInProject(name: string, source: string): string {
  const project = path.join(folder, name);
  mkdirSync(project);
  writeFileSync(path.join(project, 'package.json'), '{"private": true, "allowScripts": {"better-sqlite3": true}}');
  run(`npm install "${source}"`, project);
  return path.join(project, 'node_modules', '.bin');
}

function documented(source: string): string {
  const lines = readFileSync(packageFile('docs', 'operators', 'deployment.md'), 'utf8').split('\n');
  const command = lines.find((line) => line.startsWith('npm install --global') && line.includes(source));
  assert(command, `The manual has no command that installs from ${source}.`);
  return command.replace('file:///path/to/checkout', pathToFileURL(packageFile()).href);
}

function curedByItsOwnAdvice(commands: string): string {
  const serve = ['serve', '--port', '0', '--database-url', path.join(commands, 'referee.db')];
  const { status, stderr } = spawnSync(path.join(commands, 'referee'), serve, { encoding: 'utf8', timeout: 60_000 });
  const cure = /^ {2}npm .*/m.exec(stderr)?.[0];
  assert(status === 2 && cure, `An unbuilt driver was not explained: ${stderr}`);
  run(cure);
  return commands;
}

async function play(how: string, commands: string): Promise<void> {
  const referee = path.join(commands, 'referee');
  const server = await startProcess([
    referee,
    'serve',
    '--port',
    '0',
    '--database-url',
    path.join(commands, 'referee.db'),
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
  console.log(`Installed ${how}: ${game.events.at(-1)?.text}`);
}

async function main(): Promise<void> {
  try {
    run(`npm pack --pack-destination "${folder}"`, packageFile());
    await play('in a project', installInProject('project', TARBALL));

    // npm 12 runs no install script and fetches no git URL unless it is told to.
    const PATH = installInProject('npm-12', 'npm@12') + path.delimiter + env.PATH;
    const globally = (name: string, command: string): string => {
      run(command, folder, { PATH, npm_config_prefix: path.join(folder, name) });
      return path.join(folder, name, 'bin');
    };
    await play('from the package', globally('package', documented('.tgz')));
    await play('from git', globally('git', documented('git+')));
    await play('without its flag', curedByItsOwnAdvice(globally('unbuilt', `npm install --global "${TARBALL}"`)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

void main();
