import type { Sides } from './dice';
import type { Integer } from './numbers';
import type { Scenario, Trace } from './trace';

/**
 * @example {"traces": [{"game": "pig", "name": "my bust", "setup": {"players": [{"name": "Åsa"}, {"name": "Łukasz"}]}, "steps": [{"action": "roll", "rolls": [6], "state": {"pot": 6}}, {"action": "roll", "rolls": [1], "state": {"pot": 7}}]}]}
 */
export interface CheckRequest {
  /**
   * A malformed trace gets the verdict `invalid`, and does not spoil the others.
   * @maxItems 10000
   * @extension {"x-judged-by-item": true}
   */
  traces: Trace[];
  /** A scenario set, such as `pig-1`, or several with commas between. Each of its scenarios counts once, and a missing one fails. */
  require?: string;
  /** Fails a departure from a ruling, which is otherwise a note. */
  strict?: boolean;
}

/** @example {"sides": 6, "rolls": [3, 5, 0, 2]} */
export interface DieCheckRequest {
  sides: Sides;
  /** About 1,000 for each side. */
  rolls: Integer[];
}

/**
 * @example {"scenarios": [{"name": "pig-pot-grows", "set": "pig-1", "game": "pig", "basis": "handout", "description": "Rolls add up in the pot.", "report": ["pot"], "setup": {"players": [{"name": "Åsa"}, {"name": "Łukasz"}]}, "steps": [{"action": "roll", "playerId": 0, "rolls": [4]}]}]}
 */
export interface ScenarioList {
  scenarios: Scenario[];
}
