import { guessingGame } from '../../../src/grader/labs/dice/games/guessing';
import type { GameRules } from '../../../src/grader/settings';
import { range } from '../../../src/rules/lists';
import { fails, judged, passes, type Main } from './programs';

interface Variant {
  rounds?: number;
  dice?: number | 'asked';
  sides?: number;
  points?: number;
  roundsLess?: number;
  asksName?: boolean;
  asksSidesAgain?: boolean;
  rollsFirst?: 'unseen' | 'shown';
}

const program =
  ({ dice = 1, points = 1, roundsLess = 0, asksName = true, ...variant }: Variant): Main =>
  ({ number, text, roll, print, keep }) => {
    const rounds = (variant.rounds ?? number('A?')) - roundsLess;
    const count = dice === 'asked' ? number('B?') : dice;
    let sides = variant.sides ?? number('C?');
    const name = asksName ? text('D?') : 'You';
    const rollAll = () => range(count).reduce((sum) => sum + roll(sides), 0);
    let score = 0;
    for (let round = 1; round <= rounds; round++) {
      const early = variant.rollsFirst && rollAll();
      if (variant.rollsFirst === 'shown') print(`It is ${early}`);
      if (number('E?') === (early ?? rollAll())) score += points;
      keep('Player#0.score', score);
      if (variant.asksSidesAgain && round < rounds) sides = number('F?');
    }
    print(`${name}: ${score}`);
  };

const SUMS: GameRules = { diceGame: { dice: 'asked', rounds: 5 } };

test.each<[string, Variant, object, GameRules?]>([
  ['the handout, with prompts that say nothing', {}, passes()],
  ['a roll before the guess, unseen', { rollsFirst: 'unseen' }, passes()],
  ['new sides in each round', { asksSidesAgain: true }, passes('extra-questions')],
  ['a roll that is shown before the guess', { rollsFirst: 'shown' }, fails(/shows the roll before/)],
  ['no name', { asksName: false }, fails(/name is never read/)],
  ['a round too few', { roundsLess: 1 }, fails(/3 rounds were asked for, but the game is played with 2\.$/)],
  ['rounds without end', { roundsLess: -Infinity }, fails(/still going on after 50 rounds/)],
  ['two points a hit', { points: 2 }, fails(/After 1 round with 1 right guess.*Player\.score is 2/)],
  ['two faults', { sides: 6, points: 2 }, fails(/sides is never asked for.*the score should be 1/)],
  ['a roll that is shown, and two points', { rollsFirst: 'shown', points: 2 }, fails(/should be 1.*shows the roll/)],
  ['a round too many', { roundsLess: -1 }, fails(/^2 rounds were asked for, but the game is played with 3\.$/)],
  ['sums, by the handout', { dice: 'asked', rounds: 5 }, fails(/rounds is never asked for.* has 5\.$/)],
  ['sums, where the teacher wants them', { dice: 'asked', rounds: 5 }, passes(), SUMS],
  ['sums over four rounds instead of five', { dice: 'asked', rounds: 4 }, fails(/rounds must be 5.* 4\.$/), SUMS],
  ['one die where they must be asked for', { rounds: 5 }, fails(/number of dice cannot be set/), SUMS],
  ['three dice, as demanded', { dice: 3 }, passes(), { diceGame: { dice: 3 } }],
  ['one die instead of three', {}, fails(/dice must be 3.* 1\.$/), { diceGame: { dice: 3 } }],
])('%s', async (...[, variant, verdict, rules]) => {
  expect(await judged(guessingGame, program(variant), rules)).toMatchObject(verdict);
});

test('the transcript ends at the first wrong score', async () => {
  const { transcript } = await judged(guessingGame, program({ points: 2 }));
  const done = transcript.filter(({ kind }) => kind === 'typed' || kind === 'rolled').map(({ text }) => text);
  expect(done).toEqual(['2', '6', 'Alva', '3', '3']);
});
