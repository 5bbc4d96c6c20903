import type { Scenario, Trace, TraceState, TraceStep } from '../../contract/trace';
import { counted, shown } from '../../support/words';
import { sameCards } from './claims';
import type { Context, Fault, FaultKey, Judge, StepKey } from './judge';

/** A program names its players and may have its own cards and turtles. Every other setting is the scenario's. */
const FREE_SETTINGS = ['names', 'cardSet', 'turtles'];

function deviation(key: FaultKey, expected: unknown, actual: unknown, subject = `"${key}"`): Fault {
  const sentence = `The scenario has ${shown(expected)} as ${subject}, but yours has ${shown(actual)}.`;
  return { key, expected: expected ?? null, actual: actual ?? null, sentence };
}

export function gameDeviation(trace: Trace, scenario: Scenario): Fault | undefined {
  return trace.game === scenario.game ? undefined : deviation('game', scenario.game, trace.game);
}

export function setupDeviation(judge: Judge, trace: Trace, scenario: Scenario): Fault | undefined {
  const expected = judge.readSetup(scenario.setup);
  const actual = judge.readSetup(trace.setup);
  if (expected.names.length !== actual.names.length) {
    return deviation('players', expected.names.length, actual.names.length, 'the number of players');
  }
  const settings = new Map<string, unknown>(Object.entries(actual));
  for (const [key, value] of Object.entries(expected)) {
    if (FREE_SETTINGS.includes(key) || settings.get(key) === value) continue;
    return deviation(key as FaultKey, value, settings.get(key));
  }
  return dealDeviation(scenario.setup, trace.setup);
}

/** Whether the program was asked to do what the scenario asks. */
export function inputDeviation(judge: Judge, { trace, index, scenario }: Context): Fault | undefined {
  if (!scenario) return undefined;
  const expected = scenario.steps[index];
  const actual = trace.steps[index];
  if (!expected || !actual) {
    const sentence = `The scenario has ${counted(scenario.steps.length, 'step')}, but yours has ${trace.steps.length}.`;
    return { key: 'steps', expected: scenario.steps.length, actual: trace.steps.length, sentence };
  }
  if (actual.abandon && !expected.abandon) return deviation('abandon', false, true);
  return firstDifference(['action', ...(judge.actions[expected.action] ?? [])], expected, actual);
}

/** Whether chance gave the program what the scenario gives. */
export function chanceDeviation({ trace, index, scenario }: Context): Fault | undefined {
  const expected = scenario?.steps[index];
  const actual = trace.steps[index];
  if (!expected || !actual) return undefined;
  return firstDifference(['rolls', 'drawn'], expected, actual) ?? dealDeviation(expected, actual);
}

/** A key that does not matter at this step, such as whose turn it is after the end, may be left out. */
export function missingClaim({ trace, index, scenario }: Context, expected: TraceState): Fault | undefined {
  if (!scenario) return undefined;
  const state = trace.steps[index]?.state;
  const key = scenario.report.find((wanted) => expected[wanted] !== undefined && state?.[wanted] === undefined);
  if (!key) return undefined;
  const sentence = `"state" has no "${key}". This scenario needs ${scenario.report.join(', ')} at every step.`;
  return { key, expected: expected[key], actual: null, sentence };
}

function firstDifference(keys: readonly StepKey[], expected: TraceStep, actual: TraceStep): Fault | undefined {
  const key = keys.find((other) => expected[other] !== undefined && !sameValue(expected[other], actual[other]));
  return key && deviation(key, expected[key], actual[key]);
}

/** For what a step holds: a number, a name, a card or a list of numbers. */
function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a, ['turtle', 'move']) === JSON.stringify(b, ['turtle', 'move']);
}

type Dealt = Pick<TraceStep, 'playingOrder' | 'hands'>;

function dealDeviation(expected: Dealt, actual: Dealt): Fault | undefined {
  if (!expected.hands) return undefined;
  if (!sameValue(expected.playingOrder, actual.playingOrder)) {
    return deviation('playingOrder', expected.playingOrder, actual.playingOrder);
  }
  const id = expected.hands.findIndex((hand, player) => !sameCards(hand, actual.hands?.[player] ?? []));
  if (id < 0) return undefined;
  const sentence = `Player ${id} is not dealt the hand that the scenario gives.`;
  return { key: 'hands', expected: expected.hands[id], actual: actual.hands?.[id] ?? null, sentence };
}
