import type { Rulebook, Setup } from '../rulebook';
import { newDie, roll, type Die } from './die';

export interface DieSetup extends Setup {
  readonly sides: number;
}

export interface DieAction {
  readonly type: 'rollDie';
}

export type DieFact = { type: 'created' } | { type: 'rolled'; rolls: readonly [number] };

/** A die on its own: a game with no players that never ends. */
export const loneDieRules: Rulebook<DieSetup, Die, DieAction, DieFact> = {
  start: ({ sides }) => ({ state: newDie(sides), facts: [{ type: 'created' }] }),
  apply(die, _action, chance) {
    const state = roll(die, chance);
    return { state, facts: [{ type: 'rolled', rolls: [state.value] }] };
  },
  legalActions: () => ['rollDie'],
  standing: () => ({ finished: false, scores: [], currentPlayerId: null, winnerIds: [] }),
  awaitedPlayer: () => null,
  narrate: (fact) => (fact.type === 'created' ? 'The die is ready.' : `The die shows ${fact.rolls[0]}.`),
  pack: (die) => die.value,
  unpack: ({ sides }, packed) => ({ sides, value: packed as number | null }),
};
