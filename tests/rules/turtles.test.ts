import { moveTurtle } from '../../src/rules/turtles/board';
import { DECK } from '../../src/rules/turtles/card';
import { turtlesRules, type TurtlesAction } from '../../src/rules/turtles/game';
import { changed, currentPlayer, PHASES, type PointTo, type TurtlesState } from '../../src/rules/turtles/state';
import { board, boardText, card, cardText, table } from '../support/play';

const names = ['Åsa', 'Łukasz'];
// The unshuffled deck deals player 0 the five -2 cards and player 1 the five -1 cards.
const unshuffled = { deck: DECK, playingOrder: [1, 0] };
const newGame = (pointTo: PointTo = 'lastMover') => table(turtlesRules, { names, fieldCount: 4, pointTo }, unshuffled);

/** Player 1 plays `played` on `fields`. */
function afterMove(fields: string, played: string, pointTo?: PointTo) {
  const game = newGame(pointTo);
  const players = game.state.players.map((player) => ({ ...player, cards: [card(played)] }));
  game.state = { ...game.state, board: board(fields), players, phase: 'awaitingMove' };
  game.play({ type: 'makeMove', card: card(played) });
  return game;
}

test.each([
  ['a turtle leaves the start alone', 'YBRGP|||', 'B+1', 'YRGP|B||'],
  ['a turtle lands on top of the others', 'YBG|R|P|', 'R+1', 'YBG||PR|'],
  ['a turtle carries those above it, in order', 'Y|BRG|P|', 'R+1', 'Y|B|PRG|'],
  ['a turtle carries backward too', 'Y|P|BRG|', 'R-1', 'Y|PRG|B|'],
  ['a move stops at the finish', 'YBGP||R|', 'R+2', 'YBGP|||R'],
  ['a move stops at the start, where turtles join the end', 'YP|BRG||', 'R-2', 'YPRG|B||'],
  ['a backward card on the start moves nothing', 'YBRGP|||', 'Y-1', 'YBRGP|||'],
])('%s', (_, before, played, after) => {
  expect(boardText(moveTurtle(board(before), card(played)).board)).toBe(after);
});

test('a new game deals five consecutive cards to each player in id order', () => {
  const { state } = newGame();
  expect(state.players.map((player) => [player.turtle, player.cards.map(cardText).join(' ')])).toEqual([
    ['YELLOW', 'Y-2 B-2 R-2 G-2 P-2'],
    ['BLUE', 'Y-1 B-1 R-1 G-1 P-1'],
  ]);
  expect(boardText(state.board)).toBe('YBRGP|||');
  expect(currentPlayer(state).id).toBe(1);
  expect(state.points).toEqual([0, 0]);
});

test('a played card goes on the trash, and the next round draws from the front to the end of the hand', () => {
  const game = newGame();
  game.play({ type: 'newRound' }, { type: 'makeMove', card: card('B-1') });
  game.play({ type: 'newRound' }, { type: 'makeMove', card: card('P-2') }, { type: 'newRound' });
  expect(game.state.trashCards.map(cardText)).toEqual(['B-1', 'P-2']);
  expect(currentPlayer(game.state).cards.map(cardText)).toEqual(['Y-1', 'R-1', 'G-1', 'P-1', 'Y+1']);
});

test('a card that the player does not hold is refused', () => {
  const game = newGame();
  game.play({ type: 'newRound' });
  expect(game.attempt({ type: 'makeMove', card: card('B-2') })).toBe('card-not-in-hand');
});

test('the trash becomes the pile only when a draw finds the pile empty', () => {
  const game = newGame();
  const [first, second] = game.state.players;
  const players = [first!, { ...second!, cards: second!.cards.slice(1) }];
  game.state = { ...game.state, players, availableCards: [], trashCards: DECK.slice(9) };
  game.play({ type: 'newRound' });
  expect(game.facts.map((fact) => fact.type)).toEqual(['reshuffled', 'roundStarted']);
  expect([game.state.availableCards.length, game.state.trashCards.length]).toEqual([30, 0]);
});

test('each call does in each phase what the rules page says', () => {
  const calls: TurtlesAction[] = [
    { type: 'newRound' },
    { type: 'makeMove', card: card('Y-1') },
    { type: 'winGame' },
    { type: 'newRace' },
    { type: 'newRace', abandon: true },
  ];
  const answers = PHASES.map((phase) =>
    calls.map((call) => {
      const game = newGame();
      game.state = { ...game.state, phase };
      return game.attempt(call);
    }),
  );
  expect(answers).toEqual([
    ['acts', 'round-not-started', 'race-not-over', 'race-not-over', 'acts'],
    ['nothing', 'acts', 'race-not-over', 'race-not-over', 'acts'],
    ['nothing', 'race-over', 'acts', 'win-not-claimed', 'acts'],
    ['nothing', 'race-over', 'nothing', 'acts', 'acts'],
  ]);
});

test.each<[string, PointTo, string, number[]]>([
  ['the last mover', 'lastMover', 'BGP||RY|', [1]],
  ['the owner of a carried turtle', 'turtleOwner', 'BGP||RY|', [0]],
  ['the owner lowest in the stack', 'turtleOwner', 'GP||RBY|', [1]],
  ['the owner on the furthest field', 'turtleOwner', 'GP|B|YR|', [0]],
  ['nobody while every owned turtle is on the start', 'turtleOwner', 'YBGP||R|', []],
])('the point goes to %s (%s)', (_, pointTo, fields, winnerIds) => {
  const game = afterMove(fields, 'R+1', pointTo);
  expect(game.standing()).toMatchObject({ finished: false, scores: [0, 0], winnerIds: [] });
  game.play({ type: 'winGame' });
  expect(game.standing()).toMatchObject({
    finished: true,
    winnerIds,
    scores: [0, 1].map((id) => +winnerIds.includes(id)),
  });
});

test('a new race keeps the points and shuffles, even after a scripted first race', () => {
  const game = afterMove('YBGP||R|', 'R+1');
  game.play({ type: 'winGame' }, { type: 'newRace' });
  expect(game.state).toMatchObject({
    race: 2,
    points: [0, 1],
    winnerId: null,
    trashCards: [],
    board: board('YBRGP|||'),
  });
  expect(game.state.availableCards).not.toEqual(DECK.slice(10));
});

test('a change can take the winner away', () => {
  const won = { winnerId: 1 } as TurtlesState;
  expect([changed(won, {}).winnerId, changed(won, { winnerId: null }).winnerId]).toEqual([1, null]);
});
