import { gameChecks } from '../../console/gameChecks';
import type { Lab } from '../../engine/lab';
import { DICE_NOTES } from './diceNotes';
import { DICE_GAMES } from './games/diceGames';
import { getWinnersCheck } from './getWinnersCheck';
import { DIE_AND_PLAYER_CHECKS } from './playerDiceChecks';
import { DIE, GUESSING_RULES, isGameWithoutClasses, MULTIPLAYER, PIG_RULES, PLAYER } from './roles';
import { scenarioCheck } from './scenarioCheck';
import { takeTurnCheck } from './takeTurnCheck';

const games = gameChecks(DICE_GAMES);

export const diceLab: Lab = {
  roles: [PLAYER, DIE, MULTIPLAYER, GUESSING_RULES, PIG_RULES],
  handout: ['Gradable.java'],
  notes: { ...DICE_NOTES, ...Object.fromEntries(DICE_GAMES.games.flatMap(({ notes }) => Object.entries(notes))) },
  // The turtles lab has a Player too.
  likeness: (roles, types) => (roles.has(DIE) ? 3 : Number(roles.size > 0 || types.some(isGameWithoutClasses))),
  checks: [
    ...DIE_AND_PLAYER_CHECKS,
    ...games.filter(({ optional }) => !optional),
    scenarioCheck(GUESSING_RULES, 'Gradable.GuessingRules', 'diceGame-1'),
    takeTurnCheck,
    getWinnersCheck,
    ...games.filter(({ optional }) => optional),
    scenarioCheck(PIG_RULES, 'Gradable.PigRules', 'pig-1'),
  ],
};
