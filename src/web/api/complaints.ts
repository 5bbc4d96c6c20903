import type { Refusal } from './request';

export const STILL_TRYING = 'The referee does not answer. Trying again…';

/** The service words its refusals for programmers. These are the ones that people meet at the table. */
const PLAIN_WORDS: Record<string, string> = {
  'no-answer': 'The referee did not answer. Try again.',
  'bad-token': 'This link is incomplete, or belongs to another game. Ask the host for it again.',
  'game-not-found': 'There is no such game. It may have been deleted, or the link may be incomplete.',
  'tournament-not-found': 'There is no such tournament. The link may be incomplete.',
  'stale-version': 'The game had moved on before it arrived.',
  'script-exhausted': 'This game was given a list of rolls, and they are used up.',
  'storage-unavailable': 'The referee cannot reach its database. Try again in a moment.',
};

export function complaintOf({ code, detail }: Refusal): string {
  return PLAIN_WORDS[code] ?? detail;
}
