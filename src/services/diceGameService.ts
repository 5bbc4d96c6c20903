import type { DiceGameView, NewDiceGame } from '../contract/dice';
import { DEFAULTS } from '../rules/defaults';
import type { DiceGameAction, DiceGameState } from '../rules/dice/diceGame';
import type { GameSnapshot, Caller, GameCall } from './games/gameRunner';
import { GameService } from './games/gameService';
import { checkRolls } from './games/newRecord';
import { playedGameView } from './games/views';

export class DiceGameService extends GameService<DiceGameState, DiceGameAction, DiceGameView> {
  protected readonly kind = 'diceGame';

  newGame(request: NewDiceGame, caller: Caller): Promise<DiceGameView> {
    const { player, rounds, dice = DEFAULTS.dice, sides = DEFAULTS.sides, ...options } = request;
    checkRolls(options.rolls, sides);
    // Stored receipts hold a hash of the settings, in which one die goes without saying.
    const settings = dice === DEFAULTS.dice ? { rounds, sides } : { rounds, dice, sides };
    return this.create({ ...options, players: [player], settings }, caller);
  }

  guess(call: GameCall, guess: number): Promise<DiceGameView> {
    return this.act(call, { type: 'guess', guess });
  }

  protected view(answer: GameSnapshot<DiceGameState>): DiceGameView {
    const { setup, roundsPlayed } = answer.game.state;
    const { rounds, dice = DEFAULTS.dice, sides } = setup;
    return playedGameView(answer, { rounds, dice, sides, roundsPlayed });
  }
}
