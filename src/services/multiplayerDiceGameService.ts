import type { MultiplayerDiceGameView, NewMultiplayerDiceGame } from '../contract/dice';
import { DEFAULTS } from '../rules/defaults';
import { MAX_DICE_A_ROUND, type MultiplayerAction, type MultiplayerState } from '../rules/dice/multiplayerDiceGame';
import type { GameSnapshot, Caller, GameCall } from './games/gameRunner';
import { GameService } from './games/gameService';
import { checkRolls } from './games/newRecord';
import { playedGameView } from './games/views';
import { invalidField } from './problem';

export class MultiplayerDiceGameService extends GameService<
  MultiplayerState,
  MultiplayerAction,
  MultiplayerDiceGameView
> {
  protected readonly kind = 'multiplayerDiceGame';

  newGame(request: NewMultiplayerDiceGame, caller: Caller): Promise<MultiplayerDiceGameView> {
    const { rounds, dice = DEFAULTS.dice, sides = DEFAULTS.sides, ...options } = request;
    const diceARound = dice * options.players.length;
    if (diceARound > MAX_DICE_A_ROUND) {
      throw invalidField('dice', `makes ${diceARound} dice in one round, and the most is ${MAX_DICE_A_ROUND}`);
    }
    checkRolls(options.rolls, sides);
    return this.create({ ...options, settings: { rounds, dice, sides } }, caller);
  }

  takeTurn(call: GameCall): Promise<MultiplayerDiceGameView> {
    return this.act(call, { type: 'takeTurn' });
  }

  protected view(answer: GameSnapshot<MultiplayerState>): MultiplayerDiceGameView {
    const { setup, roundsPlayed } = answer.game.state;
    return playedGameView(answer, { rounds: setup.rounds, dice: setup.dice, sides: setup.sides, roundsPlayed });
  }
}
