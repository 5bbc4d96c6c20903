import { setTimeout as sleep } from 'node:timers/promises';
import { recorderOf } from './recorder';

type Recorder = ReturnType<typeof recorderOf>;

const players = [{ name: 'Åsa' }, { name: 'Łukasz' }];
const raw = (text: string, encoding: BufferEncoding = 'utf8') => Buffer.from(text, encoding);

/** Every operation, and every error that needs no broken database and no waiting. */
export async function answersOf(url: string, token: string) {
  const recorder = recorderOf(url);
  for (const part of [turtles, dice, pig, seats, grading, strategy, administration, shapes, bodies, routes]) {
    await part(recorder, token);
  }
  return recorder.answers;
}

async function turtles({ send, exchange }: Recorder) {
  let view = await send('turtles', 'POST /v1/turtle-games', { players, seed: 42, fieldCount: 4, label: 'lab' });
  const path = `/v1/turtle-games/${view.id}`;
  await send('a move before its round', `POST ${path}/moves`, { card: { turtle: 'RED', move: 1 } });
  await send('a win too early', `POST ${path}/win`);
  await send('a race too early', `POST ${path}/races`);
  view = await send('a round', `POST ${path}/rounds`);
  await send('a card not in the hand', `POST ${path}/moves`, { card: { turtle: 'PURPLE', move: -2 } });
  await send('a turtle in a list', `POST ${path}/moves`, { card: { turtle: ['RED'], move: 3 } });
  for (let turn = 1; view.phase === 'awaitingMove'; turn++) {
    const card = view.player.cards.toSorted((a: any, b: any) => b.move - a.move)[0];
    await send(`move ${turn}`, `POST ${path}/moves`, { card });
    view = (await exchange(`POST ${path}/rounds`)).json;
  }
  await send('a move after the finish', `POST ${path}/moves`, { card: { turtle: 'RED', move: 1 } });
  await send('a race before the win', `POST ${path}/races`);
  await send('the win', `POST ${path}/win`);
  await send('the result of a race', `GET ${path}/result`);
  await send('a new race', `POST ${path}/races`, {});
  await send('reading turtles', `GET ${path}?cache=1`);
  await send('the trace of turtles', `GET /v1/games/${view.id}/trace`);
  const bots = [players[0], { name: 'Bot', bot: 'smart' }];
  await send('a bot and a clock', 'POST /v1/turtle-games', { players: bots, seed: 1, turnSeconds: 3600 });
}

async function dice({ send }: Recorder) {
  const die = await send('a die', 'POST /v1/dice', { sides: 8, rolls: [8] });
  await send('a roll of a die', `POST /v1/dice/${die.id}/rolls`);
  await send('a roll past the script', `POST /v1/dice/${die.id}/rolls`);
  await send('reading a die', `GET /v1/dice/${die.id}/`);
  await send('the HEAD of a die', `HEAD /v1/dice/${die.id}`);
  await send('a die as Pig', `GET /v1/pig-games/${die.id}`);
  await send('deleting a die', `DELETE /v1/games/${die.id}`);
  await send('a deleted die', `GET /v1/dice/${die.id}`);
  await send('a die with no body', 'POST /v1/dice');

  const guessing = await send('a dice game', 'POST /v1/dice-games', { player: players[0], rounds: 1, rolls: [4] });
  const path = `/v1/dice-games/${guessing.id}`;
  await send('a guess out of range', `POST ${path}/guesses`, { guess: 1e21 });
  await send('a guess', `POST ${path}/guesses`, { guess: 4 });
  await send('a guess after the end', `POST ${path}/guesses`, { guess: 4 });
  await send('reading a dice game', `GET ${path}`);
  await send('the result of a dice game', `GET ${path}/result`);

  const body = { players, rounds: 1, dice: 2, seed: 7, label: 'lab' };
  const { id } = await send('a multiplayer game', 'POST /v1/multiplayer-dice-games', body);
  await send('a multiplayer turn', `POST /v1/multiplayer-dice-games/${id}/turns`);
  await send('reading a multiplayer game', `GET /v1/multiplayer-dice-games/${id}`);
  await send('the result of a multiplayer game', `GET /v1/multiplayer-dice-games/${id}/result`);
}

