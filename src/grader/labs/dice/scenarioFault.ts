// The trace checker explains in English and in a trace's terms. A student reads of the calls that their class got.
import type { Scenario, Trace, TraceStep } from '../../../contract/trace';
import type { CheckResult } from '../../../contract/verdicts';
import { say, sequence, verbatim, type Message } from '../../../messages/message';
import { DEFAULTS } from '../../../rules/defaults';
import { itemAt } from '../../../rules/lists';

/** A method of the interface, with its arguments, for java/harness/dice/ScenarioPlayer.java. */
export type Call = readonly [method: string, ...numbers: number[]];

const GETTERS: Readonly<Record<string, string>> = {
  pot: 'pot',
  currentPlayerId: 'currentPlayer',
  finished: 'isOver',
  winnerIds: 'winner',
};

/** `moves` are the start, and then a call for each step. `isRuling` says that the handout allows what the class did. */
export function scenarioFault(
  scenario: Scenario,
  trace: Trace,
  moves: readonly Call[],
  fault: CheckResult,
  isRuling: boolean,
): Message {
  if (fault.step === undefined) return verbatim(fault.message);
  const step = itemAt(trace.steps, fault.step - 1);
  const ruling = say(scenario.game === 'pig' ? 'scenarios.rulingOnPot' : 'scenarios.rulingOnGuess');
  return sequence(
    wrongAnswer(scenario, moves.slice(0, fault.step + 1).map(asJava), fault),
    isRuling ? ruling : ruleOf(scenario, step, fault),
  );
}

function asJava([method, ...numbers]: Call): string {
  return `${method}(${numbers.join(', ')})`;
}

function wrongAnswer({ game }: Scenario, made: readonly string[], fault: CheckResult): Message {
  const { key = '', expected, actual } = fault;
  const returns = (call: string, due: unknown, given: unknown, before = made): Message =>
    say('scenarios.returns', { calls: before.join(', '), call, expected: String(due), actual: String(given) });
  if (key === 'refused') return returns(itemAt(made, made.length - 1), !expected, !actual, made.slice(0, -1));
  if (key === 'finished' && game === 'pig')
    return say(expected ? 'scenarios.goesOn' : 'scenarios.endsEarly', { calls: made.join(', ') });
  const [due, given] = [[expected].flat(), [actual].flat()];
  if (key !== 'scores') return returns(`${GETTERS[key]}()`, due[0] ?? -1, given[0] ?? -1);
  const seat = due.findIndex((score, index) => score !== given[index]);
  return returns(`score(${game === 'pig' ? seat : ''})`, due[seat], given[seat]);
}

function ruleOf({ game, setup, basis }: Scenario, step: TraceStep, { key, expected }: CheckResult): Message | false {
  if (game !== 'pig')
    return key === 'scores' ? say('scenarios.ruleGuess') : say('scenarios.ruleRounds', { rounds: setup.rounds ?? 0 });
  // Only the scenarios that rest on a ruling are played to a win.
  if (key === 'refused')
    return !!expected && say(basis === 'ruling' ? 'scenarios.ruleOver' : 'scenarios.ruleRollFirst');
  if (key === 'finished' || key === 'winnerIds')
    return say('scenarios.ruleGoal', { goal: setup.goal ?? DEFAULTS.goal });
  if (step.refused) return say('scenarios.ruleRefused');
  if (step.action === 'hold') return say('scenarios.ruleHold');
  return say(step.rolls?.[0] === 1 ? 'scenarios.ruleOne' : 'scenarios.ruleRoll');
}
