import type { GameKind } from '../../rules/registry';
import type { GameBots } from './gameBots';
import { pigBots } from './pigBots';
import { turtleBots } from './turtleBots';

export const BOTS: Readonly<Partial<Record<GameKind, GameBots>>> = { turtles: turtleBots, pig: pigBots };
