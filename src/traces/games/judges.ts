import type { GameKind } from '../../rules/registry';
import type { Judge } from '../replay/judge';
import { diceGameJudge } from './diceGame';
import { dieJudge } from './die';
import { multiplayerDiceGameJudge } from './multiplayerDiceGame';
import { pigJudge } from './pig';
import { turtlesJudge } from './turtles';

export const JUDGES: Readonly<Record<GameKind, Judge>> = {
  turtles: turtlesJudge,
  die: dieJudge,
  diceGame: diceGameJudge,
  multiplayerDiceGame: multiplayerDiceGameJudge,
  pig: pigJudge,
};
