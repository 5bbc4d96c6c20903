import type { Chance } from '../chance/chance';
import { itemAt } from '../lists';
import { refusing, type Outcome, type Rulebook } from '../rulebook';
import { dieValues, getDieValue, increaseScore, rollDice, scoresOf } from './player';
import { allRoundsPlayed, narrateRounds, packRounds, refuseExtraRound, startRounds, unpackRounds } from './rounds';
import type { RoundsFact, RoundsSetup, RoundsState } from './rounds';

export interface DiceGameSetup extends RoundsSetup {
  /** One if absent. With several, the guess is of their sum. */
  readonly dice?: number;
}

export type DiceGameState = RoundsState<DiceGameSetup>;

export interface DiceGameAction {
  readonly type: 'guess';
  readonly guess: number;
}

const refuse = refusing({ 'guess-out-of-range': 'the die cannot show that number' });

export const diceGameRules: Rulebook<DiceGameSetup, DiceGameState, DiceGameAction, RoundsFact> = {
  start: (setup) => startRounds(setup, setup.dice ?? 1),
  apply: (state, action, chance) => playRound(state, action.guess, chance),
  legalActions: (state) => (allRoundsPlayed(state) ? [] : ['guess']),
  standing: (state) => ({
    finished: allRoundsPlayed(state),
    scores: scoresOf(state.players),
    currentPlayerId: awaitedPlayer(state),
    winnerIds: [],
  }),
  awaitedPlayer,
  narrate: narrateRounds,
  pack: packRounds,
  unpack: unpackRounds,
};

function awaitedPlayer(state: DiceGameState): number | null {
  return allRoundsPlayed(state) ? null : 0;
}

function playRound(state: DiceGameState, guess: number, chance: Chance): Outcome<DiceGameState, RoundsFact> {
  const { sides, dice = 1 } = state.setup;
  if (allRoundsPlayed(state)) return refuseExtraRound(state);
  if (guess < dice || guess > dice * sides) {
    const shows = dice === 1 ? 'The die shows' : 'The dice show';
    const detail = `${shows} ${dice} to ${dice * sides}, so ${guess} cannot be right. No round was used.`;
    return refuse('guess-out-of-range', detail, 'guess');
  }

  const rolled = rollDice(itemAt(state.players, 0), chance);
  const player = getDieValue(rolled) === guess ? increaseScore(rolled) : rolled;
  const round = state.roundsPlayed + 1;
  const next = { ...state, players: [player], roundsPlayed: round };
  const facts: RoundsFact[] = [
    { type: 'rolled', playerId: 0, rolls: dieValues(player), guess, score: player.score, round },
  ];
  if (allRoundsPlayed(next)) facts.push({ type: 'gameOver', winnerIds: [], scores: [player.score] });
  return { state: next, facts };
}
