// What a game's verdict owes to the pieces that it is played with.
import { say, sequence } from '../../../messages/message';
import type { CheckContext } from '../../engine/check';
import { withNotes } from '../../engine/verdict';
import type { JavaType } from '../../java/sources/javaType';
import type { VerifiedPlan } from '../driver/answerPlan';
import type { ConsoleLab } from '../game';
import { both, isSameFault, rankOf, wrong, type Found, type GameVerdict } from '../judging/gameVerdict';

export const REPAIR_NOTES = {
  'passes-with-repair': 'A game passes only with working methods in place of faulty ones of Die or Player.',
};

/** A game that draws its own numbers. Where a piece does so for it, a repair may still put the die to use. */
export function foreignRollIn(
  { sample: play, session }: VerifiedPlan,
  lab: ConsoleLab,
  { types: all }: CheckContext,
): { fault: GameVerdict; isInPiece: boolean } | undefined {
  const { types, entry } = session.program;
  const roll = play.rolls.at(-1);
  const callers = types.filter(({ binaryName }) => roll?.site.some(({ type }) => type === binaryName));
  // A main class with a roll method of its own is the die only where there is no other.
  const isDie = (type: JavaType): boolean =>
    lab.isDie(type) && (type !== entry || !all.some((other) => other !== entry && lab.isDie(other)));
  if (!roll || callers.some(isDie)) return undefined;
  const evidence = { play, until: play.rolls[1], at: roll.site, expected: say('expected.ownDie') };
  return {
    fault: wrong('outcome', say('console.foreignRoll'), evidence),
    isInPiece: callers.some((type) => type !== entry && lab.isPiece(type)),
  };
}

/** The fault is certain, whatever else was found. */
export function withFault(found: Found, fault: GameVerdict): Found {
  if (found.status !== 'fail') return { ...fault, plan: found.plan };
  const clarify = async (): Promise<GameVerdict> => both(await clarified(found), fault);
  return { ...both(found, fault), learned: { ...found.learned, clarify } };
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
  const clearer = found.status === 'fail' ? await found.learned.clarify?.() : undefined;
  return clearer ? { ...found, ...clearer, learned: { ...clearer.learned, stage: found.learned.stage } } : found;
}
