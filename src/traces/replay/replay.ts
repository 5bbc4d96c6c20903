import { JUDGES } from '../games/judges';
import { Unreadable } from '../read/values';
import type { Scenario, Trace } from '../../contract/trace';
import { gameDeviation, inputDeviation, setupDeviation } from './followScenario';
import type { Context, Judge } from './judge';
import { judgeStep, type StepFault, type StepOutcome } from './judgeStep';
import { TraceChance } from './traceChance';

/**
 * A trace need not show when its program reshuffled, so the replay keeps every state that fits it so far. Draws soon
 * rule out all but one. Only a deck of nearly identical cards reaches this bound, which keeps the time linear.
 */
const MAX_STATES = 8;

export interface Stop {
  /** From 1; absent for the setup. */
  readonly step?: number;
  readonly finding: StepFault;
}

/** Where the trace first parts from the rules, if it does. Throws `Unreadable`. */
export function replay(trace: Trace, scenario: Scenario | undefined, strict: boolean): Stop | undefined {
  const judge = JUDGES[trace.game];
  const otherGame = scenario && gameDeviation(trace, scenario);
  if (otherGame) return { finding: otherGame };

  let outcome = locating(undefined, () => start(judge, trace, scenario));
  if (outcome.finding) return { finding: outcome.finding };

  let compared = false;
  const length = Math.max(trace.steps.length, scenario?.steps.length ?? 0);
  for (let index = 0; index < length; index++) {
    const { states } = outcome;
    const context = { trace, index, scenario, strict };
    outcome = locating(index, () => advance(judge, states, context));
    if (outcome.finding) return { step: index + 1, finding: outcome.finding };
    compared ||= outcome.compared === true;
  }
  if (compared) return undefined;
  throw new Unreadable('Nothing could be checked: no claim in "state" matters at the step where it is made.');
}

/** Says in which step, or else in the setup, `work` found something missing. */
function locating<T>(index: number | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    if (index === undefined) throw new Unreadable(`Setup: ${error.message}.`, ['setup']);
    throw new Unreadable(`Step ${index + 1}: ${error.message}.`, ['steps', index]);
  }
}

function start(judge: Judge, trace: Trace, scenario: Scenario | undefined): StepOutcome<unknown> {
  const setup = judge.readSetup(trace.setup);
  const chance = new TraceChance(trace.setup);
  const { state } = judge.rules.start(setup, chance);
  const dealFault = chance.finish();
  const finding = judge.setupFault?.(trace.setup) ?? dealFault ?? (scenario && setupDeviation(judge, trace, scenario));
  return { states: [state], finding };
}

function advance(judge: Judge, states: readonly unknown[], context: Context): StepOutcome<unknown> {
  const deviation = inputDeviation(judge, context);
  if (deviation) return { states: [], finding: deviation };

  if (states.length === 1) return judgeStep(judge, states[0], context);

  const outcomes = states.map((state) => judgeStep(judge, state, context));
  const survivors = outcomes.flatMap((outcome) => outcome.states);
  if (survivors.length === 0) {
    const mildest = outcomes.find((outcome) => outcome.finding?.ruling !== undefined) ?? outcomes[0];
    return { states: [], finding: mildest?.finding };
  }
  const distinct = [...new Map(survivors.map((state) => [judge.fingerprint?.(state), state])).values()];
  // The ends of the list belong to the programs that always wait and that never do.
  distinct.splice(MAX_STATES / 2, Math.max(0, distinct.length - MAX_STATES));
  return { states: distinct, compared: outcomes.some((outcome) => outcome.compared) };
}
