import { narrateCommon, type CommonFact, type NameOf } from '../facts';

export type PigFact =
  | CommonFact
  | { type: 'rolled'; playerId: number; rolls: readonly [number]; pot: number }
  | { type: 'busted'; playerId: number; lost: number }
  | { type: 'held'; playerId: number; banked: number; score: number };

export function narratePig(fact: PigFact, name: NameOf): string {
  switch (fact.type) {
    case 'rolled':
      return `${name(fact.playerId)} rolls ${fact.rolls[0]}${fact.pot > 0 ? `; the pot is ${fact.pot}` : ''}.`;
    case 'busted':
      return `${name(fact.playerId)} ${fact.lost > 0 ? `loses the pot of ${fact.lost}` : 'scores nothing'}, and the turn passes.`;
    case 'held':
      return `${name(fact.playerId)} holds and banks ${fact.banked}; the score is ${fact.score}.`;
    default:
      return narrateCommon(fact, name);
  }
}
