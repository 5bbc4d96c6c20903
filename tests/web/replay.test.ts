import { openingScene } from '../../src/web/game/scene';
import { extendSteps, lastEvent } from '../../src/web/game/steps';
import { useApi } from '../support/api';
import { nextAction, players } from '../support/client';

const api = useApi();

/** Every view of a game, from its creation on, each with the events that led to it. */
async function viewsOf(collection: string, body: object, mostActions: number) {
  const created = await api.create(collection, { ...body, seed: 11 });
  const views = [created];
  while (views.length <= mostActions && views.at(-1).legalActions.length > 0) {
    const [route, fields] = nextAction(views.at(-1));
    views.push((await api.post(`${created.path}/${route}`, fields)).body);
  }
  return views;
}

const five = ['A', 'B', 'C', 'D', 'E'].map((name) => ({ name }));

test.each([
  ['turtle-games', { players: five, fieldCount: 12 }, ['reshuffled', 'raceScored']],
  ['turtle-games', { players, fieldCount: 4, pointTo: 'turtleOwner' }, ['raceScored']],
  ['pig-games', { players: five, goal: 40 }, ['busted', 'held', 'gameOver']],
  ['dice-games', { player: players[0], rounds: 20, sides: 3 }, ['gameOver']],
  ['multiplayer-dice-games', { players: five, rounds: 4, dice: 3 }, ['gameOver']],
])('the events alone rebuild every view of %s (case %#)', async (collection, body, typesToMeet) => {
  const views = await viewsOf(collection, body, 160);
  const opening = openingScene(views.at(-1));
  let steps: ReturnType<typeof extendSteps> = [];
  for (const view of views) {
    steps = extendSteps(steps, view.events, opening);
    expect(steps.at(-1)!.scene).toMatchObject({
      scores: view.players.map((player: any) => player.score),
      currentPlayerId: view.phase === 'awaitingWin' ? null : view.currentPlayerId,
      fields: view.board?.fields ?? [],
      pileCount: view.availableCardCount ?? 0,
      trashCount: view.trashCardCount ?? 0,
      pot: view.pot ?? 0,
      round: view.roundsPlayed ?? 0,
    });
    expect(steps.at(-1)!.scene.winnerIds).toEqual(view.status === 'finished' ? view.winnerIds : undefined);
  }
  const types = steps.flatMap((step) => step.events.map((event) => event.type));
  expect(types).toEqual(expect.arrayContaining(typesToMeet));
});

describe('steps', () => {
  let opening: ReturnType<typeof openingScene>;
  let events: any[];
  beforeAll(async () => {
    const views = await viewsOf('turtle-games', { players }, 5);
    opening = openingScene(views[0]);
    events = views.flatMap((view) => view.events);
  });

  test('stop at each move, and not at the opening of a turn', () => {
    expect(extendSteps([], events, opening).map((step) => step.events.map((event) => event.type))).toEqual([
      ['created', 'raceStarted', 'roundStarted'],
      ['turtleMoved', 'roundStarted'],
      ['turtleMoved', 'roundStarted'],
    ]);
  });

  test('take an event once, however often it arrives', () => {
    const some = extendSteps([], events.slice(0, 4), opening);
    expect(extendSteps(some, [...events, ...events], opening)).toEqual(extendSteps([], events, opening));
  });

  test('put a time-out with the move that it leads to, and give a pause no stop', () => {
    const [created, raceStarted, roundStarted, turtleMoved] = events;
    const { playerId } = turtleMoved;
    const told = [
      created,
      raceStarted,
      { version: 1, type: 'clockResumed' },
      { version: 2, type: 'timedOut', playerId },
      { ...roundStarted, version: 2 },
      { ...turtleMoved, version: 3 },
    ].map((event, index) => ({ ...event, seq: index + 1 }));
    expect(extendSteps([], told, opening)).toMatchObject([
      { events: told.slice(0, 3), scene: { timedOutIds: [] } },
      { events: told.slice(3), scene: { timedOutIds: [playerId] } },
    ]);
  });

  test('wait at a gap', () => {
    expect(lastEvent(extendSteps([], events.toSpliced(3, 1), opening))?.seq).toBe(3);
  });

  test('leave the table as it is after an event of an unknown type', () => {
    const novel = { seq: events.length + 1, version: 6, type: 'cheered', text: 'The crowd cheers.' };
    const steps = extendSteps([], [...events, novel], opening);
    expect(steps.at(-1)).toEqual({ events: [novel], scene: steps.at(-2)!.scene });
  });
});
