import { say } from '../../../messages/message';
import { unlikeHandout, type Member } from '../../engine/member';
import { fail, undecided, withNotes } from '../../engine/verdict';
import type { ClassVerdict, Subject } from './classCheck';
import type { DiceNotes } from './diceNotes';
import { MULTIPLAYER } from './roles';

/** What was seen of a helper of MultiplayerDiceGame: of the method with its name, or else of each with its shape. */
export interface HelperSeen<Seen> {
  /** The variable that is likeliest to be the score. */
  readonly score: Member;
  readonly trials: readonly { readonly method: Member; readonly seen: Seen }[];
}

const SIGNATURES = {
  takeTurn: 'takeTurn(ArrayList<Player> players)',
  getWinners: 'ArrayList<Player> getWinners(ArrayList<Player> players)',
};

export const MULTIPLAYER_CLASS: Subject = {
  role: MULTIPLAYER,
  experiments: 'MultiplayerExperiments',
  optional: true,
  ifAbsent: say('helper.absent'),
};

/** A method of another name is taken for the helper only if it passes. */
export function judgeHelper<Seen>(
  name: keyof typeof SIGNATURES,
  { score, trials }: HelperSeen<Seen>,
  judge: (seen: Seen) => ClassVerdict,
): ClassVerdict {
  for (const { method, seen } of trials) {
    const verdict = judge(seen);
    if (verdict.status === 'pass') return withNotes(verdict, notesOn(method, name));
    if (method.name.toLowerCase() !== name.toLowerCase()) continue;
    return score.isStatic ? undecided(say('handIn.fixFirst'), say('helper.scoreShared')) : verdict;
  }
  return fail(say('helper.needsMethod', { signature: SIGNATURES[name] }));
}

function notesOn(method: Member, name: string): DiceNotes {
  return {
    'other-signature': unlikeHandout(method, name, 1),
    'helper-not-private-static': !(method.isPrivate && method.isStatic) && say('helper.notPrivateStatic', { name }),
  };
}
