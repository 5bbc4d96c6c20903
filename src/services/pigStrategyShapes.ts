import type { EvaluationRequest, NewTournament } from '../contract/pigStrategy';
import { strategyProblem } from '../strategy/pig/validation';
import { refuseIfAny } from './problem';

export function refuseBadStrategies({ strategy, opponent }: EvaluationRequest): void {
  refuseIfAny([strategyProblem(strategy, 'strategy'), opponent && strategyProblem(opponent, 'opponent')]);
}

/** Names the first fault of each malformed entry. */
export function refuseBadEntries({ entries }: NewTournament): void {
  refuseIfAny(entries.map((entry, index) => strategyProblem(entry, `entries[${index}]`)));
}
