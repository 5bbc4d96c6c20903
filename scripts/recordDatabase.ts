// Records a small database, and answers that every later release must give from it. Run it once for each new
// format, on a built checkout with a JDK and the sandbox: `tsx scripts/recordDatabase.ts format-3`.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderOnDisk } from '../tests/rig/scratch';
import { ADMIN_TOKEN, startReferee } from '../tests/rig/serverProcess';
import { filesIn, formOf } from '../tests/rig/uploads';
import { zipOf, type Files } from '../tests/rig/zips';
import type { AssignmentView, CreatedLink } from '../src/contract/assignments';
import type { Decided } from '../src/contract/marking';
import type { TournamentView } from '../src/contract/pigStrategy';
import type { TurtleGameView } from '../src/contract/turtles';
import { DECK } from '../src/rules/turtles/card';
import { backUp } from '../src/storage/sqlite/backup';
import { packageFile } from '../src/support/packageFiles';

interface Call {
  method: 'get' | 'post';
  url: string;
  body?: object;
  token?: string;
  key?: string;
}

type Send = <Answer = object>(call: Call) => Promise<Answer>;

export interface Recording extends Call {
  answer: object;
}

const players = [{ name: 'Åsa' }, { name: 'Łukasz' }];
const bots = [
  { name: 'Smart', bot: 'smart' },
  { name: 'Random', bot: 'random' },
];

/** The collection, the creation, the actions before the copy is made, and one after it. */
const GAMES: [string, object, [route: string, body?: object][], [route: string, body?: object]?][] = [
  ['dice', { sides: 20, seed: 1 }, [['rolls']], ['rolls']],
  [
    'dice-games',
    { player: players[0], rounds: 2, rolls: [3, 4], label: 'lab-1' },
    [['guesses', { guess: 3 }]],
    ['guesses', { guess: 1 }],
  ],
  ['multiplayer-dice-games', { players, rounds: 1, dice: 2, label: 'lab-1' }, [['turns']]],
  ['pig-games', { players: [players[0], { name: 'Bot', bot: 'holdAt20' }], seed: 42 }, [['roll'], ['hold']], ['roll']],
  ['pig-games', { players, seed: 42, goal: 7, turnSeconds: 600 }, [['roll'], ['roll'], ['hold']]],
  [
    'pig-games',
    { players, seed: 42, turnSeconds: 600, clockStarts: 'firstMove' },
    [['clock/pause'], ['roll']],
    ['roll'],
  ],
  ['turtle-games', { players, seed: 3, turnSeconds: 600, clockStarts: 'firstMove' }, [], ['rounds']],
  ['turtle-games', { players: bots, seed: 2, fieldCount: 5, pointTo: 'turtleOwner' }, [], ['win']],
  [
    'turtle-games',
    { players, deck: DECK, playingOrder: [1, 0], access: 'seats' },
    [['rounds'], ['moves', { card: DECK[5] }]],
    ['rounds'],
  ],
];

/** Two rounds with decisions, and a platform. Answers with the calls that read them. */
async function recordAssignment(origin: string, send: Send): Promise<Call[]> {
  const token = ADMIN_TOKEN;
  const example = (name: string): string => packageFile('examples', 'canvas', name);
  const body = { title: 'Labb 1', lab: 'dice', rubric: readFileSync(example('rubric.yaml'), 'utf8') };
  const { id } = await send<AssignmentView>({ method: 'post', url: '/v1/assignments', body, token });
  const at = (route: string): Call => ({ method: 'get', url: `/v1/assignments/${id}${route}`, token });
  const post = (route: string, body: object): Call => ({ ...at(route), method: 'post', body });
  const upload = async (method: string, route: string, files?: Files): Promise<void> => {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(origin + at(route).url, { method, headers, body: files && formOf(files) });
    if (!response.ok) throw new Error(await response.text());
    await send(at('?wait=60'));
  };

  await upload('PUT', '/sheet', { 'gradebook.csv': readFileSync(example('gradebook.csv')) });
  await upload('POST', '/downloads', { 'submissions.zip': await zipOf(filesIn(example('submissions'))) });
  const assistant = await send<CreatedLink>(post('/links', { role: 'assistant', name: 'Maja' }));
  const decision = {
    ...post('/students/105/decisions', { result: 9 }),
    token: assistant.token,
    key: 'the-first-decision',
  };
  await send(decision);
  await send(post('/students/102/decisions', { requirement: 'Die: roll', result: 'pass', comment: 'Shown in class.' }));
  await send(post('/students/101/decisions', { comment: 'Well named.', file: 'Die.java', line: 1 }));
  await send(post('/students/108/decisions', { partner: '101' }));
  const undone = await send<Decided>(post('/students/103/decisions', { result: 1 }));
  await upload('DELETE', `/decisions/${undone.id}`);
  await upload('POST', '/students/102/attempts', {
    'Die.java': readFileSync(example('submissions/berganna_101_9011_Die.java')),
  });

  // Nothing calls a platform before its first launch.
  const issuer = 'http://127.0.0.1:9';
  const urls = { authUrl: `${issuer}/auth`, tokenUrl: `${issuer}/token`, jwksUrl: `${issuer}/certs` };
  const platforms: Call = { method: 'get', url: '/v1/lti/platforms', token };
  await send({ ...platforms, method: 'post', body: { issuer, clientId: 'referee', deploymentId: '1', ...urls } });

  const students = ['101', '102', '103', '105', '108'].map((student) => at(`/students/${student}`));
  return [at(''), at('/students'), ...students, at('/students/102/attempts/1'), at('/links'), decision, platforms];
}

