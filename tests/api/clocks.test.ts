import { GameReader } from '../../src/storage/gameReader';
import { admin, useApi } from '../support/api';
import { outcome, players, playOn, type Options } from '../support/client';
import { openStream } from '../support/stream';
import { until } from '../support/until';

const api = useApi();

const bot = { name: 'Bot', bot: 'smart' };
/** A stand-in wins it in one turn: Java's Random(42) rolls 3 and 4. */
const shortPig = { players, goal: 7, seed: 42 };

const viewOf = async ({ path }: any) => (await api.get(path)).body;
const eventsOf = async ({ id }: any) => (await api.get(`/v1/games/${id}/events`)).body.events;
const typesOf = async (game: any) => (await eventsOf(game)).map((event: any) => event.type).join();
const finishOf = (game: any) => until(async () => (await viewOf(game)).status === 'finished');
const clock = ({ id }: any, route: 'pause' | 'resume', body?: object, options?: Options) =>
  api.post(`/v1/games/${id}/clock/${route}`, body, options);
const passesCheck = async ({ id }: any) => {
  const traces = [(await api.get(`/v1/games/${id}/trace`)).body];
  return (await api.post('/v1/checks', { traces, strict: true })).body.passed;
};
/** Any clock of one second that ran when this was called has run out by its end. */
const aTurnPasses = async () => finishOf(await api.create('pig-games', { ...shortPig, turnSeconds: 1 }));

/** Holds that the view which `request` gives has `ms` left, counted from some moment of that request. */
async function expectTimeLeft(ms: number, request: () => Promise<any>) {
  const before = Date.now();
  const view = await request();
  const countedFrom = Date.parse(view.deadline) - ms;
  expect(countedFrom).toBeGreaterThanOrEqual(before);
  expect(countedFrom).toBeLessThanOrEqual(Date.now());
  expect(view).not.toHaveProperty('clockState');
  return view;
}

/** Moves the service's time forward at a stroke, as a frozen process finds it. */
function skipTime(ms: number) {
  const realNow = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => realNow() + ms);
}

afterEach(async () => {
  jest.restoreAllMocks();
  for (const { id } of (await api.get('/v1/games', admin)).body.games) await api.delete(`/v1/games/${id}`, admin);
});

describe('a turn clock', () => {
  test('runs from the creation and for a whole turn, and stops at the end', async () => {
    const game = await expectTimeLeft(3_600_000, () => api.create('pig-games', { ...shortPig, turnSeconds: 3600 }));
    await api.post(`${game.path}/roll`);
    expect((await api.post(`${game.path}/roll`)).body.deadline).toBe(game.deadline);
    expect((await api.post(`${game.path}/hold`)).body).not.toHaveProperty('deadline');
  });

  test('has a bot play one turn each time it runs out, and says so', async () => {
    const game = await api.create('turtle-games', { players, turnSeconds: 1, fieldCount: 20 });
    const stream = await openStream(api.url, game.id);
    await stream.reached(8);
    stream.close();
    const turnOf = (playerId: number) =>
      ['timedOut', 'roundStarted', 'turtleMoved'].map((type) => ({ type, playerId }));
    expect(stream.events().slice(2, 8)).toMatchObject(game.playingOrder.flatMap(turnOf));
  });

  test('gives the point of a race when nobody does, blames no player, and starts no new race', async () => {
    const game = await api.create('turtle-games', { players: [bot, bot], turnSeconds: 1, fieldCount: 4 });
    expect(game).toMatchObject({ phase: 'awaitingWin', deadline: expect.any(String) });
    await finishOf(game);
    const version = game.version + 1;
    expect((await eventsOf(game)).slice(-2)).toEqual([
      { seq: expect.any(Number), version, type: 'scoringTimedOut', text: expect.stringContaining('gives the point') },
      expect.objectContaining({ version, type: 'raceScored' }),
    ]);
    expect(await viewOf(game)).not.toHaveProperty('deadline');
    expect(await passesCheck(game)).toBe(true);
  });
});

