// A class of model-written dice hand-ins, in the mix that real ones come in.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { from } from '../../tests/fixtures/games/specs';
import { handInFiles, writeHandIn, type Edit, type HandInSpec } from '../../tests/fixtures/handins/handin';

type Sources = Pick<HandInSpec, 'from' | 'edits'>;

export interface Sample extends Sources {
  readonly name: string;
  /** By name. Each has a Die and a Player of its own. */
  readonly packages?: Readonly<Record<string, Sources>>;
  /** The verdicts that DiceGame, MultiplayerDiceGame and PigGame must get, in that order. */
  readonly games: string;
  /** The other requirements that must fail. */
  readonly fails?: readonly string[];
  /** How a teacher would start it, and what they would type. */
  readonly run?: { readonly main: string; readonly typed: string };
}

const NO_SETTER: Edit = ['Player', 'public void setScore(int score) { this.score = score; }', ''];
const FROM_ZERO: Edit = ['Die', 'nextInt(sides) + 1', 'nextInt(sides)'];
const NO_SIDES_GETTER: Edit = ['Die', 'public int getSides() { return sides; }', ''];
const WITH_TO_STRING: Edit = [
  'Player',
  'public String getName()',
  'public String toString() { return name; }\npublic String getName()',
];
const ROLLS_WHEN_MADE: Edit = ['Die', 'this.sides = sides;', 'this.sides = sides; roll();'];
const BUST = 'System.out.println("En etta! Potten är borta.");';
const PIG_FAULTS: Edit[] = [
  ['PigGame', '>= 100', '>= 40'],
  // It would never end with no players, and compares a number with 0.
  ['PigGame', 'while (winner == null)', 'int won = 0;\nwhile (won == 0)'],
  ['PigGame', 'winner = p;', 'winner = p;\nwon++;'],
  ['PigGame', BUST, `${BUST} p.setScore(0);`],
];
const STILL_GUESSING: Edit = [
  'MultiplayerDiceGame',
  'player.setScore(player.getScore() + player.getDieValue());',
  'if (sc.nextInt() == player.getDieValue()) player.increaseScore();',
];

const ONE_GAME = 'pass not-checked not-checked';
const MENU = { from: ['../games/menu'], run: { main: 'app.Main', typed: '\n1\n3\n6\nAlva\n1\n2\n3\n4\n' } };
const [SCORE, FAIR] = ['Player: score', 'Die: fair with six sides'];

const guessing = (...edits: Edit[]): Sources => ({ from: from('guess-swedish'), edits });
const ownCopy = (sample: string, ...edits: Edit[]): Sources => ({
  from: from(sample),
  edits: [WITH_TO_STRING, ROLLS_WHEN_MADE, ...edits],
});

export const SAMPLES: readonly Sample[] = [
  { name: 'one game', ...guessing(), games: ONE_GAME },
  { name: 'no setter', ...guessing(NO_SETTER), games: ONE_GAME, fails: [SCORE] },
  {
    name: 'a package for each game, and two faults in Pig',
    ...guessing(),
    packages: { multi: ownCopy('multi-swedish'), pig: ownCopy('pig-swedish', ...PIG_FAULTS) },
    games: 'pass pass fail',
  },
  {
    name: 'a careful game, and no setter',
    from: from('guess-careful'),
    edits: [NO_SETTER],
    games: ONE_GAME,
    fails: [SCORE],
  },
  { name: 'a menu', ...MENU, games: 'pass pass pass' },
  {
    name: 'a game that only sets up',
    ...guessing(['DiceGame', 'player.addDie(sides);', 'if (true) return;'], NO_SETTER),
    games: 'fail not-checked not-checked',
    fails: [SCORE],
  },
  {
    name: 'three faults in the classes',
    ...guessing(NO_SETTER, FROM_ZERO, NO_SIDES_GETTER),
    games: ONE_GAME,
    fails: [SCORE, FAIR],
  },
  { name: 'three games', from: from('guess-swedish', 'multi-swedish', 'pig-swedish'), games: 'pass pass pass' },
  {
    name: 'a game that does not compile',
    ...guessing(['DiceGame', 'player.rollDice();', 'player.roll();']),
    games: 'invalid not-checked not-checked',
  },
  {
    name: 'a package for each game, and Pig only begun',
    ...guessing(NO_SETTER),
    packages: {
      multi: ownCopy('multi-swedish'),
      pig: ownCopy('pig-swedish', ['PigGame', '!sc.next().equalsIgnoreCase("j")', 'pot > 0']),
    },
    games: 'pass pass fail',
    fails: [SCORE],
  },
  { name: 'other exercises beside it', from: from('guess-swedish', 'exercises'), games: ONE_GAME },
  {
    name: 'a point for each miss, and no setter',
    ...guessing(['DiceGame', 'guess == player', 'guess != player'], NO_SETTER),
    games: 'fail not-checked not-checked',
    fails: [SCORE],
  },
  {
    name: 'a package for each game, and a multiplayer game of guesses',
    ...guessing(NO_SETTER),
    packages: { multi: ownCopy('multi-swedish', STILL_GUESSING) },
    games: 'pass fail not-checked',
    fails: [SCORE],
  },
  { name: 'a die from 0', ...guessing(FROM_ZERO), games: ONE_GAME, fails: [FAIR] },
  {
    name: 'a menu with two wrong games',
    ...MENU,
    edits: [
      ['Spel', 'addDie(sidor)', 'addDie(6)'],
      ['Game', '> 99', '> 49'],
    ],
    games: 'fail pass fail',
  },
  {
    name: 'fixed rounds, and a broken multiplayer game',
    from: from('guess-swedish', 'multi-swedish'),
    edits: [
      ['DiceGame', 'int rounds = sc.nextInt();', 'int rounds = 5;'],
      ['MultiplayerDiceGame', 'p.addDie(sides)', 'p.addDice(sides)'],
    ],
    games: 'fail invalid not-checked',
  },
  { name: 'no getter of the sides', ...guessing(NO_SIDES_GETTER, NO_SETTER), games: ONE_GAME, fails: [SCORE] },
  { name: 'Pig against a computer', from: from('guess-swedish', 'pig-computer'), games: 'pass not-checked pass' },
  {
    name: 'a round too few, and two points for a hit',
    ...guessing(['DiceGame', 'i <= rounds', 'i < rounds'], ['Player', 'score++;', 'score += 2;']),
    games: 'fail not-checked not-checked',
    fails: ['Player: increaseScore'],
  },
  {
    name: 'three games, and faults in the die and in Pig',
    from: from('guess-swedish', 'multi-swedish', 'pig-swedish'),
    edits: [FROM_ZERO, ...PIG_FAULTS],
    games: 'pass pass fail',
    fails: [FAIR],
  },
];

/** Returns the hand-in's folder. */
export function writeSample(sample: Sample, student: string, parent: string): string {
  const folder = writeHandIn({ ...sample, name: student }, parent);
  for (const [name, sources] of Object.entries(sample.packages ?? {})) {
    mkdirSync(path.join(folder, name));
    for (const file of handInFiles({ ...sources, name })) {
      writeFileSync(path.join(folder, name, file.path), `package ${name};\n${Buffer.from(file.bytes).toString()}`);
    }
  }
  return folder;
}
