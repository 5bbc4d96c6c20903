import { itemAt } from '../lists';
import { CARD_FACES, faceIndex, TURTLES, type Card, type Turtle } from './card';
import { PHASES, seatPlayers, type TurtlesSetup, type TurtlesState } from './state';

type Packed = [
  phase: number,
  race: number,
  currentPlaymaker: number,
  winnerId: number | null,
  playingOrder: readonly number[],
  points: readonly number[],
  fields: string,
  pileTrashAndHands: string,
];

const FIRST_LETTER = 'a'.charCodeAt(0);
const SEPARATOR = '|';

export function packTurtles(state: TurtlesState): Packed {
  const piles = [state.availableCards, state.trashCards, ...state.players.map((player) => player.cards)];
  return [
    PHASES.indexOf(state.phase),
    state.race,
    state.currentPlaymaker,
    state.winnerId,
    state.playingOrder,
    state.points,
    spell(state.board.fields, (turtle) => TURTLES.indexOf(turtle)),
    spell(piles, faceIndex),
  ];
}

export function unpackTurtles(setup: TurtlesSetup, packed: unknown): TurtlesState {
  const [phase, race, currentPlaymaker, winnerId, playingOrder, points, fields, cards] = packed as Packed;
  const piles = read<Card>(cards, CARD_FACES);
  return {
    setup,
    availableCards: itemAt(piles, 0),
    trashCards: itemAt(piles, 1),
    points,
    players: seatPlayers(setup, piles.slice(2)),
    board: { fields: read<Turtle>(fields, TURTLES) },
    playingOrder,
    currentPlaymaker,
    winnerId,
    phase: itemAt(PHASES, phase),
    race,
  };
}

/** One letter an item. */
function spell<T>(lists: readonly (readonly T[])[], indexOf: (item: T) => number): string {
  const codes: number[] = [];
  for (const list of lists) {
    for (const item of list) codes.push(FIRST_LETTER + indexOf(item));
    codes.push(SEPARATOR.charCodeAt(0));
  }
  codes.pop();
  return String.fromCharCode(...codes);
}

function read<T>(text: string, alphabet: readonly T[]): T[][] {
  return text
    .split(SEPARATOR)
    .map((word) => Array.from(word, (letter) => itemAt(alphabet, letter.charCodeAt(0) - FIRST_LETTER)));
}
