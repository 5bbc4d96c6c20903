import { narrateCommon, type CommonFact, type NameOf } from '../facts';
import { listInWords } from '../lists';
import { cardName, type Card, type Turtle } from './card';

export type TurtlesFact =
  | CommonFact
  | { type: 'raceStarted'; race: number; playingOrder: readonly number[] }
  | { type: 'raceAbandoned'; race: number }
  | { type: 'reshuffled' }
  | { type: 'roundStarted'; playerId: number; drew: boolean }
  | TurtleMoved
  | { type: 'finishReached'; turtles: readonly Turtle[] }
  | { type: 'raceScored'; winnerIds: readonly number[]; scores: readonly number[] };

export interface TurtleMoved {
  type: 'turtleMoved';
  playerId: number;
  card: Card;
  /** The card's turtle and those it carried, bottom first. */
  turtles: readonly Turtle[];
  from: number;
  to: number;
}

export function narrateTurtles(fact: TurtlesFact, name: NameOf): string {
  switch (fact.type) {
    case 'raceStarted':
      return `Race ${fact.race} begins. The order is ${listInWords(fact.playingOrder.map(name))}.`;
    case 'raceAbandoned':
      return `Race ${fact.race} is abandoned, and nobody gets its point.`;
    case 'reshuffled':
      return 'The pile is empty, so the trash is shuffled into a new one.';
    case 'roundStarted':
      return `${name(fact.playerId)} ${fact.drew ? 'draws a card and ' : ''}is to move.`;
    case 'turtleMoved':
      return `${name(fact.playerId)} plays ${cardName(fact.card)}; ${describeMove(fact)}.`;
    case 'finishReached':
      return `${listInWords(fact.turtles)} ${fact.turtles.length > 1 ? 'reach' : 'reaches'} the finish.`;
    case 'raceScored':
      return fact.winnerIds.length === 0
        ? 'Every owned turtle is on the start, so nobody gets the point.'
        : `${listInWords(fact.winnerIds.map(name))} gets the point.`;
    default:
      return narrateCommon(fact, name);
  }
}

function describeMove({ card, turtles, from, to }: TurtleMoved): string {
  if (from === to) return `${card.turtle} stays on the start`;
  const carried = turtles.length > 1 ? `, carrying ${listInWords(turtles.slice(1))}` : '';
  return `${card.turtle} moves from field ${from} to field ${to}${carried}`;
}
