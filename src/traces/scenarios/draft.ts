import { isRefusal, type GameKind } from '../../rules/rulebook';
import { JUDGES } from '../games/judges';
import { actionOf } from '../replay/judge';
import { TraceChance } from '../replay/traceChance';
import type { Scenario, TracePlayer } from '../trace';

/** A scenario whose steps say only what is tried and what chance gives. */
export type Draft = Omit<Scenario, 'set' | 'game'>;

/** Plain ASCII, so that a harness's output encoding never decides a mark. */
const NAMES = ['Anna', 'Bo', 'Cecylia', 'Dawid', 'Elin'];

export function players(count: number): TracePlayer[] {
  return NAMES.slice(0, count).map((name) => ({ name }));
}

/** Plays the draft under the rules, to add who acts at each step and which steps are refused. */
export function completed(game: GameKind, set: string, { name, steps, ...rest }: Draft): Scenario {
  const judge = JUDGES[game];
  const { rules } = judge;
  let { state } = rules.start(judge.readSetup(rest.setup), new TraceChance(rest.setup));
  const played = steps.map(({ action, ...given }) => {
    const playerId = rules.awaitedPlayer(state);
    const step = { action, ...(playerId !== null && { playerId }), ...given };
    const outcome = rules.apply(state, actionOf(step), new TraceChance(step));
    if (isRefusal(outcome)) return { ...step, refused: true };
    state = outcome.state;
    return step;
  });
  return { name, set, game, ...rest, steps: played };
}
