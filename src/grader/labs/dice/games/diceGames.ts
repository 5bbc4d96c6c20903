import type { ConsoleLab } from '../../../console/game';
import { codesOf } from '../../../console/judging/gameVerdict';
import type { CheckContext } from '../../../engine/check';
import { scoreCheck } from '../playerChecks';
import { DIE_AND_PLAYER_CHECKS } from '../playerDiceChecks';
import { DIE, PLAYER } from '../roles';
import { faultyParts, substitutionsFor } from '../substitutions';
import { guessingGame } from './guessing';
import { multiplayerGame } from './multiplayer';
import { pigGame } from './pig';

/** The parts of Die and Player that each answer passes through. */
const CARRIED_BY = { sides: ['sides', 'roll', 'samples', 'addDie'], dice: ['addDie'], name: ['name'] } as const;
/** Points that a player starts with are taken away by the getter's substitute, which a game may never call. */
const READS_SCORE = /\.get(score|points?|po[äa]ng)\s*\(/i;
/** Faults that leave a game no method to call, and so none to replace. */
const NOTHING_TO_REPLACE =
  /^player\.(needs(ScoreGetter|ScoreSetter|IncreaseScore|AddDie|RollDice|GetDieValue)|setterTakesNothing)$/;

export const DICE_GAMES: ConsoleLab = {
  games: [guessingGame, multiplayerGame, pigGame],
  needs: DIE_AND_PLAYER_CHECKS,
  pieceName: /(die|(?<!multi)player|spelare|t.rning)$/i,
  isPiece: (type) => DIE.likeness(type) > 0 || PLAYER.likeness(type) > 0,
  isDie: (type) => DIE.likeness(type) > 0,
  faultsOf(context, program) {
    const faulty = faultyParts(context, DIE_AND_PLAYER_CHECKS, program);
    const substitutions = substitutionsFor(context, DIE_AND_PLAYER_CHECKS, program);
    const player = program.types.find((type) => type === context.roles.get(PLAYER))?.binaryName;
    const start = (faulty.has('score') && context.resultOf(scoreCheck).learned?.start) || 0;
    const verdicts = DIE_AND_PLAYER_CHECKS.flatMap((check) =>
      check.part === 'name' || (check.role === DIE && playerHasOtherDie(context)) ? [] : context.resultOf(check),
    );
    const faults = verdicts.flatMap(({ status, message }) => (status === 'pass' ? [] : codesOf(message)));
    const mayHelp = Object.keys(substitutions).length > 0 && !faults.every((code) => NOTHING_TO_REPLACE.test(code));
    return {
      unreliable: (['sides', 'dice', 'name'] as const).filter((each) =>
        CARRIED_BY[each].some((part) => faulty.has(part)),
      ),
      substitution: player && mayHelp ? { player, substitutions: { ...substitutions, start } } : undefined,
      distortsScores: start !== 0 && !program.types.some(({ unit }) => READS_SCORE.test(unit.source.text)),
    };
  },
};

/** Only the player's die is ever repaired, and that may be another copy than the one that was checked. */
function playerHasOtherDie(context: CheckContext): boolean {
  const [die, player] = [context.roles.get(DIE), context.roles.get(PLAYER)];
  const dice = player ? context.usedBy(player).filter(({ simpleName }) => simpleName === die?.simpleName) : [];
  return dice.length > 0 && !dice.some((type) => type === die);
}
