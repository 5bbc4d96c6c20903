import { say, type Message } from '../../../messages/message';
import { CARD_FACES, cardName, DECK, HAND_SIZE, sameCard, TURTLES, type Card } from '../../../rules/turtles/card';
import { sameCards, sameItems } from '../../../traces/replay/claims';
import { fail } from '../../engine/verdict';
import type { Rulings } from '../../settings';
import { cardsIn, shownBoard, without, type Position } from './position';
import type { Race } from './race';
import { met, note, on, type RaceVerdicts } from './requirements';

/** Two players draw the same order this many times in a row about once in a hundred million. */
const RACES_TO_JUDGE_SHUFFLING = 28;

/** The position as newGame left it. */
export function* judgeDeal(race: Race, rulings: Rulings): RaceVerdicts {
  const { dealt, returnsBoard, playerCount } = race;
  if (!dealt) return;
  const fault = dealFault(race, dealt, rulings);
  if (fault) return yield on('deal', fail(fault));
  yield met('deal');
  if (!returnsBoard) yield note('deal', 'board-not-returned', say('turtles.boardNotReturned'));
  yield* judgeDeck(cardsIn(dealt), dealt.pile !== undefined && dealt.hands.size >= playerCount, rulings);
}

function dealFault({ owners }: Race, dealt: Position, { strict }: Rulings): Message | undefined {
  const [start = [], ...rest] = dealt.fields;
  // A game of fewer than five may leave out the turtles that nobody owns and no card names.
  const inUse = [...start, ...Object.values(owners), ...cardsIn(dealt).map(({ turtle }) => turtle)];
  const racing = TURTLES.filter((turtle) => strict || inUse.includes(turtle));
  if (!sameItems(start, racing) || rest.flat().length > 0) {
    return say('turtles.notOnStart', { board: shownBoard(dealt.fields) });
  }
  for (const [player, { length: count }] of dealt.hands) {
    if (count !== HAND_SIZE) return say('turtles.dealsOtherNumber', { player, count });
  }
  const odd = cardsIn(dealt).find((card) => !CARD_FACES.some((face) => sameCard(face, card)));
  if (odd) return say('turtles.noSuchCard', { card: cardName(odd) });
  const ownersOf = (turtle: string): string[] => Object.keys(owners).filter((id) => owners[id] === turtle);
  const shared = TURTLES.find((turtle) => ownersOf(turtle).length > 1);
  return shared && say('turtles.sharedTurtle', { players: ownersOf(shared), turtle: shared });
}

function* judgeDeck(cards: readonly Card[], seesAll: boolean, { deck }: Rulings): RaceVerdicts {
  const usual = deck ?? DECK;
  const [odd] = [...without(cards, usual), ...(seesAll ? without(usual, cards) : [])];
  if (!odd) return;
  const copiesIn = (list: readonly Card[]): number => list.filter((card) => sameCard(card, odd)).length;
  const values = { card: cardName(odd), count: cards.length, copies: copiesIn(cards) };
  const due = { dueCount: usual.length, dueCopies: copiesIn(usual) };
  if (deck) yield on('deal', fail(say(seesAll ? 'turtles.otherDeck' : 'turtles.dealtTooOften', { ...values, ...due })));
  else if (seesAll) yield note('deal', 'own-deck', say('turtles.ownDeck', { count: cards.length }));
}

/** What only shows when many deals are compared. */
export function* judgeDeals(races: readonly Race[]): RaceVerdicts {
  const neverVaries = (lists: readonly unknown[][]): boolean =>
    lists.length >= RACES_TO_JUDGE_SHUFFLING && new Set(lists.map(String)).size === 1;
  const orders = races.flatMap(({ turns, playerCount }) => {
    const lap = turns.slice(0, playerCount).map(({ playerId }) => playerId);
    return new Set(lap).size === playerCount ? [lap] : [];
  });
  if (neverVaries(orders)) {
    yield on('deal', fail(say('turtles.sameOrder', { races: orders.length }), say('hint.drawOrder')));
  }
  const hands = races.flatMap(({ dealt, playerCount }) =>
    dealt?.hands.size === playerCount
      ? [[...dealt.hands.values()].map((hand) => hand.map(cardName).join()).sort()]
      : [],
  );
  if (neverVaries(hands)) {
    yield on('deal', fail(say('turtles.sameHands', { races: hands.length }), say('hint.shuffleBeforeDeal')));
  }

  // Any deck will do, so cards that are dealt and left in the pile show only as a pile that no deal changes.
  const [first, ...others] = races.flatMap(({ number, dealt }) => (number === 1 && dealt?.pile ? dealt : []));
  if (!first?.pile?.length || !others.every(({ pile = [] }) => sameCards(pile, first.pile ?? []))) return;
  if (others.every((other) => sameCards(cardsIn(other), cardsIn(first)))) return;
  const verdict = fail(say('turtles.pileNeverChanges', { count: first.pile.length }));
  yield on('cards', verdict, { method: 'newGame', namesCause: true });
}
