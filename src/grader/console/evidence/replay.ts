import { GameChance } from '../../../rules/chance/gameChance';
import { JavaRandom } from '../../../rules/chance/javaRandom';
import type { Fact } from '../../../rules/facts';
import { isRefusal, type Action, type Rulebook, type Setup, type Transition } from '../../../rules/rulebook';

/** What the rulebook makes of each action, with these rolls. */
export function replay<S extends Setup, State, A extends Action, F extends Fact>(
  rules: Rulebook<S, State, A, F>,
  setup: S,
  actions: readonly A[],
  rolls: readonly number[],
): Transition<State, F>[] {
  const chance = new GameChance({ rolls }, JavaRandom.fromSeed(0));
  let { state } = rules.start(setup, chance);
  return actions.map((action) => {
    const outcome = rules.apply(state, action, chance);
    if (isRefusal(outcome)) throw new Error(`The driver's own move is against the rules: ${outcome.detail}`);
    state = outcome.state;
    return outcome;
  });
}