async function pig({ send }: Recorder) {
  const [body, key] = [{ players, goal: 5, rolls: [1, 6] }, 'a-key-that-is-long-enough'];
  const { id } = await send('Pig', 'POST /v1/pig-games', body, { key });
  await send('Pig again by its key', 'POST /v1/pig-games', body, { key });
  await send('another game by that key', 'POST /v1/pig-games', { players }, { key });
  const path = `/v1/pig-games/${id}`;
  await send('a hold before a roll', `POST ${path}/hold`);
  await send('a bust', `POST ${path}/roll`, {}, { key: 'k' });
  await send('the bust again by its key', `POST ${path}/roll`, undefined, { key: 'k' });
  await send('a hold by that key', `POST ${path}/hold`, {}, { key: 'k' });
  await send('a stale version', `POST ${path}/roll`, { expectedVersion: 0 });
  await send('a roll', `POST ${path}/roll`, { expectedVersion: 1 });
  await send('a hold', `POST ${path}/hold`);
  await send('reading Pig', `GET ${path}`);
  await send('the result of Pig', `GET ${path}/result`);
  await send('the trace of Pig', `GET /v1/games/${id}/trace`);
  for (const query of ['', '?after=1&limit=2.0', '?after=99&wait=0.5']) {
    await send(`events${query}`, `GET /v1/games/${id}/events${query}`);
  }
  for (const last of ['', '4', '7', 'x']) {
    await send(`a stream after "${last}"`, `GET /v1/games/${id}/stream`, undefined, {
      headers: { 'Last-Event-ID': last },
    });
  }
  await send('names of 100 emoji', 'POST /v1/pig-games', { players: players.map(() => ({ name: '🐷'.repeat(100) })) });
}

async function seats({ send }: Recorder, admin: string) {
  const { id, tokens } = await send('seats', 'POST /v1/pig-games', { players, access: 'seats' });
  const callers = { nobody: undefined, stranger: 'wrong', second: tokens.seats[1], host: tokens.host, admin };
  for (const [who, token] of Object.entries(callers)) {
    await send(`${who} reads`, `GET /v1/pig-games/${id}`, undefined, { token });
    await send(`${who} holds`, `POST /v1/pig-games/${id}/hold`, {}, { token });
    await send(`${who} traces`, `GET /v1/games/${id}/trace`, undefined, { token });
  }
  await send('another scheme', `GET /v1/pig-games/${id}`, undefined, { headers: { Authorization: 'Basic YTpi' } });
  for (const [who, token] of Object.entries(callers)) {
    await send(`${who} deletes`, `DELETE /v1/games/${id}`, undefined, { token });
  }
}

async function grading({ send }: Recorder) {
  const steps = (pot: number) => [{ action: 'ROLL', rolls: [6], playerId: null, state: { pot } }];
  const trace = (pot: number) => ({ game: 'pig', name: '<Åsa>', setup: { players }, steps: steps(pot) });
  const traces = [
    trace(6),
    trace(7),
    'nonsense',
    { game: 'chess' },
    { ...trace(6), steps: [{ action: 'roll', pot: 1 }] },
  ];
  await send('scenarios', 'GET /v1/scenarios?game=pig&set=pig-1');
  await send('an unknown set', 'GET /v1/scenarios?set=none');
  for (const route of ['checks', 'checks/gradescope']) await send(route, `POST /v1/${route}`, { traces });
  await send('checks/junit', 'POST /v1/checks/junit', { traces }, { only: [] });
  await send('a required set', 'POST /v1/checks', { traces: [], require: 'pig-1' });
  await send('an unknown required set', 'POST /v1/checks', { traces: [], require: 'none' });
  await send('a large check', 'POST /v1/checks', raw(JSON.stringify({ traces }).padEnd(300_000)));
  await send('a large check of the wrong shape', 'POST /v1/checks', raw('{"traces": 1}'.padEnd(300_000)));
  await send('too many traces', 'POST /v1/checks', { traces: Array(10_001).fill({}) });
  await send('a check of a die', 'POST /v1/checks/die', { sides: 6, rolls: [1, 0] });
  await send('a check of a die with text', 'POST /v1/checks/die', { sides: 6, rolls: ['1', '2'] });
}

