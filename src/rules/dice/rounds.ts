import { refuse, type Refusal, type Setup, type Transition } from '../rulebook';
import { newPlayer, packPlayers, unpackPlayers, type DicePlayer, type PackedPlayer } from './player';

/** What DiceGame and MultiplayerDiceGame share: players with dice, and a fixed number of rounds. */
export interface RoundsSetup extends Setup {
  readonly rounds: number;
  readonly sides: number;
}

export interface RoundsState<S extends RoundsSetup> {
  readonly setup: S;
  readonly players: readonly DicePlayer[];
  readonly roundsPlayed: number;
}

type Packed = [roundsPlayed: number, players: PackedPlayer[]];

export function startRounds<S extends RoundsSetup>(setup: S, diceEach: number): Transition<RoundsState<S>> {
  const players = setup.names.map((name) => newPlayer(name, setup.sides, diceEach));
  return { state: { setup, players, roundsPlayed: 0 }, facts: [{ type: 'created' }] };
}

export function allRoundsPlayed({ setup, roundsPlayed }: RoundsState<RoundsSetup>): boolean {
  return roundsPlayed >= setup.rounds;
}

export function refuseExtraRound({ setup }: RoundsState<RoundsSetup>): Refusal {
  return refuse('game-over', `The game is over: round ${setup.rounds} was its last. Create a new game to play again.`);
}

export function packRounds({ roundsPlayed, players }: RoundsState<RoundsSetup>): Packed {
  return [roundsPlayed, packPlayers(players)];
}

export function unpackRounds<S extends RoundsSetup>(setup: S, packed: unknown): RoundsState<S> {
  const [roundsPlayed, players] = packed as Packed;
  return { setup, roundsPlayed, players: unpackPlayers(setup.names, setup.sides, players) };
}
