import { JavaRandom } from '../../src/rules/chance/javaRandom';
import { range } from '../../src/rules/lists';
import { pigRules, type PigState } from '../../src/rules/pig/pig';
import { turtlesRules } from '../../src/rules/turtles/game';
import { POINT_RULES, type PointTo, type TurtlesState } from '../../src/rules/turtles/state';
import { PIG_BOTS, TURTLE_BOTS, type PigBot } from '../../src/contract/bots';
import { pigBotAction, whyOptimalCannotPlay } from '../../src/strategy/bots/pigBots';
import { turtleBotAction } from '../../src/strategy/bots/turtleBots';
import { solvePig } from '../../src/strategy/pig/solver';
import { board, card, cardText } from '../support/play';
import { accepted, botRace, seeded, smartShare, TABLES_OF_BOTS } from './botGames';

describe('Pig bots', () => {
  const solution = solvePig();
  const random = JavaRandom.fromSeed(1);

  /** The last player is on turn. */
  const position = (scores: number[], pot: number, goal: number): PigState => ({
    setup: { names: scores.map(String), goal },
    players: scores.map((score) => ({ name: String(score), score, dice: [] })),
    turn: scores.length - 1,
    pot,
  });

  test.each<[PigBot, number[], number, number]>([
    ['holdAt20', [0, 0], 100, 20],
    ['holdAt20', [0, 95], 100, 5],
    ['keepPace', [4, 0], 100, 22],
    ['keepPace', [0, 4], 100, 21],
    ['keepPace', [70, 10], 100, 29],
    ['keepPace', [71, 10], 100, 90],
    ['keepPace', [0, 80, 16, 0], 200, 31],
    ['keepPace', [171, 100], 200, 100],
    ['keepPace', [0, 170], 200, 1],
    ['optimal', [49, 41], 100, 22],
    ['optimal', [9, 1], 60, 22],
  ])('%s at %j, playing to %i, first holds at %i', (bot, scores, goal, expected) => {
    const actions = range(200).map((pot) => pigBotAction(bot, position(scores, pot, goal), random, solution).type);
    expect(actions.indexOf('hold')).toBe(expected);
  });

  test('random holds half the time', () => {
    const holds = range(2000).filter(() => pigBotAction('random', position([0, 0], 8, 100), random).type === 'hold');
    expect(holds.length / 2000).toBeCloseTo(0.5, 1);
  });

  test('optimal says where it is not defined', () => {
    expect(whyOptimalCannotPlay({ names: ['a', 'b'], goal: 100 })).toBeUndefined();
    expect(whyOptimalCannotPlay({ names: ['a', 'b'], goal: 101 })).toContain('at most 100, not 101');
    expect(() => pigBotAction('optimal', position([0, 0, 0], 0, 100), random, solution)).toThrow('two players, not 3');
  });

  test.each(PIG_BOTS)('%s plays legally to the end at every table', (bot) => {
    const setups = [2, 3, 6].flatMap((players) =>
      [1, 2, 29, 100, 200].map((goal) => ({ names: range(players).map(String), goal })),
    );
    for (const setup of setups.filter((each) => bot !== 'optimal' || !whyOptimalCannotPlay(each))) {
      const { chance, random } = seeded(setup.goal);
      let { state } = pigRules.start(setup, chance);
      for (let actions = 0; actions < 2000 && !pigRules.standing(state).finished; actions++) {
        state = accepted(pigRules.apply(state, pigBotAction(bot, state, random, solution), chance));
      }
      expect(pigRules.standing(state).finished).toBe(true);
    }
  });
});

describe('turtle bots', () => {
  /** Player 0, who owns the yellow turtle, is to move. */
  function position(pointTo: PointTo, fields: string, hand: string): TurtlesState {
    const { state } = turtlesRules.start({ names: ['a', 'b'], fieldCount: 8, pointTo }, seeded(1).chance);
    const players = state.players.with(0, { ...state.players[0]!, cards: hand.split(' ').map(card) });
    return { ...state, players, board: board(fields), playingOrder: [0, 1], phase: 'awaitingMove' };
  }

  test.each<[string, PointTo, string, string, string]>([
    ['ends the race with any turtle', 'lastMover', 'YRGP||||||B|', 'Y+2 R-1 B+1 G+1 P+2', 'B+1'],
    ['pulls back a turtle that only others can finish', 'lastMover', 'YRGP|||||B||', 'Y+2 B+1 B-1 G-1 P+2', 'B-1'],
    ['lets another turtle carry its own home', 'turtleOwner', 'GP||B|||RY||', 'Y+1 B-2 G+1 R+2 P+2', 'R+2'],
    [
      'does not finish on top of its rival',
      'turtleOwner',
      'RGP||||||BY|',
      'B+1 B+2 B+1 G+1 R+2',
      expect.stringMatching(/^[GR]/),
    ],
    ['gives up rather than block for ever', 'turtleOwner', 'YRGP||||||B|', 'G-1 B+1 B+2 B+1 B+2', 'B+1'],
    ['does not hoard forward cards', 'lastMover', 'YBRGP|||', 'G-1 Y+1 B+2 R+2 P+2', 'Y+1'],
  ])('smart %s', (_title, pointTo, fields, hand, expected) => {
    const action = turtleBotAction('smart', position(pointTo, fields, hand), seeded(1).random);
    expect(action.type === 'makeMove' && cardText(action.card)).toEqual(expected);
  });

  test.each(TURTLE_BOTS)('%s opens its round, then moves without looking at the pile or another hand', (bot) => {
    const hidden = new Proxy([], {
      get() {
        throw new Error('peeked');
      },
    });
    for (const pointTo of POINT_RULES) {
      const open = position(pointTo, 'GP||B|||RY||', 'Y+1 B-2 G+1 R-1 P+2');
      const players = open.players.with(1, { ...open.players[1]!, cards: hidden });
      const covered = { ...open, players, availableCards: hidden, trashCards: hidden };
      const act = (state: TurtlesState) => turtleBotAction(bot, state, seeded(1).random);
      expect(act({ ...covered, phase: 'awaitingRound' })).toEqual({ type: 'newRound' });
      expect(act(covered)).toEqual(act(open));
      expect(() => act({ ...open, phase: 'awaitingWin' })).toThrow('race is over');
    }
  });

  test.each(POINT_RULES)('smart wins at least 75%% of 2,000 races against random under %s', (pointTo) => {
    expect(smartShare(pointTo, 8)).toBeGreaterThanOrEqual(0.75);
  });

  test.each(POINT_RULES)('every table of bots finishes on every board under %s', (pointTo) => {
    let seed = 0;
    for (const bots of TABLES_OF_BOTS) {
      const fieldCounts = range(3 * 17).map((race) => 4 + (race % 17));
      const longest = Math.max(...fieldCounts.map((fields) => botRace(bots, fields, pointTo, seed++).moves));
      // Random cards alone move the turtles back as often as forward.
      expect(longest).toBeLessThan(bots.includes('smart') ? 600 : 5000);
    }
  });

  test.each(POINT_RULES)('five smart bots do not lock a short board under %s', (pointTo) => {
    const races = range(600).map((seed) => botRace(Array(5).fill('smart'), 4 + (seed % 2), pointTo, seed));
    expect(Math.max(...races.map(({ moves }) => moves))).toBeLessThan(600);
  });
});
