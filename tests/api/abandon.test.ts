import { useApi } from '../support/api';
import { outcome, players, playOn } from '../support/client';

const api = useApi();
const abandon = ({ path }: { path: string }, options?: object) => api.post(`${path}/races`, { abandon: true }, options);
const typesOf = (view: any) => view.events.map((event: any) => event.type);

async function playToTheFinish(game: any, options?: object) {
  let view = game;
  while (view.phase !== 'awaitingWin') view = await playOn(api, view, 1, options);
  return view;
}

test('an abandoned race gives no point, even at the finish, and earlier points stay', async () => {
  const game = await api.create('turtle-games', { players, fieldCount: 4, seed: 1 });
  const scored = await playOn(api, game);
  const { body: second } = await abandon(game);
  expect(typesOf(second)).toEqual(['raceStarted']);

  await playToTheFinish({ ...second, path: game.path });
  expect(outcome(await api.post(`${game.path}/races`, { abandon: false }))).toBe('409 win-not-claimed');
  const { body: third } = await abandon(game, { key: 'once' });
  expect(third).toMatchObject({
    race: 3,
    phase: 'awaitingRound',
    players: scored.players,
    board: game.board,
    trashCardCount: 0,
    events: [{ type: 'raceAbandoned', race: 2, text: expect.stringContaining('nobody gets') }, { type: 'raceStarted' }],
  });
  await api.restart();
  expect((await abandon(game, { key: 'once' })).body).toEqual(third);
  expect(outcome(await api.post(`${game.path}/races`))).toBe('409 race-not-over');
});

test('with seats only the host abandons, though any seat follows a scored race with another', async () => {
  const game = await api.create('turtle-games', { players, fieldCount: 4, access: 'seats' });
  const [host, seat] = [{ token: game.tokens.host }, { token: game.tokens.seats[game.currentPlayerId] }];
  expect([outcome(await abandon(game)), outcome(await abandon(game, seat))]).toEqual([
    '401 token-required',
    '403 forbidden',
  ]);
  const { body: second } = await abandon(game, host);
  await playToTheFinish({ ...second, path: game.path }, host);
  expect(outcome(await abandon(game, seat))).toBe('403 forbidden');
  await api.post(`${game.path}/win`, {}, seat);
  expect((await abandon(game, seat)).body.race).toBe(3);
});

test('the first turn gets its whole time, even if it is the same player’s, and a waiting clock waits on', async () => {
  const body = { players, seed: 1, turnSeconds: 600 };
  const game = await api.create('turtle-games', body);
  const repeats = [];
  for (let view = game, race = 0; race < 4; race++) {
    await new Promise((resolve) => setTimeout(resolve, 2));
    const { body: next } = await abandon(game);
    expect(Date.parse(next.deadline)).toBeGreaterThan(Date.parse(view.deadline));
    repeats.push(next.currentPlayerId === view.currentPlayerId);
    view = next;
  }
  expect(repeats).toContain(true);

  const waiting = await api.create('turtle-games', { ...body, clockStarts: 'firstMove' });
  expect((await abandon(waiting)).body).toMatchObject({ clockState: 'waiting', secondsLeft: 600 });
});

describe('in a trace', () => {
  let trace: any;
  beforeAll(async () => {
    const game = await api.create('turtle-games', { players, fieldCount: 4, seed: 1 });
    await playOn(api, game, 2);
    await playOn(api, { ...(await abandon(game)).body, path: game.path });
    trace = (await api.get(`/v1/games/${game.id}/trace`)).body;
  });
  const checkWith = async (changes: object) => {
    const steps = trace.steps.with(2, { ...trace.steps[2], ...changes });
    return (await api.post('/v1/checks', { traces: [{ ...trace, steps }], strict: true })).body.results[0];
  };

  test('it is a step of no player, and passes', async () => {
    expect(trace.steps[2]).toMatchObject({ action: 'newRace', abandon: true });
    expect(trace.steps[2].playerId).toBeUndefined();
    expect(await checkWith({})).toMatchObject({ verdict: 'pass' });
  });

  test.each([
    [{ state: { scores: [1, 0] } }, /race 1 was abandoned.*Only winGame gives a point/],
    [{ abandon: false }, /should be refused/],
  ])('it fails with %j', async (changes, message) => {
    expect(await checkWith(changes)).toMatchObject({ verdict: 'fail', message: expect.stringMatching(message) });
  });
});
