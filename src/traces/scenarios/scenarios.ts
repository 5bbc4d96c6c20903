import type { GameKind } from '../../rules/rulebook';
import type { Scenario } from '../trace';
import { DICE_GAME_1, DIE_1, MULTIPLAYER_DICE_GAME_1 } from './dice';
import { completed, type Draft } from './draft';
import { PIG_1 } from './pig';
import { TURTLES_1 } from './turtles';

/** Marks depend on these, so a released set never changes: add a new one, with new scenario names. */
const SETS: readonly (readonly [set: string, game: GameKind, drafts: readonly Draft[]])[] = [
  ['turtles-1', 'turtles', TURTLES_1],
  ['die-1', 'die', DIE_1],
  ['diceGame-1', 'diceGame', DICE_GAME_1],
  ['multiplayerDiceGame-1', 'multiplayerDiceGame', MULTIPLAYER_DICE_GAME_1],
  ['pig-1', 'pig', PIG_1],
];

export const SCENARIO_SETS: readonly string[] = SETS.map(([set]) => set);

const SCENARIOS = SETS.flatMap(([set, game, drafts]) => drafts.map((draft) => completed(game, set, draft)));
const BY_NAME = new Map(SCENARIOS.map((scenario) => [scenario.name, scenario]));

export interface ScenarioFilter {
  readonly game?: GameKind;
  readonly set?: string;
}

/** The scenarios are shared between callers: copy one before changing it. */
export function listScenarios({ game, set }: ScenarioFilter = {}): Scenario[] {
  return SCENARIOS.filter(
    (scenario) => scenario.game === (game ?? scenario.game) && scenario.set === (set ?? scenario.set),
  );
}

export function scenarioNamed(name: string): Scenario | undefined {
  return BY_NAME.get(name);
}
