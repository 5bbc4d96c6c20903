import { say, type Message } from '../../messages/message';
import { messageOf } from '../../support/userError';
import { clipped } from '../../support/words';
import { GraderTrouble } from '../java/jvm/graderTrouble';
import type { Check, CheckContext, Step } from './check';
import { undecided, type Verdict } from './verdict';

/** By requirement. */
export type Verdicts = ReadonlyMap<string, Verdict>;

/** Runs each check after the steps that it needs, and no step twice. The verdicts come in the order of `checks`. */
export async function runSteps(checks: readonly Check[], handIn: Omit<CheckContext, 'resultOf'>): Promise<Verdicts> {
  const runs = new Map<Step<unknown>, Promise<unknown>>();

  const once = <Result>(step: Step<Result>): Promise<Result> => {
    if (!runs.has(step)) runs.set(step, run(step));
    return runs.get(step) as Promise<Result>;
  };
  const run = async <Result>(step: Step<Result>): Promise<Result> => {
    const results = new Map<Step<unknown>, unknown>();
    for (const need of step.needs ?? []) results.set(need, await once(need));
    return step.run({
      ...handIn,
      resultOf<Needed>(need: Step<Needed>): Needed {
        if (!results.has(need)) throw new Error('A step uses a result that is not among its needs.');
        return results.get(need) as Needed;
      },
    });
  };

  const verdicts = new Map<string, Verdict>();
  for (const check of checks) {
    const verdict = await once(check).catch(ownFault);
    verdicts.set(check.requirement, harnessBroke(verdict.message) ? { ...verdict, graderFault: true } : verdict);
  }
  return verdicts;
}

/** A hand-in that a check was not written for neither stops the class's grading nor costs its student a point. */
function ownFault(error: unknown): Verdict {
  if (error instanceof GraderTrouble) throw error;
  const message = say('handIn.graderFailed', { cause: clipped(messageOf(error), 200) });
  return { ...undecided(message), graderFault: true };
}

/** The fault is ours too if it lies in the check's Java. */
function harnessBroke(message: Message): boolean {
  return message.code === 'sequence' ? message.parts.some(harnessBroke) : message.code === 'java.notDriven';
}
