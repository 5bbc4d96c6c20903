import type { Crowd } from '../../storage/handInStore';
import { grouped } from '../../support/words';
import { busy, Problem } from '../problem';

export const MAX_UNFINISHED = 1000;

/**
 * The round in which a new hand-in is graded, unless it is refused. A sender gets one in each round, so a flood waits
 * behind itself, and it may fill only half of the queue. The same files under many names count as one flood too.
 */
export function fairTurn({ size, turn, sendersTurn, twins }: Crowd): number {
  if (size >= MAX_UNFINISHED) throw busy(`${grouped(MAX_UNFINISHED)} hand-ins are already waiting.`);
  if (size >= MAX_UNFINISHED / 2 && (sendersTurn !== null || twins > 1)) {
    throw new Problem(
      'rate-limited',
      'The queue is long, and a hand-in of yours is already in it. Send this one when that has been graded.',
    );
  }
  return Math.max(turn + twins, sendersTurn ?? 0) + 1;
}
