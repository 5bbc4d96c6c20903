import { narrateCommon, type CommonFact, type NameOf } from '../facts';
import { refuseAfterTheEnd, type Refusal, type Setup, type Transition } from '../rulebook';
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

export type RoundsFact =
  | CommonFact
  | { type: 'rolled'; playerId: number; rolls: readonly number[]; guess?: number; score: number; round: number };

type Packed = [roundsPlayed: number, players: PackedPlayer[]];

export function startRounds<S extends RoundsSetup>(setup: S, diceEach: number): Transition<RoundsState<S>, RoundsFact> {
  const players = setup.names.map((name) => newPlayer(name, setup.sides, diceEach));
  return { state: { setup, players, roundsPlayed: 0 }, facts: [{ type: 'created' }] };
}

export function allRoundsPlayed({ setup, roundsPlayed }: RoundsState<RoundsSetup>): boolean {
  return roundsPlayed >= setup.rounds;
}

export function refuseExtraRound({ setup }: RoundsState<RoundsSetup>): Refusal {
  return refuseAfterTheEnd(`round ${setup.rounds} was its last`);
}

export function narrateRounds(fact: RoundsFact, name: NameOf): string {
  if (fact.type !== 'rolled') return narrateCommon(fact, name);
  const guessed = fact.guess === undefined ? '' : `guesses ${fact.guess} and `;
  return `${name(fact.playerId)} ${guessed}rolls ${fact.rolls.join(' + ')}; the score is ${fact.score}.`;
}

export function packRounds({ roundsPlayed, players }: RoundsState<RoundsSetup>): Packed {
  return [roundsPlayed, packPlayers(players)];
}

export function unpackRounds<S extends RoundsSetup>(setup: S, packed: unknown): RoundsState<S> {
  const [roundsPlayed, players] = packed as Packed;
  return { setup, roundsPlayed, players: unpackPlayers(setup.names, setup.sides, players) };
}
