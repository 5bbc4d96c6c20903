import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { findJdk, QUICK_START, runTool, type Jdk } from '../../../src/grader/java/jvm/jdk';
import { packageFile } from '../../../src/support/packageFiles';
import { freePort } from '../../rig/freePort';
import { scratchFolder } from '../../support/command';
import { spawnServer } from '../../support/serverProcess';
import { until } from '../../support/until';

const project = scratchFolder();
let jdk: Jdk;
let server: Awaited<ReturnType<typeof spawnServer>>;

/** A group's project: each file with a package line, and the manual's module-info.java. */
beforeAll(async () => {
  [jdk, server] = await Promise.all([findJdk(), spawnServer()]);
  const manual = readFileSync(packageFile('docs', 'students', 'java-gui.md'), 'utf8');
  writeFileSync(path.join(project, 'module-info.java'), /^module turtles \{[^}]*\}/m.exec(manual)![0]);
  const sources = [
    ...['client/Referee', 'client/RefereeAdapter', 'examples/TurtleWindow'].map((name) => packageFile('java', name)),
    ...['OwnTypes', 'WindowUser'].map((name) => path.join(__dirname, name)),
  ].map((source) => {
    const name = `${path.basename(source)}.java`;
    writeFileSync(path.join(project, name), `package turtles;\n${readFileSync(`${source}.java`, 'utf8')}`);
    return name;
  });
  await runTool(jdk, 'javac', ['-Xlint:all', '-Werror', '-d', 'out', 'module-info.java', ...sources], project);
});

afterAll(() => server.stop());

const launch = (name: string) => [...QUICK_START, '-p', path.join(project, 'out'), '-m', `turtles/turtles.${name}`];

describe("a group's own Game", () => {
  async function linesOf(what: string) {
    const { stdout } = await promisify(execFile)(jdk.java, [...launch('OwnTypes'), server.url, what]);
    return stdout.trimEnd().split('\n');
  }

  test("plays the same race in classes and in records as in the client's types", async () => {
    const [client, classes, records] = await Promise.all(['client', 'classes', 'records'].map(linesOf));
    expect(client.at(-1)).toBe('1 of 2');
    expect({ classes, records }).toEqual({ classes: client, records: client });
  });

  test("is told where it differs from the handout's, and gets the service's refusals", async () => {
    expect(await linesOf('misfits')).toEqual([
      expect.stringMatching(/^IllegalArgumentException: .*Renamed needs an attribute named fields/),
      expect.stringMatching(/^IllegalArgumentException: .*Colour needs the constant PURPLE/),
      expect.stringMatching(/^IllegalArgumentException: .*String cannot stand for the handout's List/),
      expect.stringMatching(/^IllegalArgumentException: .*Fussy.* Add a constructor with no parameters/),
      expect.stringMatching(/^UnsupportedOperationException: .*getWinnerId/),
      expect.stringMatching(/^RefereeException: race-not-over/),
    ]);
  });
});

test('the Swing example starts afresh in mid-race, outlasts a frozen and a stopped server, and plays to the end', async () => {
  const own = await spawnServer(undefined, { PORT: `${await freePort()}` });
  const user = spawn('xvfb-run', ['--auto-servernum', jdk.java, ...launch('WindowUser'), own.url]);
  await once(user, 'spawn');
  const answers = createInterface(user.stdout)[Symbol.asyncIterator]();
  async function send(command: string): Promise<string> {
    user.stdin.write(`${command}\n`);
    const answer = await answers.next();
    if (answer.done) throw new Error(`The window has gone: ${user.stderr.read()}`);
    return answer.value;
  }
  const settled = () => until(async () => /^.*\[New game\].*/.exec(await send('read'))?.[0]);
  const cardsIn = (window: string) => [...window.matchAll(/\[([A-Z]+ [+-]\d)\]/g)].map(([, card]) => card);
  const bestCard = (window: string) => cardsIn(window).toSorted((a, b) => +b.slice(-2) - +a.slice(-2))[0];

  try {
    let window = await settled();
    expect(cardsIn(window)).toHaveLength(5);
    await send(`click ${bestCard(window)}`);
    await settled();

    own.child.kill('SIGSTOP');
    expect(await send('click New game')).toBe('Waiting for the referee...');
    own.child.kill('SIGCONT');
    window = await settled();

    await own.stop();
    await send(`click ${bestCard(window)}`);
    expect(await settled()).toMatch(/Is the service running there\?\|\[Try again\]$/);
    const restarted = await spawnServer(own.databaseUrl, { PORT: new URL(own.url).port });
    await send('click Try again');

    let moves = 1;
    for (; cardsIn((window = await settled())).length > 0; moves++) await send(`click ${bestCard(window)}`);
    expect(window).toMatch(/^(Alva: 1, Bartek: 0|Alva: 0, Bartek: 1)\|\[New game\]\|The race is over\.$/);

    const { body: list } = await restarted.get('/v1/games', { token: own.adminToken });
    const { body: log } = await restarted.get(`/v1/games/${list.games[0].id}/events`);
    const told = log.events
      .map(({ type }: any) => type)
      .filter((type: string) => /^(turtleMoved|race[AS][bc])/.test(type));
    expect(told).toEqual(['turtleMoved', 'raceAbandoned', ...Array(moves).fill('turtleMoved'), 'raceScored']);
  } finally {
    user.stdin.end();
  }
});
