import type { NewPigGame, PigGameView } from '../contract/pig';
import { DEFAULTS } from '../rules/defaults';
import { PIG_SIDES, type PigAction, type PigState } from '../rules/pig/pig';
import { whyOptimalCannotPlay } from '../strategy/bots/pigBots';
import type { GameSnapshot, Caller, GameCall } from './games/gameRunner';
import { GameService } from './games/gameService';
import { checkRolls } from './games/newRecord';
import { clockView, playedGameView } from './games/views';
import { invalidField, refuseIfAny } from './problem';

/** Bots play within one request, so their games must be short and unable to run out of rolls. */
const WITH_BOTS = { players: 6, goal: 200 };

export class PigService extends GameService<PigState, PigAction, PigGameView> {
  protected readonly kind = 'pig';

  newGame({ goal = DEFAULTS.goal, ...options }: NewPigGame, caller: Caller): Promise<PigGameView> {
    checkRolls(options.rolls, PIG_SIDES);
    checkBotLimits(options, goal);
    return this.create({ ...options, settings: { goal } }, caller);
  }

  roll(call: GameCall): Promise<PigGameView> {
    return this.act(call, { type: 'roll' });
  }

  hold(call: GameCall): Promise<PigGameView> {
    return this.act(call, { type: 'hold' });
  }

  protected view(answer: GameSnapshot<PigState>): PigGameView {
    const { setup, pot } = answer.game.state;
    return playedGameView(answer, { goal: setup.goal, pot, ...clockView(answer.game) });
  }
}

function checkBotLimits({ players, rolls, turnSeconds }: NewPigGame, goal: number): void {
  if (turnSeconds === undefined && !players.some((player) => player.bot)) return;
  const context = 'in a game with a bot or a clock';
  if (players.length > WITH_BOTS.players)
    throw invalidField('players', `must be at most ${WITH_BOTS.players} ${context}`);
  if (goal > WITH_BOTS.goal) throw invalidField('goal', `must be at most ${WITH_BOTS.goal} ${context}`);
  if (rolls) throw invalidField('rolls', `cannot be used ${context}: use seed for a game that repeats`);

  const optimal = players.findIndex((player) => player.bot === 'optimal');
  const obstacle = optimal >= 0 && whyOptimalCannotPlay({ names: players.map((player) => player.name), goal });
  if (obstacle) refuseIfAny([{ path: `players[${optimal}].bot`, message: obstacle }]);
}