async function main(name: string): Promise<void> {
  const file = path.join(folderOnDisk(), 'referee.db');
  const server = await startReferee(file, {}, { flags: ['--hand-ins', '--keep-source'] });
  const send: Send = async <Answer>({ method, url, body, token, key }: Call): Promise<Answer> => {
    const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { 'Idempotency-Key': key }) };
    const response = await fetch(server.url + url, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as Answer;
  };

  const later: Call[] = [{ method: 'get', url: '/v1/games', token: ADMIN_TOKEN }];
  for (const [index, [collection, body, before, after]] of GAMES.entries()) {
    const creation: Call = { method: 'post', url: `/v1/${collection}`, body, key: `the-creation-of-game-${index}` };
    const { id, tokens } = await send<TurtleGameView>(creation);
    const game = `/v1/${collection}/${id}`;
    const token = tokens?.host;
    const actions = before.map(([route, body], step): Call => ({
      method: 'post',
      url: route.startsWith('clock/') ? `/v1/games/${id}/${route}` : `${game}/${route}`,
      body,
      token,
      key: `${step}`,
    }));
    for (const action of actions) await send(action);
    later.push(...(tokens ? [] : [creation]), ...actions, { method: 'get', url: game, token: tokens?.seats[1] });
    later.push(
      ...['events', 'trace'].map((route): Call => ({ method: 'get', url: `/v1/games/${id}/${route}`, token })),
    );
    if (after) later.push({ method: 'post', url: `${game}/${after[0]}`, body: after[1], token });
  }

  const entries = [{ name: 'Åsa', holdAt: 20 }, { builtIn: 'keepPace' }];
  const { id } = await send<TournamentView>({
    method: 'post',
    url: '/v1/pig/tournaments',
    body: { entries },
    token: ADMIN_TOKEN,
  });
  const tournament: Call = { method: 'get', url: `/v1/pig/tournaments/${id}` };
  while ((await send<TournamentView>(tournament)).status !== 'finished') await sleep(100);

  const handIn = await fetch(`${server.url}/v1/hand-ins?label=lab-1&student=Bo`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${ADMIN_TOKEN}` },
    body: formOf(filesIn(packageFile('examples', 'handins', 'bo'))),
  });
  const graded: Call = { method: 'get', url: `${handIn.headers.get('Location')}?wait=60` };
  await send(graded);
  later.push(graded, { method: 'get', url: '/v1/hand-ins', token: ADMIN_TOKEN });

  later.push(...(await recordAssignment(server.url, send)));

  const target = packageFile('tests', 'fixtures', 'databases', name);
  backUp(file, `${target}.db`);
  const recordings: Recording[] = [];
  for (const call of [...later, tournament]) recordings.push({ ...call, answer: await send(call) });
  writeFileSync(`${target}.json`, `[\n${recordings.map((recording) => JSON.stringify(recording)).join(',\n')}\n]\n`);
  await server.stop();
}

void main(process.argv[2] ?? 'unnamed');
