import fc from 'fast-check';
import { range } from '../../src/rules/lists';
import { DECK, type Card } from '../../src/rules/turtles/card';
import { useApi } from '../support/api';
import { openStream } from '../support/stream';

const api = useApi();
const PLAYER_COUNT = 3;
const TURNS = 6;
/** Each player plays the first two cards of their first hand. */
const isPlayed = (position: number) => position < PLAYER_COUNT * 5 && position % 5 < 2;

/** What `viewer` may know of the deck: what is played, and a seat's own hand and draw. */
function isKnown(position: number, viewer: number | undefined) {
  return (
    isPlayed(position) ||
    (viewer !== undefined && (Math.floor(position / 5) === viewer || position === PLAYER_COUNT * 5 + viewer))
  );
}

/** Everything that `viewer` can get out of the service while the game is played, with the game's id masked. */
async function everythingSeen(
  collection: string,
  body: object,
  viewer: number | undefined,
  moves: [string, object][],
  probes: [string, object][],
) {
  const players = range(PLAYER_COUNT).map((id) => ({ name: `p${id}` }));
  const game = await api.create(collection, { players, access: 'seats', ...body });
  const token = viewer === undefined ? undefined : game.tokens.seats[viewer];
  const stream = await openStream(api.url, game.id, token ? { Authorization: `Bearer ${token}` } : {});
  const seen: unknown[] = [];
  const note = ({ status, text, headers: { date, ...headers } }: any) => seen.push([status, text, headers]);

  let view = game;
  for (const [index, [route, request]] of moves.entries()) {
    const actor = view.currentPlayerId;
    const key = `move ${index}`;
    const answer = await api.post(`${game.path}/${route}`, request, { token: game.tokens.seats[actor], key });
    expect(answer.status).toBe(200);
    view = answer.body;
    if (actor === viewer) note(answer);
    // Someone else's key, with a version that keeps the request from acting.
    note(
      await api.post(`${game.path}/${route}`, actor === viewer ? request : { ...request, expectedVersion: 0 }, {
        token,
        key,
      }),
    );
    if (view.currentPlayerId !== viewer) {
      for (const [probe, guess] of probes) note(await api.post(`${game.path}/${probe}`, guess, { token }));
    }
    for (const url of [
      game.path,
      `${game.path}/result`,
      `/v1/games/${game.id}/events`,
      `/v1/games/${game.id}/trace`,
      '/v1/games',
    ]) {
      note(await api.get(url, { token }));
    }
  }
  await stream.reached(view.events.at(-1).seq);
  stream.close();
  return JSON.stringify([seen, stream.events()]).replaceAll(game.id, 'ID');
}

const viewers = fc.constantFrom(undefined, 0, 1, 2);
const decks = fc.shuffledSubarray([...DECK], { minLength: DECK.length });

function seenOfRace(deck: Card[], viewer: number | undefined, guess: Card) {
  const moves = range(TURNS).flatMap((turn): [string, object][] => [
    ['rounds', {}],
    ['moves', { card: deck[(turn % PLAYER_COUNT) * 5 + Math.floor(turn / PLAYER_COUNT)] }],
  ]);
  const body = { deck, playingOrder: range(PLAYER_COUNT), fieldCount: 20 };
  return everythingSeen('turtle-games', body, viewer, moves, [
    ['moves', { card: guess }],
    ['win', {}],
  ]);
}

test('races that differ only in hidden cards look the same through every route', async () => {
  const property = fc.asyncProperty(decks, viewers, fc.integer({ min: 1, max: 25 }), async (deck, viewer, shift) => {
    const hidden = range(deck.length).filter((position) => !isKnown(position, viewer));
    const other = [...deck];
    hidden.forEach((position, index) => (other[position] = deck[hidden[(index + shift) % hidden.length]!]!));
    const guess = deck[hidden[0]!]!;
    expect(await seenOfRace(other, viewer, guess)).toBe(await seenOfRace(deck, viewer, guess));
  });
  await fc.assert(property, { seed: 20261225, numRuns: 8, endOnFailure: true });
});

test("the comparison does notice a difference in the viewer's own hand", async () => {
  const other = DECK.with(4, DECK[39]!).with(39, DECK[4]!);
  expect(await seenOfRace(other, 0, DECK[0]!)).not.toBe(await seenOfRace([...DECK], 0, DECK[0]!));
});

test('Pig games that differ only in rolls to come look the same through every route', async () => {
  const rolls = (minLength: number, maxLength: number) =>
    fc.array(fc.integer({ min: 1, max: 6 }), { minLength, maxLength });
  const property = fc.asyncProperty(
    rolls(5, 5),
    rolls(1, 9),
    rolls(1, 9),
    viewers,
    async (past, future, otherFuture, viewer) => {
      const seen = (toCome: number[]) =>
        everythingSeen(
          'pig-games',
          { rolls: [...past, ...toCome] },
          viewer,
          past.map(() => ['roll', {}]),
          [['roll', {}]],
        );
      expect(await seen(otherFuture)).toBe(await seen(future));
    },
  );
  await fc.assert(property, { seed: 20261225, numRuns: 6, endOnFailure: true });
});
