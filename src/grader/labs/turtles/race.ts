import { itemAt } from '../../../rules/lists';
import { fieldOf } from '../../../rules/turtles/board';
import { TURTLES, type Card } from '../../../rules/turtles/card';
import { sameFields } from '../../../traces/games/turtlesClaims';
import { sameCards, sameItems } from '../../../traces/replay/claims';
import { without } from './cards';
import { findPiles, type PileNames } from './piles';
import type { CardCodes, Fields, RecordedMove, RecordedRace, RecordedTable, RecordedTurn } from './raceRecord';

export type Hands = ReadonlyMap<number, readonly Card[]>;

/** Where the turtles and cards really were. */
export interface Table {
  readonly fields: Fields;
  readonly hands: Hands;
  /** Absent if the game has no list that acts as one. */
  readonly pile?: readonly Card[];
  readonly trash?: readonly Card[];
}

export interface Turn {
  readonly playerId: number;
  /** Before and after newRound. */
  readonly before: Table;
  readonly opened: Table;
  readonly move?: Move;
}

export interface Move extends Omit<RecordedMove, 'card' | 'after'> {
  readonly card: Card;
  readonly after: Table;
}

export interface Race extends Omit<RecordedRace, 'dealt' | 'turns'> {
  readonly dealt?: Table;
  readonly turns: readonly Turn[];
}

/** `topFirst` reads each field's list from its other end. */
export function racesOf(recorded: readonly RecordedRace[], topFirst: boolean): Race[] {
  const names = findPiles(recorded);
  const showsHands = recorded.every(({ turns }) =>
    turns.every(({ playerId, hand, opened }) => sameItems(opened.hands[playerId] ?? [NaN], hand)),
  );
  return recorded.map((race) => raceOf(race, names, showsHands, topFirst));
}

function raceOf(race: RecordedRace, names: PileNames, showsHands: boolean, topFirst: boolean): Race {
  const upright = (fields: Fields): Fields => (topFirst ? fields.map((field) => field.toReversed()) : fields);
  const listed = ({ piles }: RecordedTable, name?: string): Card[] | undefined =>
    name === undefined ? undefined : cardsOf(piles[name]);
  let deck: Card[] | undefined;

  // A game that does not show its players' hands has those that newRound's answers imply.
  const tableOf = (table: RecordedTable, implied: Hands): Table => {
    const hands = showsHands
      ? new Map(Object.entries(table.hands).map(([id, codes]) => [Number(id), cardsOf(codes)]))
      : implied;
    const pile = listed(table, names.pile);
    const inPlay = cardsOn({ fields: [], hands, pile });
    deck ??= inPlay;
    const trash = listed(table, names.trash) ?? (pile && without(deck, inPlay));
    return { fields: upright(table.fields), hands, pile, trash };
  };

  const firstHands = new Map(race.turns.toReversed().map(({ playerId, hand }) => [playerId, cardsOf(hand)]));
  const dealt = race.dealt && tableOf(race.dealt, firstHands);
  const finalFields = race.finalFields && upright(race.finalFields);
  if (!dealt) return { ...race, dealt, turns: [] };

  let table = dealt;
  const turns = race.turns.map(({ setUp, playerId, hand, move, ...turn }, index): Turn => {
    const before = setUp ? tableOf(setUp, table.hands) : table;
    const opened = (table = tableOf(turn.opened, new Map(before.hands).set(playerId, cardsOf(hand))));
    if (!move) return { playerId, before, opened };
    const drawnEarly = without(opened.pile ?? [], listed(move.after, names.pile) ?? []);
    const kept = [...cardsOf(keptCodes(itemAt(race.turns, index), race.turns[index + 1])), ...drawnEarly];
    table = tableOf(move.after, new Map(opened.hands).set(playerId, kept));
    return { playerId, before, opened, move: { ...move, card: cardOf(move.card), after: table } };
  });
  return { ...race, dealt, turns, finalFields };
}

/** The hand less the card played, unless the card was turned down. */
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

export function cardsOn({ hands, pile = [], trash = [] }: Table): Card[] {
  return [...hands.values(), pile, trash].flat();
}

export function handOf({ hands }: Table, playerId: number): readonly Card[] {
  return hands.get(playerId) ?? [];
}

/** The first player but `except` whose hand differs. */
export function changedHand(before: Table, after: Table, except?: number): number | undefined {
  return [...before.hands.keys()].find((id) => id !== except && !sameCards(handOf(before, id), handOf(after, id)));
}

export function sameTable(a: Table, b: Table): boolean {
  return (
    sameFields(a.fields, b.fields) &&
    changedHand(a, b) === undefined &&
    sameCards(a.pile ?? [], b.pile ?? []) &&
    sameCards(a.trash ?? [], b.trash ?? [])
  );
}

export function leavesBoard(fields: Fields, { turtle, move }: Card): boolean {
  const target = fieldOf({ fields }, turtle) + move;
  return target < 0 || target >= fields.length;
}

/** As "field 0 [BLUE, RED], field 2 [GREEN]". */
export function boardInWords(fields: Fields): string {
  const taken = fields.flatMap((turtles, field) =>
    turtles.length > 0 ? `field ${field} [${turtles.join(', ')}]` : [],
  );
  return taken.join(', ') || 'empty';
}
