import { itemAt } from '../../../rules/lists';
import { checkDie } from '../../../traces/checkDie';
import type { Experiment, Trial } from './classCheck';
import { failed, passed, type Finding } from './diceNotes';
import { historyOf } from './substitutions';
import { MEND_FIRST } from './missingParts';

const USUAL_SIDES = 6;
const OTHER_SIDES = [4, 12, 20];
const ROLLS = 6000;

interface SamplesSeen {
  readonly samples: readonly (readonly number[])[];
}

export const sixSidesExperiment: Experiment<SamplesSeen> = {
  requirement: 'Die: fair with six sides',
  name: 'samples',
  method: 'roll',
  async decide(trial) {
    const roll = historyOf(trial.bench).findings.get('roll');
    if (roll?.verdict === 'invalid') return { verdict: 'invalid', message: `${MEND_FIRST} ${roll.message}` };
    return sampleTwice(trial, [USUAL_SIDES], ([rolls = []]) => judgeRolls(USUAL_SIDES, rolls));
  },
};

export const otherSizesExperiment: Experiment<SamplesSeen> = {
  requirement: 'Die: fair with other sizes',
  name: 'samples',
  method: 'roll',
  async decide(trial) {
    if (historyOf(trial.bench).findings.get('samples')?.verdict === 'invalid') {
      return {
        verdict: 'not-checked',
        message: 'The die gave no rolls with six sides, so other sizes were not tried.',
      };
    }
    return sampleTwice(trial, OTHER_SIDES, (samples) => {
      for (const [index, sides] of OTHER_SIDES.entries()) {
        const { verdict, message } = judgeRolls(sides, itemAt(samples, index));
        if (verdict !== 'pass') return { verdict, message: `With ${sides} sides: ${message}` };
      }
      return passed(`Dice of ${OTHER_SIDES.join(', ')} sides show every face equally often.`);
    });
  },
};

/** A failure must repeat in a second sample, so that a class of fair dice meets no false alarm in practice. */
async function sampleTwice(
  trial: Trial<SamplesSeen>,
  sizes: readonly number[],
  judge: (samples: SamplesSeen['samples']) => Finding,
): Promise<Finding> {
  const { seed } = trial.bench.rulings;
  const method = historyOf(trial.bench).findings.get('roll')?.method;
  const sample = (from: number): Promise<Finding> =>
    trial.run(({ samples }) => ({ ...judge(samples), method }), { sizes, count: ROLLS }, from);
  const first = await sample(seed);
  return first.verdict === 'fail' ? sample(seed + 1) : first;
}

function judgeRolls(sides: number, rolls: readonly number[]): Finding {
  if (new Set(rolls).size === 1) {
    return failed(`Every roll is ${rolls[0]}. A Random that is made with the same seed always begins the same way.`);
  }
  const faces = checkDie(sides, rolls);
  if (faces.verdict !== 'pass') return faces;
  // The step from one fair roll to the next is a fair roll too, which a die that counts 1, 2, 3… cannot fake.
  const steps = rolls.slice(1).map((roll, index) => ((roll - itemAt(rolls, index) + sides) % sides) + 1);
  if (checkDie(sides, steps).verdict !== 'fail') return faces;
  return failed(
    `Each roll depends on the one before: ${rolls.slice(0, 12).join(', ')}… Draw every value anew from Random.`,
  );
}
