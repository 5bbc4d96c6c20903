import type { DiceGameView, NewDiceGame } from '../contract/dice';
import { DEFAULTS } from '../rules/defaults';
import type { DiceGameAction, DiceGameState } from '../rules/dice/diceGame';
import type { GameSnapshot, Caller, GameCall } from './games/gameRunner';
import { GameService } from './games/gameService';
import { checkRolls } from './games/newRecord';
import { playedGameView } from './games/views';

export class DiceGameService extends GameService<DiceGameState, DiceGameAction, DiceGameView> {
  protected readonly kind = 'diceGame';

  newGame({ player, rounds, sides = DEFAULTS.sides, ...options }: NewDiceGame, caller: Caller): Promise<DiceGameView> {
    checkRolls(options.rolls, sides);
    return this.create({ ...options, players: [player], settings: { rounds, sides } }, caller);
  }

  guess(call: GameCall, guess: number): Promise<DiceGameView> {
    return this.act(call, { type: 'guess', guess });
  }

  protected view(answer: GameSnapshot<DiceGameState>): DiceGameView {
    const { setup, roundsPlayed } = answer.game.state;
    return playedGameView(answer, { rounds: setup.rounds, sides: setup.sides, roundsPlayed });
  }
}
