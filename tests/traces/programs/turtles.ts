import type { TraceCard, TraceStep } from '../../../src/contract/trace';
import type { Program } from './program';

type Turtle = TraceCard['turtle'];
const COLOURS: Turtle[] = ['YELLOW', 'BLUE', 'RED', 'GREEN', 'PURPLE'];

export function deckOf(copies: number): TraceCard[] {
  return COLOURS.flatMap((turtle) => [-2, -1, 1, 2].flatMap((move) => Array(copies).fill({ turtle, move })));
}

const indexIn = (cards: TraceCard[], wanted?: TraceCard) =>
  cards.findIndex((card) => card.turtle === wanted?.turtle && card.move === wanted.move);

export const turtles: Program = (setup, quirk) => {
  const count = setup.players!.length;
  const length = { 'has a board of 10 fields': 10, 'has a board of 6 fields': 6 }[quirk] ?? setup.fieldCount ?? 8;
  if (quirk === 'has three of each card') setup.cardSet = deckOf(3);
  if (quirk === 'has 42 cards') setup.cardSet = [...deckOf(2), ...deckOf(1).slice(-2)];
  const points = Array<number>(count).fill(0);
  let fields: Turtle[][], hands: TraceCard[][], pile: TraceCard[], trash: TraceCard[], order: number[];
  let at: number, holder: number, open: boolean, scored: boolean;
  let winners: number[] = [];

  function deal({ playingOrder = order, hands: dealt = hands }: Pick<TraceStep, 'playingOrder' | 'hands'>) {
    fields = Array.from({ length }, () => []);
    fields[0] = COLOURS.slice(0, quirk === 'races only owned turtles' ? count : 5).reverse();
    hands = structuredClone(dealt);
    pile = [...(setup.cardSet ?? deckOf(2))];
    for (const card of hands.flat()) pile.splice(indexIn(pile, card), 1);
    trash = quirk === 'keeps the trash for the next race' ? (trash ?? []) : [];
    order = quirk === 'plays in id order' ? [...points.keys()] : playingOrder;
    [at, holder, open, scored] = [0, order[0]!, false, false];
    if (quirk !== 'remembers the last winner') winners = [];
    if (quirk === 'starts each race from no points') points.fill(0);
  }
  deal(setup);

  const over = () => fields.at(-1)!.length > 0;
  function reshuffle() {
    if (pile.length > 0 && quirk !== 'shuffles the trash in at every round') return;
    pile = [...pile, ...trash];
    if (quirk !== 'keeps the trash after a reshuffle') trash = [];
  }

  function newRound({ drawn }: TraceStep) {
    if ((over() && quirk !== 'checks no phase') || (open && quirk !== 'draws at every newRound')) return {};
    [holder, open] = [order[at]!, true];
    const hand = hands[holder]!;
    if (quirk === 'never draws' || (hand.length >= 5 && quirk !== 'draws at every newRound')) return {};
    reshuffle();
    if (pile.length === 0) return {};
    // With no card given, a stride through the pile stands in for a shuffle.
    const index = drawn ? indexIn(pile, drawn) : (trash.length * 7 + at) % pile.length;
    const [card] = pile.splice(Math.max(index, 0), Number(quirk !== 'leaves the drawn card in the pile'));
    hand.push(card ?? pile[Math.max(index, 0)]!);
    if (quirk === 'reshuffles right after the last draw') reshuffle();
    return { drawn: hand.at(-1) };
  }

  function move({ turtle, move: steps }: TraceCard) {
    const from = Math.max(
      0,
      fields.findIndex((field) => field.includes(turtle)),
    );
    const target = from + (quirk === 'moves forward on every card' ? Math.abs(steps) : steps);
    let to = Math.max(0, Math.min(length - 1, target));
    if (to !== target && quirk === 'stays put rather than overshoot') to = from;
    if (target >= length && quirk === 'bounces back from the finish') to = 2 * (length - 1) - target;
    if (target < 0 && quirk === 'wraps round from the start') to = length + target;
    const stack = fields[from]!;
    const alone = (from === 0 && quirk !== 'stacks on the start') || quirk === 'carries nobody';
    const whole = from > 0 && quirk === 'carries the whole stack';
    const moving = stack.splice(whole ? 0 : stack.indexOf(turtle), alone ? 1 : 5);
    if (quirk === 'turns the carried stack over') moving.reverse();
    if (quirk === 'lands underneath') fields[to]!.unshift(...moving);
    else if (target < length || quirk !== 'loses a turtle past the finish') fields[to]!.push(...moving);
  }

  function makeMove({ card }: TraceStep) {
    const hand = hands[order[at]!]!;
    const index = indexIn(hand, card);
    const stuck = card!.move < 0 && fields[0]!.includes(card!.turtle);
    const cheats = index < 0 && quirk !== 'accepts a card that is not in the hand';
    const untimely = (!open || over()) && quirk !== 'checks no phase';
    if (cheats || untimely || (stuck && quirk === 'refuses a backward card on the start'))
      return { card, refused: true };
    move(card!);
    if (index >= 0 && quirk !== 'keeps the played card') hand.splice(index, 1);
    if (quirk === 'discards both of two equal cards' && indexIn(hand, card) >= 0) hand.splice(indexIn(hand, card), 1);
    if (quirk !== 'throws the played card away') trash.push(card!);
    if (quirk === 'reshuffles right after a move') reshuffle();
    [holder, open] = [order[at]!, false];
    at = (at + 1) % count;
    if (quirk === 'shows the next hand after a move') holder = order[at]!;
    return { card };
  }

  function winGame() {
    if (!over() && quirk !== 'checks no phase') return { refused: true };
    if (scored && quirk !== 'scores every winGame') return {};
    const leaders = fields.slice(1).reverse();
    const ranked = leaders.flatMap((field) => (quirk === 'lets the top turtle lead' ? field.toReversed() : field));
    const owners = ranked.map((turtle) => COLOURS.indexOf(turtle)).filter((id) => id < count);
    const byOwner =
      setup.pointTo === 'turtleOwner' ? quirk !== 'knows only lastMover' : quirk === 'knows only turtleOwner';
    winners = byOwner ? owners.slice(0, 1) : [order.at(quirk === 'gives the point to the next player' ? at : at - 1)!];
    for (const id of winners) points[id] = quirk === 'sets the points to 1' ? 1 : points[id]! + 1;
    scored = true;
    return {};
  }

  function newRace(step: TraceStep) {
    if (!scored && quirk !== 'checks no phase') return { refused: true };
    const old = fields;
    if (step.hands) deal(step);
    if (quirk === 'keeps the board for the next race') fields = old;
    return { playingOrder: step.playingOrder, hands: step.hands };
  }

  return (step) => {
    const done = { newRound, makeMove, winGame, newRace }[step.action]!(step);
    const counts = { availableCardCount: pile.length, trashCardCount: trash.length };
    const state = { fields, cards: hands[holder], currentPlayerId: order[at], scores: points, winnerIds: winners };
    return structuredClone({ action: step.action, ...done, state: { ...state, ...counts, finished: scored } });
  };
};
