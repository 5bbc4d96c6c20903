import { listInWords } from './lists';

/**
 * Something that happened in a game. Facts are public: none holds a name, a seed or a hidden card,
 * so every viewer gets the same ones and erasing a player's row erases their name.
 */
export interface Fact {
  readonly type: string;
}

/** What can happen in any game. Each game adds its own facts to these. */
export type CommonFact =
  | { type: 'created' }
  | { type: 'gameOver'; winnerIds: readonly number[]; scores: readonly number[] }
  | { type: 'timedOut'; playerId: number }
  | { type: 'scoringTimedOut' }
  | { type: 'clockPaused' }
  | { type: 'clockResumed' };

export type NameOf = (playerId: number) => string;

export function narrateCommon(fact: CommonFact, name: NameOf): string {
  switch (fact.type) {
    case 'created':
      return 'The game begins.';
    case 'gameOver':
      return describeEnd(fact.winnerIds.map(name), Math.max(...fact.scores));
    case 'timedOut':
      return `${name(fact.playerId)} ran out of time, so a bot plays this turn.`;
    case 'scoringTimedOut':
      return 'Time ran out, so the referee gives the point.';
    case 'clockPaused':
      return 'The clock is paused.';
    case 'clockResumed':
      return 'The clock is running.';
  }
}

function describeEnd(winners: readonly string[], topScore: number): string {
  if (winners.length === 0) return `The game is over, with a score of ${topScore}.`;
  return `${listInWords(winners)} ${winners.length > 1 ? 'share the win' : 'wins'} with ${topScore}.`;
}
