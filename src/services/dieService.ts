import type { DieView, NewDie } from '../contract/dice';
import { DEFAULTS } from '../rules/defaults';
import type { Die } from '../rules/dice/die';
import type { DieAction } from '../rules/dice/loneDie';
import type { GameSnapshot, Caller, GameCall } from './games/gameRunner';
import { GameService } from './games/gameService';
import { checkRolls } from './games/newRecord';
import { commonView } from './games/views';

export class DieService extends GameService<Die, DieAction, DieView> {
  protected readonly kind = 'die';

  newDie({ sides = DEFAULTS.sides, ...options }: NewDie, caller: Caller): Promise<DieView> {
    checkRolls(options.rolls, sides);
    return this.create({ ...options, players: [], settings: { sides } }, caller);
  }

  rollDie(call: GameCall): Promise<DieView> {
    return this.act(call, { type: 'rollDie' });
  }

  protected view(answer: GameSnapshot<Die>): DieView {
    const { sides, value } = answer.game.state;
    return { ...commonView(answer.game), sides, value, events: answer.events };
  }
}
