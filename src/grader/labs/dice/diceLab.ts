import { gameCheck } from '../../console/gameCheck';
import { GAMES } from '../../console/games';
import { GAME_NOTES } from '../../console/ruling';
import type { Lab } from '../../engine/lab';
import { noteKindsFrom } from '../../engine/notes';
import { DIE_AND_PLAYER_CHECKS, HELPER_CHECKS } from './classChecks';
import { DICE_NOTES } from './diceNotes';
import { DIE, GUESSING_RULES, MULTIPLAYER, PIG_RULES, PLAYER } from './roles';
import { scenarioCheck } from './scenarioCheck';

const GAME_CHECKS = GAMES.map(gameCheck);

export const diceLab: Lab = {
  roles: [PLAYER, DIE, MULTIPLAYER, GUESSING_RULES, PIG_RULES],
  handout: ['Gradable.java'],
  noteKinds: noteKindsFrom({ ...DICE_NOTES, ...GAME_NOTES }),
  // The turtles lab has a Player too.
  likeness: (cast) => (cast.has(DIE) ? 3 : Math.sign(cast.size)),
  checks: [...DIE_AND_PLAYER_CHECKS, scenarioCheck('diceGame'), ...HELPER_CHECKS, scenarioCheck('pig'), ...GAME_CHECKS],
  laterChecks: GAME_CHECKS,
};
