import type { Chance } from '../chance/chance';
import type { Outcome, Rulebook } from '../rulebook';
import { dieValues, getDieValue, rollDice, scoresOf, setScore, type DicePlayer } from './player';
import { allRoundsPlayed, narrateRounds, packRounds, refuseExtraRound, startRounds, unpackRounds } from './rounds';
import type { RoundsFact, RoundsSetup, RoundsState } from './rounds';

export const MAX_DICE_A_ROUND = 1000;

export interface MultiplayerSetup extends RoundsSetup {
  readonly dice: number;
}

export type MultiplayerState = RoundsState<MultiplayerSetup>;

export interface MultiplayerAction {
  readonly type: 'takeTurn';
}

export const multiplayerDiceGameRules: Rulebook<MultiplayerSetup, MultiplayerState, MultiplayerAction, RoundsFact> = {
  start: (setup) => startRounds(setup, setup.dice),
  apply: (state, _action, chance) => takeTurn(state, chance),
  legalActions: (state) => (allRoundsPlayed(state) ? [] : ['takeTurn']),
  standing: (state) => ({
    finished: allRoundsPlayed(state),
    scores: scoresOf(state.players),
    currentPlayerId: null,
    winnerIds: allRoundsPlayed(state) ? getWinners(state.players) : [],
  }),
  awaitedPlayer: () => null,
  narrate: narrateRounds,
  pack: packRounds,
  unpack: unpackRounds,
};

function takeTurn(state: MultiplayerState, chance: Chance): Outcome<MultiplayerState, RoundsFact> {
  if (allRoundsPlayed(state)) return refuseExtraRound(state);

  const round = state.roundsPlayed + 1;
  const players = state.players.map((player) => {
    const rolled = rollDice(player, chance);
    return setScore(rolled, rolled.score + getDieValue(rolled));
  });
  const next = { ...state, players, roundsPlayed: round };
  const facts = players.map((player, playerId): RoundsFact => ({
    type: 'rolled',
    playerId,
    rolls: dieValues(player),
    score: player.score,
    round,
  }));
  if (allRoundsPlayed(next))
    facts.push({ type: 'gameOver', winnerIds: getWinners(players), scores: scoresOf(players) });
  return { state: next, facts };
}

function getWinners(players: readonly DicePlayer[]): number[] {
  const highest = Math.max(...scoresOf(players));
  return players.flatMap((player, id) => (player.score === highest ? [id] : []));
}
