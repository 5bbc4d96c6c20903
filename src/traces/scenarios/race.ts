import { itemAt } from '../../rules/lists';
import { DECK, HAND_SIZE, sameCard, TURTLES, type Card } from '../../rules/turtles/card';
import type { TraceStep } from '../../contract/trace';

export interface Race {
  readonly playingOrder: number[];
  readonly hands: Card[][];
  readonly steps: TraceStep[];
}

const CARD = /^(\??)([YBRGP])([+-][12])$/;

function cardIn(word: string): Card | undefined {
  const [, , initial, move] = CARD.exec(word) ?? [];
  const turtle = TURTLES.find((name) => initial && name.startsWith(initial));
  return turtle && ({ turtle, move: Number(move) } as Card);
}

/**
 * Deals the hands and draws that let a script be played. Its words are:
 * - `R+2`, a turn: newRound unless the turn is open, then that card;
 * - `open`, the newRound of the next turn on its own;
 * - `?R+2`, makeMove with a card that is to be refused;
 * - an operation id, which is called as it is.
 */
export function race(playingOrder: number[], script: string): Race {
  const words = script.split(' ');
  const plays = words.flatMap((word) => (word.startsWith('?') ? [] : (cardIn(word) ?? [])));
  const refused = words.flatMap((word) => (word.startsWith('?') ? (cardIn(word) ?? []) : []));

  const spares = DECK.slice();
  for (const play of plays)
    spares.splice(
      spares.findIndex((card) => sameCard(card, play)),
      1,
    );
  // Once the spare cards are gone the pile has been reshuffled, and holds the cards played first.
  const fillers = [...spares.filter((spare) => !refused.some((card) => sameCard(card, spare))), ...plays];
  let used = 0;
  const filler = (): Card => itemAt(fillers, used++);

  // Players take turns at playing a card they were dealt and the card they have just drawn.
  const lapOf = (turn: number): number => Math.floor(turn / playingOrder.length);
  const hands = playingOrder.map((_, id) => {
    const hand = plays.filter((__, turn) => playingOrder[turn % playingOrder.length] === id && lapOf(turn) % 2 === 0);
    while (hand.length < HAND_SIZE) hand.push(filler());
    return hand;
  });
  const newRound = (turn: number): TraceStep => {
    if (lapOf(turn) === 0) return { action: 'newRound' };
    return { action: 'newRound', drawn: (lapOf(turn) % 2 === 1 && plays[turn]) || filler() };
  };

  let turn = 0;
  let open = false;
  const steps = words.flatMap((word): TraceStep[] => {
    const card = cardIn(word);
    if (word.startsWith('?')) return [{ action: 'makeMove', card }];
    if (!card && word !== 'open') return [{ action: word }];
    const opening = open ? [] : [newRound(turn)];
    open = !card;
    if (card) turn++;
    return card ? [...opening, { action: 'makeMove', card }] : opening;
  });
  return { playingOrder, hands, steps };
}