async function strategy({ send, exchange }: Recorder, token: string) {
  await send('advice', 'GET /v1/pig/advice?score=41&opponentScore=49&pot=22');
  await send('advice past the goal', 'GET /v1/pig/advice?score=100&opponentScore=0&pot=0');
  await send('advice without a position', 'GET /v1/pig/advice');
  await send('an evaluation', 'POST /v1/pig/evaluations', { strategy: { holdAt: 20 } });
  await send('two forms of strategy', 'POST /v1/pig/evaluations', { strategy: { holdAt: 20, builtIn: 'optimal' } });
  await send('a short table', 'POST /v1/pig/evaluations', {
    strategy: { table: 'AAAA' },
    opponent: { thresholds: [[1]] },
  });

  const [line, entries] = ['POST /v1/pig/tournaments', [{ name: 'Åsa', holdAt: 20 }, { holdAt: 25 }]];
  await send('a tournament without a token', line, { entries });
  await send('bad entries without a token', line, { entries: [{ name: 'Åsa', holdAt: '20' }, 7] });
  await send('a large tournament without a token', line, Buffer.alloc(300_000, '{'));
  const path = `/v1/pig/tournaments/${(await send('a tournament', line, { entries }, { token })).id}`;
  while (['queued', 'running'].includes((await exchange(`GET ${path}`)).json.status)) await sleep(50);
  await send('a ranking', `GET ${path}`);
  await send('deleting a tournament without a token', `DELETE ${path}`);
  await send('deleting a tournament', `DELETE ${path}`, undefined, { token });
  await send('deleting no tournament without a token', `DELETE ${path}`);
  await send('a deleted tournament', `GET ${path}`);
}

async function administration({ send }: Recorder, token: string) {
  const { next, games } = await send('a first page', 'GET /v1/games?label=lab&limit=1', undefined, { token });
  await send('a next page', `GET /v1/games?label=lab&cursor=${next}`, undefined, { token });
  await send('deleting a labelled game', `DELETE /v1/games/${games[0].id}`);
  await send('metrics', 'GET /metrics', undefined, { token, only: [] });
  await send('metrics without a token', 'GET /metrics');
  await send('health', 'GET /health', undefined, { only: ['status'] });
  for (const line of [
    'GET /v1/games?game=diceGame&status=finished',
    'GET /v1/games?cursor=x',
    'GET /v1/games?limit=0',
    'GET /v1/games.csv?label=lab',
    'DELETE /v1/games?label=lab&dryrun=true',
    'DELETE /v1/games?label=lab&dryRun=True',
    'DELETE /v1/games?label=lab',
    'DELETE /v1/games',
  ]) {
    // Which filters erasing needs is free to grow.
    const only = line === 'DELETE /v1/games' ? ['code'] : undefined;
    for (const [who, sent] of Object.entries({ nobody: undefined, stranger: 'wrong', admin: token })) {
      await send(`${line} by ${who}`, line, undefined, { token: sent, only });
    }
  }
}

