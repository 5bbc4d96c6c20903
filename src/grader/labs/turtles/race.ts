import { itemAt } from '../../../rules/lists';
import { TURTLES, type Card } from '../../../rules/turtles/card';
import { sameItems } from '../../../traces/replay/claims';
import { findPiles } from './piles';
import { cardsIn, without, type Fields, type Position } from './position';
import type { CardCodes, RecordedMove, RecordedPosition, RecordedRace, RecordedTurn } from './recording';

export interface Race extends Omit<RecordedRace, 'dealt' | 'turns'> {
  readonly playerCount: number;
  readonly dealt?: Position;
  readonly turns: readonly Turn[];
}

export interface Turn {
  readonly playerId: number;
  /** Before and after newRound. */
  readonly before: Position;
  readonly opened: Position;
  readonly move?: Move;
}

export interface Move extends Omit<RecordedMove, 'card' | 'after'> {
  readonly card: Card;
  readonly isInHand: boolean;
  readonly after: Position;
}

/** Puts the recording in the rulebook's terms. `topFirst` reads each field's list from its other end. */
export function racesOf(recorded: readonly RecordedRace[], topFirst: boolean): Race[] {
  const names = findPiles(recorded);
  const playerCount = Math.max(
    2,
    ...recorded.map(({ owners, points }) => Object.keys({ ...owners, ...points }).length),
  );
  const showsHands = recorded.every(({ turns }) =>
    turns.every(({ playerId, hand, opened }) => sameItems(opened.hands[playerId] ?? [NaN], hand)),
  );
  const upright = (fields: Fields): Fields => (topFirst ? fields.map((field) => field.toReversed()) : fields);
  const listed = ({ piles }: RecordedPosition, name?: string): Card[] | undefined =>
    name === undefined ? undefined : cardsOf(piles[name]);

  return recorded.map((race) => {
    if (!race.dealt) return { ...race, playerCount, dealt: undefined, turns: [] };
    let deck: Card[] | undefined;
    // A game that does not show its players' hands has those that newRound's answers imply.
    const read = (seen: RecordedPosition, implied: Position['hands']): Position => {
      const hands = showsHands
        ? new Map(Object.entries(seen.hands).map(([id, codes]) => [Number(id), cardsOf(codes)]))
        : implied;
      const pile = listed(seen, names.pile);
      deck ??= cardsIn({ hands, pile });
      const trash = listed(seen, names.trash) ?? (pile && without(deck, cardsIn({ hands, pile })));
      return { fields: upright(seen.fields), hands, pile, trash };
    };

    const firstHands = new Map(race.turns.toReversed().map(({ playerId, hand }) => [playerId, cardsOf(hand)]));
    const dealt = read(race.dealt, firstHands);
    let now = dealt;
    const turns = race.turns.map((turn, index): Turn => {
      const { setUp, playerId, hand, move } = turn;
      const before = setUp ? read(setUp, now.hands) : now;
      const opened = (now = read(turn.opened, new Map(before.hands).set(playerId, cardsOf(hand))));
      if (!move) return { playerId, before, opened };
      const drawnEarly = without(opened.pile ?? [], listed(move.after, names.pile) ?? []);
      const kept = [...cardsOf(keptCodes(turn, race.turns[index + 1])), ...drawnEarly];
      now = read(move.after, new Map(opened.hands).set(playerId, kept));
      const isInHand = hand.includes(move.card);
      return { playerId, before, opened, move: { ...move, card: cardOf(move.card), isInHand, after: now } };
    });
    return { ...race, playerCount, dealt, turns, finalFields: race.finalFields && upright(race.finalFields) };
  });
}

/** The hand less the card played, unless the card was refused. */
function keptCodes({ playerId, hand, opened, move }: RecordedTurn, next?: RecordedTurn): CardCodes {
  const keepsTurn = (next?.playerId ?? playerId) === playerId && JSON.stringify(opened) === JSON.stringify(move?.after);
  const index = move && !move.thrown && !keepsTurn ? hand.indexOf(move.card) : -1;
  return hand.filter((_, other) => other !== index);
}

function cardOf(code: number): Card {
  const move = Math.floor(code / TURTLES.length);
  return { turtle: itemAt(TURTLES, code - move * TURTLES.length), move } as Card;
}

function cardsOf(codes: CardCodes = []): Card[] {
  return codes.map(cardOf);
}
