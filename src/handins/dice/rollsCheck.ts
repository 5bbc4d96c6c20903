import { checkDie } from '../../traces/checkDie';
import { itemAt } from '../../rules/lists';
import type { ClassCheck } from '../classCheck';
import type { Judgement } from '../lab';

const USUAL_SIDES = 6;
const OTHER_SIDES = [4, 12, 20];
const ROLLS_A_SIDE = 1000;

/** Each size is sampled twice and must fail twice, so that a class of fair dice meets no false alarm in practice. */
const SAMPLED_SIDES = [USUAL_SIDES, ...OTHER_SIDES].flatMap((sides) => [sides, sides]);

export const rollsCheck: Omit<ClassCheck<number[][]>, 'role' | 'ifAbsent'> = {
  probe: 'dice.DiceProbes.rolls',
  method: 'roll',
  input: SAMPLED_SIDES.map((sides) => `${sides}:${sides * ROLLS_A_SIDE}`).join(' '),
  requirements: ['Die: fair with six sides', 'Die: fair with other sizes'],
  judge(samples) {
    const findingOn = (sides: number): Judgement => {
      const first = SAMPLED_SIDES.indexOf(sides);
      const finding = judgeRolls(sides, itemAt(samples, first));
      return finding.verdict === 'pass' ? finding : judgeRolls(sides, itemAt(samples, first + 1));
    };
    const others = OTHER_SIDES.map((sides) => ({ sides, ...findingOn(sides) }));
    const wrong = others.find(({ verdict }) => verdict !== 'pass');
    return [
      findingOn(USUAL_SIDES),
      wrong
        ? { verdict: wrong.verdict, message: `With ${wrong.sides} sides: ${wrong.message}` }
        : { verdict: 'pass', message: `Dice of ${OTHER_SIDES.join(', ')} sides show every face equally often.` },
    ];
  },
};

function judgeRolls(sides: number, rolls: readonly number[]): Judgement {
  const faces = checkDie(sides, rolls);
  if (faces.verdict !== 'pass') return faces;
  // The step from one fair roll to the next is a fair roll too, which a die that counts 1, 2, 3… cannot fake.
  const steps = rolls.slice(1).map((roll, index) => ((roll - itemAt(rolls, index) + sides) % sides) + 1);
  if (checkDie(sides, steps).verdict !== 'fail') return faces;
  const message = `Each roll depends on the one before: ${rolls.slice(0, 12).join(', ')}… Draw every value anew from Random.`;
  return { verdict: 'fail', message };
}
