import { cardName, type Card } from '../../../rules/turtles/card';
import { counted } from '../../../support/words';
import { cardsInWords } from '../../../traces/games/turtlesClaims';
import { sameCards } from '../../../traces/replay/claims';
import type { Rulings } from '../../settings';
import { without } from './cards';
import { holdsCard } from './judgeMoves';
import { cardsOn, changedHand, handOf, sameTable, type Move, type Table, type Turn } from './race';
import { departure, fault, note, tested, type Remark } from './topics';

/** Follows the cards through one turn, from where they really were before it. */
export function judgeCards(turn: Turn, rulings: Rulings): Remark[] {
  const { before, opened, move } = turn;
  const isPlayed = move && !move.thrown && holdsCard(turn, move) && !sameTable(opened, move.after);
  return [...judgeDraw(before, opened, rulings), ...(isPlayed ? judgeDiscard(turn, move, rulings) : [])];
}

function judgeDraw(before: Table, after: Table, rulings: Rulings): Remark[] {
  if (!after.pile) return judgeHiddenPile(before, after, rulings);
  const leak = leakBetween(before, after);
  if (!leak) return judgeReshuffle(before, after, rulings);
  const reshuffled = after.pile.length > (before.pile?.length ?? 0);
  const rule = reshuffled
    ? 'A reshuffle moves the trash to the pile, and leaves the trash empty.'
    : 'A card that is drawn moves from the pile to the hand.';
  return [fault('cards', `Before newRound ${sizesOf(before)}; after it ${sizesOf(after)}. ${leak} ${rule}`)];
}

/** Without the pile, all that can be seen is a card that is in play more often than the deck has it. */
function judgeHiddenPile(before: Table, after: Table, { deck }: Rulings): Remark[] {
  if (!deck) return [];
  const [extra] = without(cardsOn(after), deck);
  if (extra && without(cardsOn(before), deck).length === 0) {
    return [fault('cards', `newRound drew ${cardName(extra)}, but every copy of it is in a hand or in the trash.`)];
  }
  return before.trash?.length && after.trash?.length === 0 ? [tested('cards')] : [];
}

function judgeReshuffle({ pile = [], trash = [] }: Table, after: Table, rulings: Rulings): Remark[] {
  if ((after.trash?.length ?? 0) >= trash.length) return [];
  // The pile's last card may be drawn first.
  if (pile.length <= 1) return [tested('cards')];
  const seen = `The trash was shuffled into a pile of ${counted(pile.length, 'card')}.`;
  const ruling = 'the trash is shuffled into the pile only when the pile is empty';
  return [tested('cards'), departure('cards', 'early-reshuffle', seen, ruling, rulings)];
}

function judgeDiscard({ playerId, opened }: Turn, { card, after }: Move, rulings: Rulings): Remark[] {
  const wrong = (what: string, telling = false): Remark[] => [
    fault('cards', `Player ${playerId} played ${cardName(card)}, ${what}`, { method: 'makeMove', telling }),
  ];
  const other = changedHand(opened, after, playerId);
  if (other !== undefined) {
    const change = `from ${cardsInWords(handOf(opened, other))} to ${cardsInWords(handOf(after, other))}`;
    return wrong(
      `but the hand of player ${other} went ${change}. The card leaves the hand of the one who plays it.`,
      true,
    );
  }

  const [held, holds] = [handOf(opened, playerId), handOf(after, playerId)];
  const kept = without(held, [card]);
  const lost = without(kept, holds);
  if (lost.length > 0) return wrong(`but ${cardsInWords(lost)} left the hand. Only the card played does.`, true);
  const pileChanged = !sameCards(opened.pile ?? [], after.pile ?? []);
  const drewEarly = holds.length === held.length && (pileChanged || !sameCards(held, holds));
  // With the pile out of sight, a card that stayed cannot be told from its twin, newly drawn.
  if (holds.length > kept.length && !drewEarly && opened.pile) return wrong('but it is still in their hand.');

  const trashFault = discardFault(opened, after, card);
  if (trashFault) return wrong(trashFault, true);
  const leak = opened.pile && leakBetween(opened, after);
  if (leak) return wrong(`and ${sizesOf(after)}, where before ${sizesOf(opened)}. ${leak}`);
  return [
    ...judgeReshuffle(opened, after, rulings),
    ...(drewEarly
      ? [note('turns', 'early-draw', 'makeMove draws the next card; the handout leaves that to newRound.')]
      : []),
  ];
}

function discardFault({ trash, pile = [] }: Table, after: Table, card: Card): string | undefined {
  if (!trash || !after.trash || sameCards(after.trash, [...trash, card])) return undefined;
  const mayBeReshuffle =
    after.trash.length <= 1 && (after.pile ? after.pile.length > pile.length + 1 : trash.length > 1);
  if (mayBeReshuffle) return undefined;
  return `which goes on the trash. The trash should then have ${counted(trash.length + 1, 'card')}, with that one, but it has ${after.trash.length}.`;
}

function leakBetween(before: Table, after: Table): string | undefined {
  const [had, has] = [cardsOn(before), cardsOn(after)];
  if (sameCards(had, has)) return undefined;
  const [lost, doubled] = [without(had, has), without(has, had)];
  const [what, cards] = doubled.length > 0 ? ['doubled', doubled] : ['lost', lost];
  return cards.length > 2 ? `That is ${cards.length} cards ${what}.` : `It has ${what} ${cardsInWords(cards)}.`;
}

function sizesOf({ pile = [], trash = [] }: Table): string {
  return `the pile had ${counted(pile.length, 'card')} and the trash ${trash.length}`;
}
