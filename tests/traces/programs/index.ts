import { listScenarios } from '../../../src/traces/scenarios/scenarios';
import type { GameKind } from '../../../src/rules/registry';
import { diceGame, die, multiplayerDiceGame } from './dice';
import { pig } from './pig';
import { follow } from './program';
import { turtles } from './turtles';

const PROGRAMS = { die, diceGame, multiplayerDiceGame, pig, turtles };

/** The program's trace of each scenario of its game. */
export function tracesOf(game: GameKind, quirk = '') {
  return listScenarios({ game }).map((scenario) => follow(scenario, PROGRAMS[game], quirk));
}

export function traceOf(game: GameKind, scenario: string, quirk = '') {
  return tracesOf(game, quirk).find((trace) => trace.scenario === scenario)!;
}
