import { isSameMessage, say, type Message } from '../../../messages/message';
import { itemAt } from '../../../rules/lists';
import { judgeDie } from '../../../traces/checkDie';
import { fail, pass, undecided } from '../../engine/verdict';
import { about, classCheck, type ClassVerdict, type Experiment } from './classCheck';
import { DIE_CLASS, DRAW, rollCheck } from './dieChecks';
import type { ClassCheck } from './substitutions';

const USUAL_SIDES = 6;
const OTHER_SIDES = [4, 12, 20];
const ROLLS = 6000;

type Samples = readonly (readonly number[])[];
type JudgeSamples = (samples: Samples, experiment: Experiment) => ClassVerdict;

export const sixSidesCheck = fairnessCheck('six sides', [], [USUAL_SIDES], ([rolls = []], experiment) =>
  judgeRolls(USUAL_SIDES, rolls, experiment),
);

export const otherSizesCheck = fairnessCheck('other sizes', [sixSidesCheck], OTHER_SIDES, (samples, experiment) => {
  for (const [index, sides] of OTHER_SIDES.entries()) {
    const { status, message } = judgeRolls(sides, itemAt(samples, index), experiment);
    if (status !== 'pass') return { status, message: say('fair.withSides', { sides, fault: message }) };
  }
  return pass(say('fair.otherSizes', { sizes: OTHER_SIDES }));
});

function fairnessCheck(name: string, needs: ClassCheck[], sizes: number[], judge: JudgeSamples): ClassCheck {
  const check = classCheck(DIE_CLASS, 'samples', [rollCheck, ...needs], (it) => sampleTwice(it, sizes, judge), 'roll');
  return { ...check, requirement: `Die: fair with ${name}` };
}

/**
 * A failure must repeat in a second sample, so that a class of fair dice meets no false alarm in practice. If the
 * getter has already cost "Die: roll", that sample is taken without it.
 */
async function sampleTwice(experiment: Experiment, sizes: number[], judge: JudgeSamples): Promise<ClassVerdict> {
  const { context } = experiment;
  const { status, message, place, learned } = context.resultOf(rollCheck);
  const causedBy = rollCheck.requirement;
  if (status === 'invalid') return { ...undecided(say('handIn.fixFirst'), message), place, causedBy };
  const roll = { name: String(learned?.ofDie?.roll ?? 'roll') };
  const judgeRoll = (samples: Samples): ClassVerdict => about(roll, judge(samples, experiment), DRAW);
  const sample = (seed: number, bypassGetter: boolean): Promise<ClassVerdict> =>
    experiment.run(judgeRoll, { sizes, count: ROLLS, bypassGetter }, seed);
  const first = await sample(context.rulings.seed, false);
  const verdict = first.status === 'fail' ? await sample(context.rulings.seed + 1, status === 'fail') : first;
  return isSameMessage(verdict.message, fail(say('die.needsValue')).message) ? { ...verdict, causedBy } : verdict;
}

/** So many rolls reach both ends of the range, which tells what is wrong with the formula. */
function rangeFault(sides: number, rolls: readonly number[], { context, program }: Experiment): Message[] {
  const [lowest, highest] = [Math.min(...rolls), Math.max(...rolls)];
  if (lowest === 1 && highest === sides) return [];
  if (lowest === highest) {
    // "Die: roll" sets the student's seeds aside, so if it saw the value change, a seed is the cause.
    const isSeeded = context.resultOf(rollCheck).status === 'pass' && sides === USUAL_SIDES;
    return [say('fair.constant', { roll: lowest }), ...(isSeeded ? [say('hint.sameSeed')] : [])];
  }
  const range = say('fair.range', { total: rolls.length, lowest, highest, sides });
  if (lowest === 0 && highest === sides - 1) return [range, say('hint.oneTooLow')];
  if (lowest === 1 && highest === USUAL_SIDES) return [range, say('hint.ownSides')];
  const missesBound = lowest === 1 && highest === sides - 1 && program.entry.unit.names.has('nextInt');
  return missesBound ? [range, say('hint.upperBound')] : [range];
}

function judgeRolls(sides: number, rolls: readonly number[], experiment: Experiment): ClassVerdict {
  const outOfRange = rangeFault(sides, rolls, experiment);
  if (outOfRange.length > 0) return fail(...outOfRange);
  const faces = judgeDie(sides, rolls);
  if (faces.status !== 'pass') return faces;
  // The step from one fair roll to the next is a fair roll too, which a die that counts 1, 2, 3… cannot fake.
  const steps = rolls.slice(1).map((roll, index) => ((roll - itemAt(rolls, index) + sides) % sides) + 1);
  if (judgeDie(sides, steps).status !== 'fail') return faces;
  return fail(say('fair.dependent', { rolls: rolls.slice(0, 12).join(', ') }), say('hint.drawAnew'));
}
