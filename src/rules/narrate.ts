import type { Fact, Rolled, TurtleMoved } from './facts';
import { cardName } from './turtles/card';

/** The fact as a sentence for people. */
export function narrate(fact: Fact, names: readonly string[]): string {
  const name = (id: number): string => names[id] ?? `Player ${id}`;
  switch (fact.type) {
    case 'created':
      return names.length === 0 ? 'The die is ready.' : 'The game begins.';
    case 'raceStarted':
      return `Race ${fact.race} begins. The order is ${listInWords(fact.playingOrder.map(name))}.`;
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
    case 'rolled':
      return fact.playerId === undefined
        ? `The die shows ${fact.rolls.join()}.`
        : `${name(fact.playerId)} ${describeRoll(fact)}.`;
    case 'busted':
      return `${name(fact.playerId)} ${fact.lost > 0 ? `loses the pot of ${fact.lost}` : 'scores nothing'}, and the turn passes.`;
    case 'held':
      return `${name(fact.playerId)} holds and banks ${fact.banked}; the score is ${fact.score}.`;
    case 'gameOver':
      return describeEnd(fact.winnerIds.map(name), Math.max(...fact.scores));
    case 'timedOut':
      return `${name(fact.playerId)} ran out of time, so a bot plays this turn.`;
  }
}

export function listInWords(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

function describeMove({ card, turtles, from, to }: TurtleMoved): string {
  if (from === to) return `${card.turtle} stays on the start`;
  const carried = turtles.length > 1 ? `, carrying ${listInWords(turtles.slice(1))}` : '';
  return `${card.turtle} moves from field ${from} to field ${to}${carried}`;
}

function describeRoll({ rolls, guess, pot, score }: Rolled): string {
  const rolled = `rolls ${rolls.join(' + ')}`;
  if (guess !== undefined) return `guesses ${guess} and ${rolled}; the score is ${score}`;
  if (score !== undefined) return `${rolled}; the score is ${score}`;
  return pot ? `${rolled}; the pot is ${pot}` : rolled;
}

function describeEnd(winners: readonly string[], topScore: number): string {
  if (winners.length === 0) return `The game is over, with a score of ${topScore}.`;
  return `${listInWords(winners)} ${winners.length > 1 ? 'share the win' : 'wins'} with ${topScore}.`;
}