describe('a clock that starts at the first move', () => {
  const waiting = { clockState: 'waiting', secondsLeft: 1 };

  test('waits through the moves of bots and the opening of a turn', async () => {
    const body = { turnSeconds: 1, clockStarts: 'firstMove' };
    const pig = await api.create('pig-games', { players: [{ ...bot, bot: 'holdAt20' }, players[0]], seed: 1, ...body });
    const race = await api.create('turtle-games', { players, ...body });
    await api.post(`${race.path}/rounds`);
    await api.restart();
    await aTurnPasses();
    expect(pig.version).toBeGreaterThan(0);
    const views = [await viewOf(pig), await viewOf(race)];
    expect(views).toMatchObject([
      { ...waiting, version: pig.version },
      { ...waiting, version: 1 },
    ]);
    expect(views.map((view) => view.deadline)).toEqual([undefined, undefined]);
  });

  test.each([
    ['pig-games', 1],
    ['turtle-games', 2],
  ])('of %s starts with a whole turn', async (collection, actions) => {
    const game = await api.create(collection, { players, seed: 42, turnSeconds: 600, clockStarts: 'firstMove' });
    await expectTimeLeft(600_000, () => playOn(api, game, actions));
  });

  test('can be started by the host, and then runs out', async () => {
    const game = await api.create('pig-games', { ...shortPig, turnSeconds: 1, clockStarts: 'firstMove' });
    await clock(game, 'resume');
    await finishOf(game);
    expect(await typesOf(game)).toBe('created,clockResumed,timedOut,rolled,rolled,held,gameOver');
    expect(await passesCheck(game)).toBe(true);
  });

  test('needs turnSeconds', async () => {
    const answer = await api.post('/v1/pig-games', { players, clockStarts: 'firstMove' });
    expect([outcome(answer), answer.body.detail]).toEqual(['422 invalid-request', 'clockStarts needs turnSeconds.']);
  });
});

describe('a pause', () => {
  test('keeps the time that was left, however long it lasts', async () => {
    const game = await api.create('pig-games', { players, turnSeconds: 3600 });
    skipTime(600_000);
    const before = Date.now();
    const { body: paused } = await clock(game, 'pause');
    const tookSeconds = (Date.now() - before) / 1000;
    expect(paused).toEqual({
      id: game.id,
      version: 1,
      turnSeconds: 3600,
      clockState: 'paused',
      secondsLeft: expect.any(Number),
      events: [{ seq: 2, version: 1, type: 'clockPaused', text: 'The clock is paused.' }],
    });
    const dueIn = (Date.parse(game.deadline) - before) / 1000;
    expect(Math.abs(paused.secondsLeft - dueIn)).toBeLessThanOrEqual(1 + tookSeconds);

    jest.restoreAllMocks();
    skipTime(86_400_000);
    await api.restart();
    const resumedAt = Date.now();
    const { deadline } = (await clock(game, 'resume')).body;
    expect(Date.parse(deadline)).toBeGreaterThan(resumedAt + (paused.secondsLeft - 1) * 1000);
    expect(Date.parse(deadline)).toBeLessThanOrEqual(Date.now() + paused.secondsLeft * 1000);
    expect([(await viewOf(game)).deadline, await typesOf(game)]).toEqual([
      deadline,
      'created,clockPaused,clockResumed',
    ]);
  });

  test('lets play go on, untimed, into the next race', async () => {
    const game = await api.create('turtle-games', { players, turnSeconds: 1, fieldCount: 4, clockStarts: 'firstMove' });
    await clock(game, 'pause');
    await playOn(api, game);
    const { body: next } = await api.post(`${game.path}/races`);
    await aTurnPasses();
    expect(await viewOf(game)).toEqual({ ...next, clockState: 'paused', secondsLeft: 1, events: [] });
    expect(await typesOf(game)).not.toMatch(/timedOut/i);
    expect(await passesCheck(game)).toBe(true);
  });

  test('that ends between races times nothing until the next', async () => {
    const game = await api.create('turtle-games', { players, turnSeconds: 600, fieldCount: 4 });
    await playOn(api, game);
    await clock(game, 'pause');
    expect(Object.keys((await clock(game, 'resume')).body)).toEqual(['id', 'version', 'turnSeconds', 'events']);
    await expectTimeLeft(600_000, async () => (await api.post(`${game.path}/races`)).body);
  });

  test('counts once, whether it is asked for twice or retried late', async () => {
    const game = await api.create('pig-games', { players, turnSeconds: 600 });
    expect((await clock(game, 'resume')).body).toMatchObject({ version: 0, deadline: game.deadline, events: [] });
    const first = await clock(game, 'pause', {}, { key: 'k' });
    expect((await clock(game, 'pause')).body).toEqual({ ...first.body, events: [] });
    await clock(game, 'resume');
    expect((await clock(game, 'pause', {}, { key: 'k' })).body).toEqual(first.body);
    expect(outcome(await clock(game, 'resume', {}, { key: 'k' }))).toBe('422 idempotency-key-reused');
    expect(outcome(await clock(game, 'pause', { expectedVersion: 1 }))).toBe('409 stale-version');
    expect(await typesOf(game)).toBe('created,clockPaused,clockResumed');
  });

  test.each(['pause', 'resume'] as const)('%s is for the host of a game that has a clock', async (route) => {
    const game = await api.create('pig-games', { players, turnSeconds: 600, access: 'seats' });
    const outcomes = [];
    for (const token of [undefined, 'wrong', game.tokens.seats[0], game.tokens.host, admin.token])
      outcomes.push(outcome(await clock(game, route, {}, { token })));
    expect(outcomes).toEqual(['401 token-required', '401 bad-token', '403 forbidden', '200', '200']);

    const over = await api.create('pig-games', { ...shortPig, turnSeconds: 600 });
    await clock(over, 'pause');
    for (const action of ['roll', 'roll', 'hold']) await api.post(`${over.path}/${action}`);
    expect(await viewOf(over)).not.toHaveProperty('clockState');
    expect(outcome(await clock(over, route))).toBe('409 game-over');
    expect(outcome(await clock(await api.create('dice', {}), route))).toBe('409 no-clock');
    expect(outcome(await clock({ id: 'none' }, route))).toBe('404 game-not-found');
  });
});

