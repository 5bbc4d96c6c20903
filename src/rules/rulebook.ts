import type { Chance } from './chance/chance';
import type { Fact, NameOf } from './facts';

/** An error code of the API. Each game coins its own, through `refusing`. */
export type RefusalCode = string & { readonly coinedByAGame: true };

export interface Refusal {
  readonly refused: RefusalCode;
  /** The rule, as a clause that follows "That should be refused, as". */
  readonly reason: string;
  /** For the player: what happened, and what to do. */
  readonly detail: string;
  /** Set if the fault lies in this field of the action, and not in the moment. */
  readonly field?: string;
}

/** An accepted action. It has no facts exactly when it changed nothing. */
export interface Transition<State, F extends Fact = Fact> {
  readonly state: State;
  readonly facts: readonly F[];
}

export type Outcome<State, F extends Fact = Fact> = Refusal | Transition<State, F>;

/** A player's id is their index in `names`. */
export interface Setup {
  readonly names: readonly string[];
}

/** `type` is the operation id of the action's route. */
export interface Action {
  readonly type: string;
}

export interface Standing {
  readonly finished: boolean;
  readonly scores: readonly number[];
  readonly currentPlayerId: number | null;
  readonly winnerIds: readonly number[];
}

/** One game's rules. States are immutable, and a refusal asks nothing of chance. */
export interface Rulebook<S extends Setup = Setup, State = unknown, A extends Action = Action, F extends Fact = Fact> {
  start(setup: S, chance: Chance): Transition<State, F>;
  apply(state: State, action: A, chance: Chance): Outcome<State, F>;
  legalActions(state: State): A['type'][];
  standing(state: State): Standing;
  /** The player who must act next, or null while the game waits for nobody in particular. */
  awaitedPlayer(state: State): number | null;
  /** The actions that any seat may take, whoever's turn it is. */
  readonly anyonesActions?: readonly A['type'][];
  /** The actions that take no decision. They do not count as a first move, and a clock takes them when time is up. */
  readonly formalities?: readonly A['type'][];
  /** Whether the action throws away play that is under way. That is the host's to do, and no move of any player. */
  abandons?(state: State, action: A): boolean;
  /** The fact as a sentence for people. */
  narrate(fact: F, name: NameOf): string;
  /** What changes during play, as compact JSON. Databases hold this, so its layout is fixed. */
  pack(state: State): unknown;
  unpack(setup: S, packed: unknown): State;
}

/** Makes a game's `refuse`, from the reason for each of its codes. */
export function refusing<Code extends string>(
  reasons: Readonly<Record<Code, string>>,
): (code: Code, detail: string, field?: string) => Refusal {
  return (code, detail, field) => ({ refused: code as string as RefusalCode, reason: reasons[code], detail, field });
}

/** The refusal that every game with an end shares. */
export function refuseAfterTheEnd(why: string): Refusal {
  const refuse = refusing({ 'game-over': 'the game is over' });
  return refuse('game-over', `The game is over: ${why}. Create a new game to play again.`);
}

export function isRefusal<State, F extends Fact>(outcome: Outcome<State, F>): outcome is Refusal {
  return 'refused' in outcome;
}
