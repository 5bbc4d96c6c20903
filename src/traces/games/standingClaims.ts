import { shown } from '../../support/words';
import { flag, integer, listOf } from '../read/values';
import { inWords, sameItems, sameList, type ClaimRules, type Situation } from '../replay/claims';

/** The claims that every game has. */
export const STANDING_CLAIMS = {
  scores: { read: listOf(integer), same: sameList, mismatch: scoresSentence },
  finished: {
    read: flag,
    mismatch: (over) =>
      over ? 'The game should be over, but yours goes on.' : 'The game should go on, but yours is over.',
  },
  winnerIds: {
    read: listOf(integer),
    same: sameItems,
    mismatch: (right, yours) =>
      `The winners should be ${playersInWords(right)}, but yours are ${playersInWords(yours)}.`,
  },
  currentPlayerId: {
    read: integer,
    mismatch: (right, yours) => `It should be the turn of player ${right}, but in yours it is that of player ${yours}.`,
  },
} satisfies ClaimRules;

function scoresSentence(right: number[], scores: number[], { actor, scoresBefore }: Situation): string {
  if (right.length !== scores.length) return `The scores should be ${shown(right)}, but yours are ${shown(scores)}.`;
  const id = right.findIndex((score, other) => score !== scores[other]);
  const subject = id === actor ? 'The score' : `The score of player ${id}`;
  return `${subject} should ${right[id] === scoresBefore[id] ? 'stay' : 'be'} ${right[id]}, but yours is ${scores[id]}.`;
}

function playersInWords(ids: readonly number[]): string {
  return ids.length === 0 ? 'nobody' : `player${ids.length > 1 ? 's' : ''} ${inWords(ids.map(String), '')}`;
}
