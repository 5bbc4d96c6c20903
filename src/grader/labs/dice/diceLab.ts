import { gameCheck } from '../../console/gameCheck';
import { guessingGame } from '../../console/guessing/guessingGame';
import { multiplayerGame } from '../../console/multiplayer/multiplayerGame';
import { pigGame } from '../../console/pig/pigGame';
import { GAME_NOTES } from '../../console/ruling';
import type { Lab } from '../../engine/lab';
import { DICE_NOTES } from './diceNotes';
import { getWinnersCheck } from './getWinnersCheck';
import { DIE_AND_PLAYER_CHECKS } from './playerDiceChecks';
import { DIE, GUESSING_RULES, MULTIPLAYER, PIG_RULES, PLAYER } from './roles';
import { scenarioCheck } from './scenarioCheck';
import { takeTurnCheck } from './takeTurnCheck';

export const diceLab: Lab = {
  roles: [PLAYER, DIE, MULTIPLAYER, GUESSING_RULES, PIG_RULES],
  handout: ['Gradable.java'],
  notes: { ...DICE_NOTES, ...GAME_NOTES },
  // The turtles lab has a Player too.
  likeness: (roles) => (roles.has(DIE) ? 3 : Math.sign(roles.size)),
  checks: [
    ...DIE_AND_PLAYER_CHECKS,
    gameCheck(guessingGame),
    scenarioCheck('diceGame'),
    takeTurnCheck,
    getWinnersCheck,
    gameCheck(multiplayerGame),
    gameCheck(pigGame),
    scenarioCheck('pig'),
  ],
};
