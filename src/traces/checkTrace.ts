import { parseTrace } from './read/parseTrace';
import { isObject, Unreadable, type JsonPath } from './read/values';
import { replay, type Stop } from './replay/replay';
import type { CheckResult } from '../contract/verdicts';
import { scenarioNamed } from './scenarios/scenarios';
import type { Scenario, Trace } from '../contract/trace';
import { abridged, clipped, counted, shown } from '../support/words';

const MAX_NAME = 200;
/** Enough for the scores of the largest game. */
const MAX_VALUE_ITEMS = 100;

export interface CheckedTrace {
  readonly result: CheckResult;
  /** Leads from the trace to what the message is about. */
  readonly path: JsonPath;
}

type Judgement = Omit<CheckResult, 'name' | 'scenario'>;

/** The verdict on any JSON value. `fallbackName` is for a trace with no name and no scenario. */
export function checkTrace(value: unknown, fallbackName: string, strict: boolean): CheckedTrace {
  // Read apart from the rest, so that an unreadable trace still counts as an attempt at its scenario.
  const { name, scenario: scenarioName } = isObject(value) ? value : {};
  const scenario = typeof scenarioName === 'string' ? scenarioNamed(scenarioName) : undefined;
  const title = {
    name: typeof name === 'string' && name.trim() ? clipped(name, MAX_NAME) : (scenario?.name ?? fallbackName),
    ...(scenario && { scenario: scenario.name }),
  };
  try {
    const judgement = judge(parseTrace(value), scenario, strict);
    const path = judgement.step === undefined ? ['setup'] : ['steps', judgement.step - 1];
    return { result: { ...title, ...judgement }, path };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { result: { ...title, verdict: 'invalid', message: error.message }, path: error.path };
  }
}

function judge(trace: Trace, scenario: Scenario | undefined, strict: boolean): Judgement {
  const { steps } = trace;
  if (trace.scenario !== undefined && !scenario) {
    throw new Unreadable(`There is no scenario ${shown(trace.scenario)}. "referee scenarios" lists them.`, [
      'scenario',
    ]);
  }
  if (steps.length === 0) throw new Unreadable('The trace has no steps.', ['steps']);
  if (!steps.some(({ state }) => state && Object.keys(state).length > 0)) {
    throw new Unreadable('The trace claims nothing: no step has a "state" with anything in it.', ['steps']);
  }
  const stop = replay(trace, scenario, strict);
  if (stop) return judgementAt(stop, steps.length, strict);
  const all = steps.length === 1 ? 'The one step follows' : `All ${counted(steps.length, 'step')} follow`;
  return { verdict: 'pass', message: `${all} the rules.` };
}

function judgementAt({ step, finding }: Stop, length: number, strict: boolean): Judgement {
  const { key, expected, actual, sentence, ruling } = finding;
  const place = step === undefined ? 'Setup' : `Step ${step}`;
  const ruled = ruling === undefined ? '' : ` The handout leaves this open; the referee rules that ${ruling}.`;
  const message = `${place}: ${sentence}${ruled}`;
  if (ruling === undefined || strict) {
    const values = { expected: abridged(expected, MAX_VALUE_ITEMS), actual: abridged(actual, MAX_VALUE_ITEMS) };
    return { verdict: 'fail', ...(step !== undefined && { step }), message, key, ...values };
  }
  const unchecked = counted(length - (step ?? 0), 'step');
  return {
    verdict: 'pass',
    message: `Nothing up to step ${step} goes against the handout.`,
    note: `${message} The replay stops here, with ${unchecked} unchecked.`,
  };
}
