import type { Scenario, Trace, TraceSetup, TraceStep } from '../../../src/contract/trace';

/**
 * A student's program with its harness. It shares no code with src/rules. Given a step, it acts, taking the step's
 * dice and cards if there are any and its own otherwise, and says what happened. `quirk` names its one oddity.
 */
export type Program = (setup: TraceSetup, quirk: string) => (step: TraceStep) => TraceStep;

/** The trace of a program that is led through a scenario, and reports only what the scenario asks for. */
export function follow(scenario: Scenario, program: Program, quirk = ''): Trace {
  const setup = structuredClone(scenario.setup);
  const act = program(setup, quirk);
  const steps = scenario.steps.map(({ refused, playerId, ...given }) => {
    const { state = {}, ...step } = structuredClone(act(given));
    return { ...step, state: Object.fromEntries(scenario.report.map((key) => [key, state[key]])) };
  });
  return { game: scenario.game, scenario: scenario.name, setup, steps };
}
