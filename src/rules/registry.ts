import { diceGameRules } from './dice/diceGame';
import { loneDieRules } from './dice/loneDie';
import { multiplayerDiceGameRules } from './dice/multiplayerDiceGame';
import { pigRules } from './pig/pig';
import type { GameKind, Rulebook } from './rulebook';
import { turtlesRules } from './turtles/game';

export const RULEBOOKS: Readonly<Record<GameKind, Rulebook>> = {
  turtles: turtlesRules,
  die: loneDieRules,
  diceGame: diceGameRules,
  multiplayerDiceGame: multiplayerDiceGameRules,
  pig: pigRules,
};
