import type { Chance } from '../chance/chance';
import type { Fact } from '../facts';
import { itemAt } from '../lists';
import { refuse, type Outcome, type Rulebook } from '../rulebook';
import { dieValues, getDieValue, increaseScore, rollDice, scoresOf } from './player';
import { allRoundsPlayed, packRounds, refuseExtraRound, startRounds, unpackRounds } from './rounds';
import type { RoundsSetup, RoundsState } from './rounds';

export type DiceGameSetup = RoundsSetup;
export type DiceGameState = RoundsState<DiceGameSetup>;

export interface DiceGameAction {
  readonly type: 'guess';
  readonly guess: number;
}

export const diceGameRules: Rulebook<DiceGameSetup, DiceGameState, DiceGameAction> = {
  kind: 'diceGame',
  start: (setup) => startRounds(setup, 1),
  apply: (state, action, chance) => playRound(state, action.guess, chance),
  legalActions: (state) => (allRoundsPlayed(state) ? [] : ['guess']),
  standing: (state) => ({
    finished: allRoundsPlayed(state),
    scores: scoresOf(state.players),
    currentPlayerId: awaitedPlayer(state),
    winnerIds: [],
  }),
  awaitedPlayer,
  pack: packRounds,
  unpack: unpackRounds,
};

function awaitedPlayer(state: DiceGameState): number | null {
  return allRoundsPlayed(state) ? null : 0;
}

function playRound(state: DiceGameState, guess: number, chance: Chance): Outcome<DiceGameState> {
  const { sides } = state.setup;
  if (allRoundsPlayed(state)) return refuseExtraRound(state);
  if (guess < 1 || guess > sides) {
    return refuse('guess-out-of-range', `The die shows 1 to ${sides}, so ${guess} cannot be right. No round was used.`);
  }

  const rolled = rollDice(itemAt(state.players, 0), chance);
  const player = getDieValue(rolled) === guess ? increaseScore(rolled) : rolled;
  const round = state.roundsPlayed + 1;
  const next = { ...state, players: [player], roundsPlayed: round };
  const facts: Fact[] = [{ type: 'rolled', playerId: 0, rolls: dieValues(player), guess, score: player.score, round }];
  if (allRoundsPlayed(next)) facts.push({ type: 'gameOver', winnerIds: [], scores: [player.score] });
  return { state: next, facts };
}
