import { GAME_KINDS, type GameKind } from '../../rules/registry';
import { isRefusal } from '../../rules/rulebook';
import { JUDGES } from '../games/judges';
import { actionOf } from '../replay/judge';
import { TraceChance } from '../replay/traceChance';
import type { Scenario } from '../../contract/trace';
import type { ScenarioDraft } from './draft';

const SCENARIOS = GAME_KINDS.flatMap((game) =>
  Object.entries(JUDGES[game].scenarioSets).flatMap(([set, drafts]) =>
    drafts.map((draft) => completed(game, set, draft)),
  ),
);

export const SCENARIO_SETS: readonly string[] = [...new Set(SCENARIOS.map(({ set }) => set))];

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

/** Plays the draft under the rules, to add who acts at each step and which steps are refused. */
function completed(game: GameKind, set: string, { name, steps, ...rest }: ScenarioDraft): Scenario {
  const judge = JUDGES[game];
  const { rules } = judge;
  let { state } = rules.start(judge.readSetup(rest.setup), new TraceChance(rest.setup));
  const played = steps.map(({ action, ...given }) => {
    const playerId = rules.awaitedPlayer(state);
    const step = { action, ...(playerId !== null && { playerId }), ...given };
    const outcome = rules.apply(state, actionOf(judge, step), new TraceChance(step));
    if (isRefusal(outcome)) return { ...step, refused: true };
    state = outcome.state;
    return step;
  });
  return { name, set, game, ...rest, steps: played };
}
