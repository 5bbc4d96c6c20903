import type { Chance } from '../chance/chance';
import { getDieValue, newPlayer, packPlayers, rollDice, scoresOf, setScore, unpackPlayers } from '../dice/player';
import type { DicePlayer, PackedPlayer } from '../dice/player';
import { itemAt, replaceAt } from '../lists';
import { refuseAfterTheEnd, refusing, type Outcome, type Rulebook, type Setup, type Transition } from '../rulebook';
import { narratePig, type PigFact } from './facts';

export const PIG_SIDES = 6;

export interface PigSetup extends Setup {
  readonly goal: number;
}

export interface PigState {
  readonly setup: PigSetup;
  readonly players: readonly DicePlayer[];
  /** Stays on the winner once the game is over. */
  readonly turn: number;
  /** 0 exactly when the player has not rolled in this turn. */
  readonly pot: number;
}

export interface PigAction {
  readonly type: 'roll' | 'hold';
}

type Packed = [turn: number, pot: number, players: PackedPlayer[]];

const refuse = refusing({ 'must-roll-first': 'a turn starts with a roll' });

export const pigRules: Rulebook<PigSetup, PigState, PigAction, PigFact> = {
  start: (setup) => ({
    state: { setup, players: setup.names.map((name) => newPlayer(name, PIG_SIDES)), turn: 0, pot: 0 },
    facts: [{ type: 'created' }],
  }),
  apply(state, action, chance) {
    if (isWon(state)) return refuseAfterTheEnd(`${playerOnTurn(state).name} has won`);
    return action.type === 'roll' ? roll(state, chance) : hold(state);
  },
  legalActions(state) {
    if (isWon(state)) return [];
    return state.pot === 0 ? ['roll'] : ['roll', 'hold'];
  },
  standing: (state) => ({
    finished: isWon(state),
    scores: scoresOf(state.players),
    currentPlayerId: awaitedPlayer(state),
    winnerIds: isWon(state) ? [state.turn] : [],
  }),
  awaitedPlayer,
  narrate: narratePig,
  pack: ({ turn, pot, players }): Packed => [turn, pot, packPlayers(players)],
  unpack(setup, packed) {
    const [turn, pot, players] = packed as Packed;
    return { setup, turn, pot, players: unpackPlayers(setup.names, PIG_SIDES, players) };
  },
};

function playerOnTurn({ players, turn }: PigState): DicePlayer {
  return itemAt(players, turn);
}

function isWon(state: PigState): boolean {
  return playerOnTurn(state).score >= state.setup.goal;
}

function awaitedPlayer(state: PigState): number | null {
  return isWon(state) ? null : state.turn;
}

function passTurn(state: PigState): PigState {
  return { ...state, turn: (state.turn + 1) % state.players.length };
}

function roll(state: PigState, chance: Chance): Transition<PigState, PigFact> {
  const playerId = state.turn;
  const player = rollDice(playerOnTurn(state), chance);
  const value = getDieValue(player);
  const pot = value === 1 ? 0 : state.pot + value;
  const next = { ...state, pot, players: replaceAt(state.players, playerId, player) };
  const rolled: PigFact = { type: 'rolled', playerId, rolls: [value], pot };
  if (value !== 1) return { state: next, facts: [rolled] };
  return { state: passTurn(next), facts: [rolled, { type: 'busted', playerId, lost: state.pot }] };
}

function hold(state: PigState): Outcome<PigState, PigFact> {
  const playerId = state.turn;
  const player = playerOnTurn(state);
  if (state.pot === 0) return refuse('must-roll-first', `${player.name} must roll at least once before holding.`);

  const score = player.score + state.pot;
  const next = { ...state, pot: 0, players: replaceAt(state.players, playerId, setScore(player, score)) };
  const held: PigFact = { type: 'held', playerId, banked: state.pot, score };
  if (!isWon(next)) return { state: passTurn(next), facts: [held] };
  return { state: next, facts: [held, { type: 'gameOver', winnerIds: [playerId], scores: scoresOf(next.players) }] };
}
