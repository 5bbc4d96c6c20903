import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { findJdk, type Jdk } from '../../../src/grader/java/jvm/jdk';
import { packageFile } from '../../../src/support/packageFiles';
import { freePort } from '../../rig/freePort';
import { scratchFolder } from '../../support/command';
import { spawnServer } from '../../support/serverProcess';

const classes = scratchFolder();
let jdk: Jdk;
let server: Awaited<ReturnType<typeof spawnServer>>;

beforeAll(async () => {
  [jdk, server] = await Promise.all([findJdk(), spawnServer()]);
  const sources = ['client', 'examples'].flatMap((folder) =>
    readdirSync(packageFile('java', folder)).map((file) => packageFile('java', folder, file)),
  );
  // As ASCII, so that the files compile whatever the student's default encoding is.
  const strictly = ['--release', '17', '-encoding', 'US-ASCII', '-Xlint:all', '-Werror', '-d', classes];
  execFileSync(jdk.javac, [...strictly, ...sources]);
  execFileSync(jdk.javac, [
    '-encoding',
    'UTF-8',
    '-cp',
    classes,
    '-d',
    classes,
    path.join(__dirname, 'ClientCalls.java'),
  ]);
});

afterAll(() => server.stop());

/** `answer` is asked for a line each time the output ends in a prompt; undefined ends the input. */
async function java(args: string[], answer: (output: string) => string | undefined = () => undefined) {
  const child = spawn(jdk.java, ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', classes, ...args]);
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    output += chunk;
    if (!/(\?|\(y\/n\)) $/.test(output)) return;
    const line = answer(output);
    if (line === undefined) child.stdin.end();
    else child.stdin.write(`${line}\n`);
  });
  const [errors, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { output, errors, status };
}

async function calls(what: string, url = server.url) {
  const { output, errors, status } = await java(['ClientCalls', url, what]);
  if (status !== 0) throw new Error(errors);
  return output.trimEnd().split(/\r?\n/);
}

async function withLocalServer<T>(
  handle: (request: IncomingMessage, response: ServerResponse) => unknown,
  use: (url: string) => Promise<T>,
) {
  const port = await freePort();
  const local = createServer(handle).listen(port, '127.0.0.1');
  await once(local, 'listening');
  try {
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    local.close();
  }
}

/** Passes each request on to the service, and then lets `spoil` lose or replace the answer. */
function proxy(spoil: (request: IncomingMessage, response: ServerResponse) => boolean) {
  return async (request: IncomingMessage, response: ServerResponse) => {
    const headers = {
      'Content-Type': 'application/json',
      'Idempotency-Key': String(request.headers['idempotency-key']),
    };
    const answer = await fetch(server.url + request.url, { method: 'POST', headers, body: await text(request) });
    const body = await answer.text();
    if (!spoil(request, response)) response.writeHead(answer.status).end(body);
  };
}

