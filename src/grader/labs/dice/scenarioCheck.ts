import { say, verbatim } from '../../../messages/message';
import { checkTrace } from '../../../traces/checkTrace';
import { listScenarios } from '../../../traces/scenarios/scenarios';
import type { Scenario, Trace, TraceState, TraceStep } from '../../../contract/trace';
import { itemAt } from '../../../rules/lists';
import type { Check } from '../../engine/check';
import { pass } from '../../engine/verdict';
import { classCheck, type ClassVerdict, type Experiment } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { DIE_AND_PLAYER_CHECKS } from './playerDiceChecks';
import { GUESSING_RULES, PIG_RULES } from './roles';

const GAMES = {
  diceGame: {
    role: GUESSING_RULES,
    set: 'diceGame-1',
    requirement: 'DiceGame: scenarios',
    rules: 'Gradable.GuessingRules',
  },
  pig: { role: PIG_RULES, set: 'pig-1', requirement: 'PigGame: scenarios', rules: 'Gradable.PigRules' },
} as const;

/** The interface takes a roll even where the scenario, which expects a refusal, has none. */
const SPARE_ROLL = 2;

/** What java/harness/dice/ScenarioPlayer.java records for each step. */
interface PlayedStep {
  readonly allowed: boolean;
  readonly state: TraceState;
}

/** The game's scenarios as one requirement, for a hand-in that implements the teacher's interface. */
export function scenarioCheck(game: keyof typeof GAMES): Check {
  const { role, set, requirement, rules } = GAMES[game];
  const scenarios = listScenarios({ set });
  const subject = { role, optional: true, ifAbsent: say('scenarios.absent', { rules }) };
  const input = { game, scripts: scenarios.map(scriptOf).join(';') };
  return classCheck(
    { requirement, subject, part: 'scenarios', needs: DIE_AND_PLAYER_CHECKS },
    ({ run, context }: Experiment<{ played: PlayedStep[][] }>) =>
      run(({ played }) => judgeScenarios(scenarios, played, context.rulings.strict), input),
  );
}

function scriptOf({ setup: { players, rounds, sides }, steps }: Scenario): string {
  const start = players ? `start ${players.length}` : `start ${rounds} ${sides}`;
  const calls = steps.map((step) => [step.action, step.guess ?? [], rollsOf(step) ?? []].flat().join(' '));
  return [start, ...calls].join(',');
}

function rollsOf({ action, rolls }: TraceStep): number[] | undefined {
  return action === 'hold' ? undefined : (rolls ?? [SPARE_ROLL]);
}

function traceOf({ name, game, setup, steps, report }: Scenario, played: readonly PlayedStep[]): Trace {
  const claimedSteps = steps.map((step, index): TraceStep => {
    const { allowed, state } = itemAt(played, index);
    const claims = Object.fromEntries(report.map((key) => [key, state[key]]));
    return { ...step, rolls: allowed ? rollsOf(step) : undefined, refused: !allowed, state: claims };
  });
  return { game, scenario: name, setup, steps: claimedSteps };
}

function judgeScenarios(
  scenarios: readonly Scenario[],
  played: readonly PlayedStep[][],
  strict: boolean,
): ClassVerdict {
  const results = scenarios.map(
    (scenario, index) => checkTrace(traceOf(scenario, itemAt(played, index)), scenario.name, strict).result,
  );
  const wrong = results.filter((result) => result.verdict !== 'pass');
  const [first] = wrong;
  if (first) {
    const { name, verdict, message: fault, ...difference } = first;
    const message = say('scenarios.wrong', {
      wrong: wrong.length,
      count: results.length,
      name,
      fault: verbatim(fault),
    });
    return { status: verdict, message, difference };
  }
  const { name = '', note } = results.find((result) => result.note !== undefined) ?? {};
  return pass(say('scenarios.right', { count: results.length }), {
    'scenario-ruling': note !== undefined && say('scenarios.ruling', { name, departure: verbatim(note) }),
  } satisfies DiceNotes);
}
