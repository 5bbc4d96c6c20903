import { say } from '../../../messages/message';
import { itemAt } from '../../../rules/lists';
import { judgeDie } from '../../../traces/checkDie';
import { fail, notChecked, pass, undecided } from '../../engine/verdict';
import { classCheck, type ClassVerdict, type Experiment } from './classCheck';
import { DIE_CLASS, rollCheck } from './dieChecks';

const USUAL_SIDES = 6;
const OTHER_SIDES = [4, 12, 20];
const ROLLS = 6000;

interface SamplesSeen {
  readonly samples: readonly (readonly number[])[];
}

const SAMPLING = { subject: DIE_CLASS, part: 'samples', method: 'roll' } as const;

export const sixSidesCheck = classCheck(
  { requirement: 'Die: fair with six sides', ...SAMPLING, needs: [rollCheck] },
  (experiment: Experiment<SamplesSeen>) => {
    const roll = experiment.context.resultOf(rollCheck);
    if (roll.status === 'invalid') return undecided(say('handIn.fixFirst'), roll.message);
    return sampleTwice(experiment, [USUAL_SIDES], ([rolls = []]) => judgeRolls(USUAL_SIDES, rolls));
  },
);

export const otherSizesCheck = classCheck(
  { requirement: 'Die: fair with other sizes', ...SAMPLING, needs: [rollCheck, sixSidesCheck] },
  (experiment: Experiment<SamplesSeen>) => {
    if (experiment.context.resultOf(sixSidesCheck).status === 'invalid') return notChecked(say('fair.noRolls'));
    return sampleTwice(experiment, OTHER_SIDES, (samples) => {
      for (const [index, sides] of OTHER_SIDES.entries()) {
        const { status, message } = judgeRolls(sides, itemAt(samples, index));
        if (status !== 'pass') return { status, message: say('fair.withSides', { sides, fault: message }) };
      }
      return pass(say('fair.otherSizes', { sizes: OTHER_SIDES }));
    });
  },
);

/** A failure must repeat in a second sample, so that a class of fair dice meets no false alarm in practice. */
async function sampleTwice(
  { context, run }: Experiment<SamplesSeen>,
  sizes: readonly number[],
  judge: (samples: SamplesSeen['samples']) => ClassVerdict,
): Promise<ClassVerdict> {
  const learned = { method: context.resultOf(rollCheck).learned?.method };
  const sample = (seed: number): Promise<ClassVerdict> =>
    run(({ samples }) => ({ ...judge(samples), learned }), { sizes, count: ROLLS }, seed);
  const first = await sample(context.rulings.seed);
  return first.status === 'fail' ? sample(context.rulings.seed + 1) : first;
}

function judgeRolls(sides: number, rolls: readonly number[]): ClassVerdict {
  if (new Set(rolls).size === 1) return fail(say('fair.constant', { roll: itemAt(rolls, 0) }), say('hint.sameSeed'));
  const faces = judgeDie(sides, rolls);
  if (faces.status !== 'pass') return faces;
  // The step from one fair roll to the next is a fair roll too, which a die that counts 1, 2, 3… cannot fake.
  const steps = rolls.slice(1).map((roll, index) => ((roll - itemAt(rolls, index) + sides) % sides) + 1);
  if (judgeDie(sides, steps).status !== 'fail') return faces;
  return fail(say('fair.dependent', { rolls: rolls.slice(0, 12).join(', ') }), say('hint.drawAnew'));
}
