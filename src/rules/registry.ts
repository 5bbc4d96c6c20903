import { diceGameRules } from './dice/diceGame';
import { loneDieRules } from './dice/loneDie';
import { multiplayerDiceGameRules } from './dice/multiplayerDiceGame';
import { pigRules } from './pig/pig';
import type { Rulebook } from './rulebook';
import { turtlesRules } from './turtles/game';

const GAMES = {
  turtles: turtlesRules,
  die: loneDieRules,
  diceGame: diceGameRules,
  multiplayerDiceGame: multiplayerDiceGameRules,
  pig: pigRules,
};

export type GameKind = keyof typeof GAMES;
export const GAME_KINDS = Object.keys(GAMES) as readonly GameKind[];
export const RULEBOOKS: Readonly<Record<GameKind, Rulebook>> = GAMES;