describe('after an outage', () => {
  test.each([
    ['ran out meanwhile', 700],
    ['was about to run out', 590],
  ])('a turn that %s starts afresh, and a move that waited still fits', async (_, secondsAway) => {
    const game = await api.create('pig-games', { ...shortPig, turnSeconds: 600 });
    const roll = (key: string, expectedVersion: number) => api.post(`${game.path}/roll`, { expectedVersion }, { key });
    const first = await roll('first', 0);
    let startedAt = 0;
    await api.restart(() => {
      skipTime(secondsAway * 1000);
      startedAt = Date.now();
    });
    const { deadline } = await viewOf(game);
    expect(Date.parse(deadline)).toBeGreaterThanOrEqual(startedAt + 600_000);
    expect(Date.parse(deadline)).toBeLessThanOrEqual(Date.now() + 600_000);
    expect((await roll('first', 0)).body).toEqual(first.body);
    expect((await roll('second', 1)).body).toMatchObject({ pot: 7, deadline });
  });

  test('a turn with time to spare keeps its deadline', async () => {
    const game = await api.create('pig-games', { players, turnSeconds: 3600 });
    await api.restart(() => skipTime(600_000));
    expect((await viewOf(game)).deadline).toBe(game.deadline);
  });

  test('that froze the service, the turn starts afresh too', async () => {
    const game = await api.create('pig-games', { players, turnSeconds: 600 });
    skipTime(700_000);
    const thawedAt = Date.now();
    await until(async () => (await viewOf(game)).deadline !== game.deadline);
    expect(Date.parse((await viewOf(game)).deadline)).toBeGreaterThanOrEqual(thawedAt + 600_000);
    expect(await typesOf(game)).toBe('created');
  });

  test('a freeze while it makes up for an earlier one counts too', async () => {
    const game = await api.create('pig-games', { players, turnSeconds: 600 });
    const { dueBy } = GameReader.prototype;
    const looks = jest.spyOn(GameReader.prototype, 'dueBy').mockImplementation(function (time, limit) {
      if (limit === undefined) {
        looks.mockRestore();
        skipTime(700_000);
      }
      return dueBy.call(this, time, limit);
    });
    await api.restart();
    await until(async () => (await viewOf(game)).deadline !== game.deadline);
    expect(await typesOf(game)).toBe('created');
  });

  test('the clock still runs out', async () => {
    const game = await api.create('pig-games', { ...shortPig, turnSeconds: 1 });
    await api.restart();
    await finishOf(game);
    expect(await typesOf(game)).toBe('created,timedOut,rolled,rolled,held,gameOver');
    expect(await passesCheck(game)).toBe(true);
  });
});