describe('the client', () => {
  test('plays three races as one game, whose points add up', async () => {
    const lines = await calls('turtles', `${server.url}/v1/`);
    expect(lines.slice(0, 3)).toEqual(Array(3).fill('5 fields, +1, true'));
    const view = await (await fetch(`${server.url}/v1/turtle-games/${lines[5]}`)).json();
    expect(view.race).toBe(3);
    expect(lines.slice(3, 5)).toEqual([`Åsa "\\ 🐢=${view.players[0].score}`, `Łukasz=${3 - view.players[0].score}`]);
  });

  test('rolls as java.util.Random does with any long as the seed', async () => {
    expect(await calls('seed')).toEqual(['0 of 1000', '0', '0', '0', '0', '0']);
  });

  test('plays the two games of rounds', async () => {
    expect(await calls('dice')).toEqual([
      '8 false',
      '3 true 1',
      '[[1, 6], [1, 1], [3, 4]]',
      '[DicePlayer[id=0, name=A, score=7], DicePlayer[id=2, name=C, score=7]]',
    ]);
  });

  test('plays Pig', async () => {
    expect(await calls('pig')).toEqual([
      '4 4 A',
      '1 0 B',
      '6 6 B',
      '5 11 B',
      '[DicePlayer[id=1, name=B, score=11]] null true',
    ]);
  });

  test('plays from seats, each waiting for its turn', async () => {
    expect(await calls('seats')).toEqual([
      expect.stringMatching(/^403 not-your-turn/),
      expect.stringMatching(/^401 token-required/),
      'Only the maker of a game with seats() has its tokens.',
      'true 4 6',
      'false 3 [DicePlayer[id=1, name=B, score=6]]',
      '3',
      '1',
      '[[3]]',
    ]);
    expect(await calls('turtleSeats')).toEqual(['true true', '[0, 1]']);
  });

  test('plays against a bot', async () => {
    expect(await calls('bots')).toEqual([
      '3',
      expect.stringMatching(/^B rolls .* A$/),
      expect.stringMatching(/^422 invalid-request .*holdAt20/),
      'There is no seat 2 for a bot.',
    ]);
  });

  test('works the clock, and makes no move for the next player once a turn has run out', async () => {
    expect(await calls('clock')).toEqual([
      'false',
      'true',
      'false [The clock is paused.]',
      expect.stringMatching(/^409 no-clock/),
      expect.stringMatching(/^409 stale-version/),
      'true',
    ]);
  });

  test("throws the problem's status, code and detail", async () => {
    expect(await calls('refusals')).toEqual([
      expect.stringMatching(/^409 must-roll-first Åsa .* must roll/),
      expect.stringMatching(/^422 invalid-request .*sides/),
      'Call newGame() first.',
      expect.stringMatching(/^409 race-not-over /),
    ]);
  });

  test('starts afresh in mid-race with no point, for the host only', async () => {
    expect(await calls('abandon')).toEqual([
      expect.stringMatching(/^403 forbidden Only the host/),
      expect.stringMatching(/^true \[0, 0\] .*abandoned/),
    ]);
  });

  test('does not wait for a service that is down, except in awaitTurn', async () => {
    const downAfterOneAnswer = proxy((request, response) => {
      response.setHeader('Connection', 'close');
      (request.socket as any).server.close();
      return false;
    });
    const down = expect.stringMatching(/^0 unreachable .* Is the service running there\?$/);
    const lines = await withLocalServer(downAfterOneAnswer, (url) => calls('goesDown', url));
    expect(lines).toEqual([down, '1', down, '1', down, '5']);
  });

  test('repeats a call whose answer was lost, and the service acts once', async () => {
    let count = 0;
    const twoOfThreeSpoilt = proxy((request, response) => {
      if (++count % 3 === 1) request.socket.destroy();
      if (count % 3 === 2) response.writeHead(503, { 'Retry-After': '0' }).end();
      return count % 3 !== 0;
    });
    expect(await withLocalServer(twoOfThreeSpoilt, (url) => calls('rollTwice', url))).toEqual(['2 2', '3 5']);
    expect(count).toBe(9);
  });

  test("gives up after five tries, and the caller's own next try is safe too", async () => {
    let rolls = 0;
    const firstRollLost = proxy(
      (request) => request.url!.endsWith('/roll') && ++rolls <= 5 && !!request.socket.destroy(),
    );
    expect(await withLocalServer(firstRollLost, (url) => calls('rollTwice', url))).toEqual([
      expect.stringMatching(/^0 unreachable No answer from http/),
      '2 2',
    ]);
  });

  test('says so when something else answers at the address', async () => {
    const lines = await withLocalServer(
      (_, response) => response.end('<html>Log in</html>'),
      (url) => calls('die', url),
    );
    expect(lines).toEqual([expect.stringMatching(/^200 unexpected-answer .* Check the address/)]);
  });
});

describe('the examples', () => {
  const typing =
    (lines: string[], then: (output: string) => string | undefined = () => undefined) =>
    (output: string) =>
      lines.shift() ?? then(output);

  test("DiceGame asks the handout's questions in its order, and again after a bad answer", async () => {
    const { output, status } = await java(
      ['DiceLab', server.url],
      typing(['1', '2', 'six', '6', 'Bo Ek', '3', '7', '4']),
    );
    expect(output).toMatch(
      /rounds\?.*sides.*Type a number.*name\?.*Bo Ek guesses 3.*from 1 to 6.*Bo Ek guesses 4.*game is over/s,
    );
    expect(status).toBe(0);
  });

  test('MultiplayerDiceGame plays every round and names the winners', async () => {
    const { output, status } = await java(['DiceLab', server.url], typing(['2', '3', '6', '2', '2', 'Al', 'Bo']));
    expect(output.match(/rolls \d \+ \d;/g)).toHaveLength(6);
    expect(output).toMatch(/(wins|share the win) with \d+/);
    expect(status).toBe(0);
  });

  test('Pig is played to 100', async () => {
    const holdAtTen = (output: string) => (/pot is \d\.\s[^\n]*$/.test(output.slice(-60)) ? 'y' : 'n');
    const { output, status } = await java(['DiceLab', server.url], typing(['3', '2', 'Al', 'Bo'], holdAtTen));
    expect(output).toMatch(/(Al|Bo) wins with 1\d\d/);
    expect(status).toBe(0);
  });

  test('TurtleRace is played to the finish', async () => {
    const firstCard = (output: string) => (output.endsWith('(y/n) ') ? 'n' : '1');
    const { output, status } = await java(['TurtleRace', server.url], typing(['2', 'Al', 'Bo'], firstCard));
    expect(output).toMatch(/the finish.*gets the point.*(Al: 1\s+Bo: 0|Al: 0\s+Bo: 1)/s);
    expect(status).toBe(0);
  });

  test('input that ends early gets a sentence, not a stack trace', async () => {
    const { errors, status } = await java(['TurtleRace', server.url], typing(['2']));
    expect(errors).toContain('The input ended before the game did.');
    expect(status).toBe(1);
  });
});
