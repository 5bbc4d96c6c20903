import type { RandomSource } from '../../rules/chance/chance';
import { itemAt } from '../../rules/lists';
import type { TurtlesAction } from '../../rules/turtles/game';
import type { TurtlesState } from '../../rules/turtles/state';
import type { GameBots } from './gameBots';
import type { TurtleBot } from '../../contract/bots';
import { smartCard } from './smartTurtle';
import { turtleSeatOf } from './turtleSeat';

export const turtleBots: GameBots<TurtleBot, TurtlesState> = { standIn: 'smart', choose: turtleBotAction };

/** The next action of the player on turn while the race is on: `newRound`, and then `makeMove`. */
export function turtleBotAction(bot: TurtleBot, state: TurtlesState, random: RandomSource): TurtlesAction {
  if (state.phase === 'awaitingRound') return { type: 'newRound' };
  if (state.phase !== 'awaitingMove') throw new RangeError('A bot has nothing to do once the race is over.');
  const seat = turtleSeatOf(state);
  const card = bot === 'smart' ? smartCard(seat) : itemAt(seat.cards, random.nextInt(seat.cards.length));
  return { type: 'makeMove', card };
}
