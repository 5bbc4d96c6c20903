// What a game's verdict owes to the pieces that it is played with.
import { say, sequence } from '../../../messages/message';
import { withNotes } from '../../engine/verdict';
import type { JavaType } from '../../java/sources/javaType';
import type { VerifiedPlan } from '../driver/answerPlan';
import { both, isSameFault, rankOf, wrong, type GameVerdict } from '../judging/gameVerdict';
import type { Naming } from './naming';

export const REPAIR_NOTES = {
  'passes-with-repair': 'A game passes only with working methods in place of faulty ones of Die or Player.',
};

/** A verdict with the plan that it is about. */
export interface Found extends GameVerdict {
  readonly plan: VerifiedPlan;
  /** The game draws its own numbers, which no working method in a piece can change. */
  readonly isBeyondRepair?: boolean;
}

/** A game that does not roll the hand-in's die fails, whatever else was found. */
export function withOwnDie(found: Found, { lab, context }: Naming): Found {
  const { plan } = found;
  const play = plan.sample;
  const { types, entry } = play.program;
  const roll = play.rolls.at(-1);
  const callers = types.filter(({ binaryName }) => roll?.site.some(({ type }) => type === binaryName));
  // A main class with a roll method of its own is the die only where there is no other.
  const hasOtherDie = context.types.some((other) => other !== entry && lab.isDie(other));
  const isDie = (type: JavaType): boolean => lab.isDie(type) && (type !== entry || !hasOtherDie);
  if (!roll || callers.some(isDie)) return found;

  const evidence = { play, until: play.rolls[1], at: roll.site, expected: say('expected.ownDie') };
  const fault = wrong('outcome', say('console.foreignRoll'), evidence);
  const isBeyondRepair = !callers.some((type) => type !== entry && lab.isPiece(type));
  if (found.status !== 'fail') return { ...fault, plan, isBeyondRepair };
  return { ...both(found, fault), isBeyondRepair, clarify: async () => both(await clarified(found), fault) };
}

/** Of the program as it is and with working methods, the verdict to report, which says if it needed them. */
export async function afterRepair(asItIs?: Found, repaired?: Found): Promise<Found | undefined> {
  if (!repaired) return asItIs && clarified(asItIs);
  if (asItIs && (rankOf(asItIs) > rankOf(repaired) || isSameFault(asItIs, repaired))) return clarified(asItIs);
  if (repaired.status === 'pass') {
    const without = asItIs?.status === 'fail' && sequence(say('console.withoutRepair'), asItIs.message);
    return withNotes(repaired, { 'passes-with-repair': sequence(say('console.needsRepair'), without) });
  }
  const found = await clarified(repaired);
  return { ...found, message: sequence(found.message, say('console.withRepair')) };
}

/** Keeps the stage, by which the verdict is compared with those on other programs. */
async function clarified(found: Found): Promise<Found> {
  return found.status === 'fail' ? { ...found, ...(await found.clarify?.()), stage: found.stage } : found;
}
