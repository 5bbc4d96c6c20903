import type { GameResult } from '../../contract/game';
import type { GameKind } from '../../rules/registry';
import type { Action } from '../../rules/rulebook';
import type { GameSnapshot, Caller, GameCall, GameRunner } from './gameRunner';
import type { GamePlan } from './newRecord';
import { resultView } from './views';

/** One kind of game over the shared runner. A subclass adds its operations and its view. */
export abstract class GameService<State, A extends Action, View> {
  protected abstract readonly kind: GameKind;

  constructor(private readonly runner: GameRunner) {}

  async get(call: GameCall): Promise<View> {
    return this.view(await this.runner.read(this.kind, call));
  }

  async getResult(call: GameCall): Promise<GameResult> {
    return resultView((await this.runner.read(this.kind, call)).game);
  }

  protected async create(plan: Omit<GamePlan, 'kind'>, caller: Caller): Promise<View> {
    return this.view(await this.runner.create({ ...plan, kind: this.kind }, caller));
  }

  protected async act(call: GameCall, action: A): Promise<View> {
    return this.view(await this.runner.act(this.kind, call, action));
  }

  protected abstract view(answer: GameSnapshot<State>): View;
}
