import { say, type Message } from '../../../messages/message';
import { checkTrace } from '../../../traces/checkTrace';
import { listScenarios } from '../../../traces/scenarios/scenarios';
import type { Scenario, Trace, TraceStep } from '../../../contract/trace';
import type { CheckResult } from '../../../contract/verdicts';
import { itemAt } from '../../../rules/lists';
import type { Check } from '../../engine/check';
import type { Role } from '../../engine/roles';
import { pass } from '../../engine/verdict';
import { classCheck, once, type ClassVerdict, type Experiment } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { DIE_AND_PLAYER_CHECKS } from './playerDiceChecks';
import { scenarioFault, type Call } from './scenarioFault';

/** The interface takes a roll even where the scenario, which expects a refusal, has none. */
const SPARE_ROLL = 2;

type Returned = number | boolean | null;

interface Departure {
  readonly result: CheckResult;
  /** It is from a ruling alone, and the handout allows it. */
  readonly isRuling: boolean;
  readonly fault: Message;
}

/** A set of scenarios as one requirement, for a hand-in that implements `rules`, an interface of the teacher's. */
export function scenarioCheck(role: Role, rules: string, set: string): Check {
  const scenarios = listScenarios({ set });
  const subject = { role, experiments: 'ScenarioPlayer', optional: true, ifAbsent: say('scenarios.absent', { rules }) };
  const judge = (played: Returned[][], { context }: Experiment): ClassVerdict =>
    judgeScenarios(scenarios, played, context.rulings.strict);
  return classCheck(subject, 'scenarios', DIE_AND_PLAYER_CHECKS, once(judge, { scripts: scenarios.map(scriptOf) }));
}

/** The start, and then a call for each step. */
function movesOf({ setup: { players, rounds = 0, sides = 0 }, steps }: Scenario): Call[] {
  const start: Call = players ? ['start', players.length] : ['start', rounds, sides];
  return [start, ...steps.map((step): Call => [step.action, ...[step.guess ?? [], rollsOf(step) ?? []].flat()])];
}

/** After each move, the game is asked for its state. */
function scriptOf(scenario: Scenario): Call[] {
  return movesOf(scenario).flatMap((move, index) => (index === 0 ? [move] : [move, ...questionsOf(scenario.setup)]));
}

function questionsOf({ players }: Scenario['setup']): Call[] {
  if (!players) return [['isOver'], ['score']];
  return [['winner'], ['pot'], ['currentPlayer'], ...players.map((_, seat): Call => ['score', seat])];
}

function stateOf({ players }: Scenario['setup'], answers: readonly Returned[]): Record<string, unknown> {
  if (!players) return { finished: answers[0], scores: answers.slice(1) };
  const [winner, pot, currentPlayerId, ...scores] = answers;
  const winnerIds = Number(winner) >= 0 ? [winner] : [];
  return { scores, pot, currentPlayerId, winnerIds, finished: winnerIds.length > 0 };
}

function rollsOf({ action, rolls }: TraceStep): number[] | undefined {
  return action === 'hold' ? undefined : (rolls ?? [SPARE_ROLL]);
}

function traceOf({ name, game, setup, steps, report }: Scenario, played: readonly Returned[]): Trace {
  const callsAStep = 1 + questionsOf(setup).length;
  const claimedSteps = steps.map((step, index): TraceStep => {
    const [moved, ...answers] = played.slice(1 + index * callsAStep, 1 + (index + 1) * callsAStep);
    const [allowed, state] = [moved !== false, stateOf(setup, answers)];
    const claims = Object.fromEntries(report.map((key) => [key, state[key]]));
    return { ...step, rolls: allowed ? rollsOf(step) : undefined, refused: !allowed, state: claims };
  });
  return { game, scenario: name, setup, steps: claimedSteps };
}

function departureFrom(scenario: Scenario, played: readonly Returned[]): Departure | undefined {
  const trace = traceOf(scenario, played);
  const { result } = checkTrace(trace, scenario.name, true);
  if (result.verdict === 'pass') return undefined;
  const isRuling = checkTrace(trace, scenario.name, false).result.verdict === 'pass';
  return { result, isRuling, fault: scenarioFault(scenario, trace, movesOf(scenario), result, isRuling) };
}

function judgeScenarios(scenarios: readonly Scenario[], played: readonly Returned[][], strict: boolean): ClassVerdict {
  const count = scenarios.length;
  const departures = scenarios.flatMap((scenario, index) => departureFrom(scenario, itemAt(played, index)) ?? []);
  const wrong = departures.filter(({ isRuling }) => strict || !isRuling);
  const [first] = wrong;
  if (first) {
    const { name, verdict, message: _, ...difference } = first.result;
    const message = say('scenarios.wrong', { wrong: wrong.length, count, name, fault: first.fault });
    return { status: verdict, message, difference };
  }
  const [allowed] = departures;
  return pass(say('scenarios.right', { count }), {
    'scenario-ruling': !!allowed && say('scenarios.ruling', { name: allowed.result.name, departure: allowed.fault }),
  } satisfies DiceNotes);
}
