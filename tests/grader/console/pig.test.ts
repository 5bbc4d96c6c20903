import { pigGame } from '../../../src/grader/labs/dice/games/pig';
import type { Count } from '../../../src/grader/settings';
import { range } from '../../../src/rules/lists';
import { fails, judged, passes, type Main } from './programs';

interface Variant {
  goal?: Count;
  holdsOn?: string;
  sides?: number;
  oneWipes?: boolean;
  forgetsPot?: boolean;
  endsSilently?: boolean;
}

const program =
  ({ goal = 100, holdsOn = 'n', sides = 6, oneWipes, forgetsPot, endsSilently }: Variant): Main =>
  ({ number, text, roll, print, keep }) => {
    const names = range(number('A?')).map(() => text('B?'));
    const target = goal === 'asked' ? number('C?') : goal;
    names.forEach((name, seat) => keep(`Player#${seat}.name`, name));
    const scores = names.map(() => 0);
    for (let seat = 0; ; seat = (seat + 1) % names.length) {
      let pot = 0;
      do {
        const face = roll(sides);
        pot = face === 1 ? 0 : pot + face;
        print(`${names[seat]} ${face}, ${pot}`);
      } while (pot > 0 && text('(y/n)') !== holdsOn);
      scores[seat] = pot === 0 && oneWipes ? 0 : scores[seat] + (forgetsPot ? 0 : pot);
      keep(`Player#${seat}.score`, scores[seat]);
      if (scores[seat] >= target) return endsSilently ? undefined : print(`${names[seat]} wins`);
    }
  };

test.each<[string, Variant, object, Count?]>([
  ['the handout', {}, passes()],
  ['yes means hold', { holdsOn: 'y' }, passes()],
  ['a goal that is asked for', { goal: 'asked' }, passes()],
  ['a goal that is asked for, as it must be', { goal: 'asked' }, passes(), 'asked'],
  ['a goal that should have been asked for', {}, fails(/^The goal is never asked for, or is ignored\.$/), 'asked'],
  ['a 1 wipes the score', { oneWipes: true }, fails(/After a 1 in Alva's turn, Alva should have 9 points/)],
  ['a hold adds nothing', { forgetsPot: true }, fails(/holds a pot of 9.*Player\.score is 0/)],
  ['no word at the end', { endsSilently: true }, fails(/ends without naming a winner/)],
  ['eight sides', { sides: 8 }, fails(/The die shows 1 to 8/)],
])('%s', async (...[, variant, verdict, goal]) => {
  expect(await judged(pigGame, program(variant), { pig: { goal } })).toMatchObject(verdict);
});

test.each([15, 21, 50, 100, 333])('with a goal of %d, no other goal passes', async (goal) => {
  const verdictWith = (used: number) => judged(pigGame, program({ goal: used }), { pig: { goal } });
  expect(await verdictWith(goal)).toMatchObject(passes());
  expect(await verdictWith(goal - 1)).toMatchObject(fails(/ends too early/));
  expect(await verdictWith(goal + 1)).toMatchObject(fails(/the game goes on/));
});

test.each([10, 20, 50, 99, 102, 200])('a goal of %d is named', async (goal) => {
  const { message } = await judged(pigGame, program({ goal }), undefined, [6, 12, goal, 500]);
  expect(message).toBe(`The game ends at ${goal} points, not 100.`);
});

test('a wrong goal, a wrong die and a wrong score are all named', async () => {
  const verdict = await judged(pigGame, program({ goal: 40, sides: 8, oneWipes: true }), undefined, [40]);
  expect(verdict).toMatchObject(fails(/shows 1 to 8\. The game ends at 40 points, not 100\. After a 1 in Alva's turn/));
});
