import type { GameKind } from '../rules/registry';
import { DiceGameService } from './diceGameService';
import { DieService } from './dieService';
import type { GameRunner } from './games/gameRunner';
import { MultiplayerDiceGameService } from './multiplayerDiceGameService';
import { PigService } from './pigService';
import { TurtlesService } from './turtlesService';

const SERVICE_CLASSES = {
  turtles: TurtlesService,
  die: DieService,
  diceGame: DiceGameService,
  multiplayerDiceGame: MultiplayerDiceGameService,
  pig: PigService,
};

export type GameServices = { readonly [Kind in GameKind]: InstanceType<(typeof SERVICE_CLASSES)[Kind]> };

export function gameServices(runner: GameRunner): GameServices {
  const services = Object.entries(SERVICE_CLASSES).map(([kind, Service]) => [kind, new Service(runner)]);
  return Object.fromEntries(services) as GameServices;
}