async function shapes({ send }: Recorder) {
  const wrong = {
    dice: [
      { sides: '6' },
      { sides: 1, seed: 2 ** 53, label: 'a\nb' },
      { rolls: [7] },
      { side: 6 },
      [],
      null,
      { rolls: [] },
    ],
    'dice-games': [{}, null, { player: { name: '\ud800' }, rounds: 0.5 }],
    'multiplayer-dice-games': [{ players: [], rounds: 1 }],
    'pig-games': [{ players: ['a', { name: '' }] }, { players, access: 'seats', seed: 1 }],
    'turtle-games': [
      { players, pointTo: { toString: 1 } },
      { players, playingOrder: [0, 1] },
      { players, seed: 1, deck: [], playingOrder: [] },
      { players: Array(6).fill({}) },
    ],
  };
  for (const [collection, list] of Object.entries(wrong)) {
    for (const body of list) await send(`${collection} of ${JSON.stringify(body)}`, `POST /v1/${collection}`, body);
  }
  for (const query of ['limit=1&limit=2', 'after=1e3&wait=61', 'after=', 'affter=1', 'after=%C5']) {
    await send(`the query ${query}`, `GET /v1/games/none/events?${query}`);
  }
  await send('an empty key', 'POST /v1/dice', {}, { key: '' });
  await send('a key in the query', 'POST /v1/dice?Idempotency-Key=k');
  await send('a bad query and a bad body', 'POST /v1/dice?sides=6', { sides: 1 });
  await send('a bad query and broken JSON', 'POST /v1/dice?sides=6', raw('{'));
  await send('a bad shape for no game', 'POST /v1/pig-games/none/roll', { expectedVersion: 'x' }, { token: 'wrong' });
}

async function bodies({ send }: Recorder) {
  const text = '{"label": "Åsa"}';
  const typed = (charset: string) => ({ 'Content-Type': `application/json; charset=${charset}` });
  const sent: Record<string, [Buffer, Record<string, string>?]> = {
    'a form type': [raw(text), { 'Content-Type': 'application/x-www-form-urlencoded' }],
    'a broken type': [raw(text), { 'Content-Type': ';;' }],
    'a UTF-8 mark': [raw(`\uFEFF${text}`), typed('iso-8859-1')],
    'a UTF-16 mark': [raw(`\uFEFF${text}`, 'utf16le'), typed('utf-8')],
    'unmarked UTF-16': [raw(text, 'utf16le').swap16(), typed('utf-16')],
    'a replacement character': [raw('{"label": "\uFFFD"}')],
    'named Latin-1': [raw(text, 'latin1'), typed('ISO-8859-1')],
    'unnamed Latin-1': [raw(text, 'latin1')],
    'UTF-8 named as ASCII': [raw(text), typed('us-ascii')],
    'an unknown charset': [raw(text), typed('base64')],
    compression: [raw(text), { 'Content-Encoding': 'gzip' }],
    chunks: [raw(text), { 'Transfer-Encoding': 'chunked' }],
    'only white space': [raw('\r\n')],
    'a last comma': [raw('{"sides": 6,}')],
    'lost quotes': [raw("'{sides:6}'")],
    'a plus sign': [raw('{"sides": +6}')],
    'too many bytes': [Buffer.alloc(256 * 1024 + 1, ' ')],
  };
  for (const [name, [bytes, headers]] of Object.entries(sent)) {
    await send(`a body with ${name}`, 'POST /v1/dice', bytes, { headers });
  }
}

async function routes({ send }: Recorder) {
  const lines = ['GET /nothing', 'POST /v1/pig-games//roll', 'GET /v1/dice/%E0%A4%A', 'GET /docs/package.json'];
  for (const line of [...lines, 'GET /v1/dice', 'PUT /v1/games', 'POST /docs', 'GET /V1/DICE/none'])
    await send(line, line);
  await send('the contract', 'GET /openapi.json', undefined, { only: ['openapi'] });
  const headers = {
    Origin: 'null',
    'Access-Control-Request-Method': 'POST',
    'Access-Control-Request-Headers': 'authorization',
  };
  await send('a preflight', 'OPTIONS /v1/dice', undefined, { headers });
}
