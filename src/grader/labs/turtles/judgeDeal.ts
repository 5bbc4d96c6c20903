import { listInWords } from '../../../rules/lists';
import { CARD_FACES, cardName, DECK, HAND_SIZE, sameCard, TURTLES } from '../../../rules/turtles/card';
import { counted } from '../../../support/words';
import { sameCards, sameItems } from '../../../traces/replay/claims';
import type { Rulings } from '../../settings';
import { deckDifference, without } from './cards';
import { boardInWords, cardsOn, type Race, type Table } from './race';
import { fault, note, tested, type Remark } from './topics';

/** Two players draw the same order this many times in a row about once in a hundred million. */
const RACES_TO_JUDGE_SHUFFLING = 28;

/** The table as newGame left it. */
export function judgeDeal(race: Race, playerCount: number, rulings: Rulings): Remark[] {
  const { dealt, returnsBoard } = race;
  if (!dealt) return [];
  const wrong = startFault(race, dealt, rulings) ?? handFault(dealt) ?? cardFault(dealt) ?? ownerFault(race);
  if (wrong) return [fault('deal', wrong)];
  return [
    tested('deal'),
    ...(returnsBoard
      ? []
      : [note('deal', 'board-not-returned', "The handout's newGame and makeMove return the Board.")]),
    ...deckRemarks(dealt, playerCount, rulings),
  ];
}

/** A game of fewer than five may leave out the turtles that nobody owns and no card names. */
function startFault({ owners }: Race, dealt: Table, { strict }: Rulings): string | undefined {
  const [start = [], ...rest] = dealt.fields;
  const inUse = [...start, ...Object.values(owners), ...cardsOn(dealt).map(({ turtle }) => turtle)];
  const racing = TURTLES.filter((turtle) => strict || inUse.includes(turtle));
  if (sameItems(start, racing) && rest.flat().length === 0) return undefined;
  return `newGame must put each turtle on the first field and leave the rest empty, but the board is ${boardInWords(dealt.fields)}.`;
}

function handFault({ hands }: Table): string | undefined {
  const [id, hand] = [...hands].find(([, cards]) => cards.length !== HAND_SIZE) ?? [];
  return hand && `newGame must deal each player five cards, but player ${id} holds ${counted(hand.length, 'card')}.`;
}

function cardFault(dealt: Table): string | undefined {
  const odd = cardsOn(dealt).find((card) => !CARD_FACES.some((face) => sameCard(face, card)));
  return odd && `The deck has the card ${cardName(odd)}, but a card moves by -2, -1, 1 or 2.`;
}

function ownerFault({ owners }: Race): string | undefined {
  const idsOf = (turtle: string): string[] => Object.keys(owners).filter((id) => owners[id] === turtle);
  const shared = TURTLES.find((turtle) => idsOf(turtle).length > 1);
  return (
    shared && `Each player has a turtle of their own, but the players ${listInWords(idsOf(shared))} have ${shared}.`
  );
}

function deckRemarks(dealt: Table, playerCount: number, { deck }: Rulings): Remark[] {
  const cards = cardsOn(dealt);
  if (!dealt.pile || dealt.hands.size < playerCount) {
    const [extra] = deck ? without(cards, deck) : [];
    return extra ? [fault('deal', `newGame dealt ${cardName(extra)} more often than the deck has it.`)] : [];
  }
  const difference = deckDifference(cards, deck ?? DECK);
  if (!difference) return [];
  if (deck) return [fault('deal', difference)];
  return [note('deal', 'own-deck', `Your deck of ${cards.length} cards is not two of each; the handout allows that.`)];
}

/** What only shows when many deals are compared. */
export function judgeDeals(races: readonly Race[], playerCount: number): Remark[] {
  const deals = races.flatMap(({ dealt }) => (dealt?.hands.size === playerCount ? dealt : []));
  const orders = races.map(({ turns }) => turns.slice(0, playerCount).map(({ playerId }) => playerId));
  const remarks: Remark[] = [];
  const laps = orders.filter((order) => new Set(order).size === playerCount);
  if (laps.length >= RACES_TO_JUDGE_SHUFFLING && new Set(laps.map(String)).size === 1) {
    const advice = 'newGame must draw playingOrder, and newRound follow it.';
    remarks.push(fault('deal', `All ${laps.length} races were played in the same order. ${advice}`));
  }
  const hands = deals.map((deal) => [...deal.hands.values()].map((hand) => hand.map(cardName).join()).sort());
  if (deals.length >= RACES_TO_JUDGE_SHUFFLING && new Set(hands.map(String)).size === 1) {
    const advice = 'newGame must shuffle before it deals.';
    remarks.push(fault('deal', `All ${deals.length} races began with the same hands. ${advice}`));
  }
  return remarks;
}

/** Any deck will do, so cards that were dealt and left in the pile show only as a pile that is the same after every deal. */
export function dealsCopies(races: readonly Race[]): Remark[] {
  const [first, ...others] = races.flatMap(({ number, dealt }) => (number === 1 && dealt?.pile ? dealt : []));
  if (!first?.pile?.length || !others.every(({ pile = [] }) => sameCards(pile, first.pile ?? []))) return [];
  if (others.every((other) => sameCards(cardsOn(other), cardsOn(first)))) return [];
  const message = `After every deal the pile still holds the same ${first.pile.length} cards. A card that is dealt must leave the pile.`;
  return [fault('cards', message, { method: 'newGame', telling: true })];
}
