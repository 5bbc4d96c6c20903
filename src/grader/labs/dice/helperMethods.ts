import { unlikeHandout, type Member } from '../../engine/member';
import { noted } from '../../engine/notes';
import { failed, type DiceNotes, type Finding } from './diceNotes';
import { MEND_FIRST } from './missingParts';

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

/** A method of another name is taken for the helper only if it passes. */
export function judgeHelper<Seen>(
  name: keyof typeof SIGNATURES,
  { score, trials }: HelperSeen<Seen>,
  judge: (seen: Seen) => Finding,
): Finding {
  for (const { method, seen } of trials) {
    const finding = judge(seen);
    if (finding.verdict === 'pass') return noted(finding, notesOn(method, name));
    if (method.name.toLowerCase() !== name.toLowerCase()) continue;
    if (!score.isStatic) return finding;
    return { verdict: 'invalid', message: `${MEND_FIRST} The players' score must not be static.` };
  }
  return failed(`MultiplayerDiceGame needs the method ${SIGNATURES[name]}.`);
}

function notesOn(method: Member, name: string): DiceNotes {
  return {
    'other-signature': unlikeHandout(method, name, 1),
    'helper-not-private-static':
      !(method.isPrivate && method.isStatic) && `The handout declares ${name} private static.`,
  };
}
