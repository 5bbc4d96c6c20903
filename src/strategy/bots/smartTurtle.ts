import { itemAt, removeAt } from '../../rules/lists';
import { fieldOf, leadingTurtle, moveTurtle, turtlesAtFinish, type Board } from '../../rules/turtles/board';
import { DECK, type Card, type Turtle } from '../../rules/turtles/card';
import type { TurtleSeat } from './turtleSeat';

const FORWARD_CARDS = DECK.filter(isForward);

/** The last fields of the board. Hindering rivals or saving cards any earlier would only draw the race out. */
const HOME_STRETCH = 5;

/** What each feature of a position is worth. Only their sizes relative to each other matter. */
const TO_LAST_MOVER = { holdingAFinisher: 6, finisherElsewhere: -2, progress: 0.3, stepInHandNearFinish: 0.5 };
const TO_OWNER = {
  ownField: 1,
  leading: 0.3,
  loserElsewhere: -0.3,
  rivalFieldNearFinish: -0.4,
  progress: 0.02,
};

/**
 * A hand kept full of forward cards takes them out of play, and a table of such hands would never finish.
 * So a bot lets one go even at a high price, and gives up sooner than keep all four of one rival's.
 */
const HOARDING = -100;
const LOSING = -1000;
const BLOCKING_FOR_EVER = -10_000;

/** Looks one move ahead: plays the card that leaves the best board and hand, the first of several equals. */
export function smartCard(seat: TurtleSeat): Card {
  const worthOf = seat.pointTo === 'lastMover' ? worthToLastMover : worthToOwner;
  const worths = seat.cards.map((card, index) =>
    worthOf({ ...seat, board: moveTurtle(seat.board, card).board, cards: removeAt(seat.cards, index) }),
  );
  return itemAt(seat.cards, worths.indexOf(Math.max(...worths)));
}

/** Any turtle will do, so it pays to bring one within reach of a card in this hand and of few others. */
function worthToLastMover({ board, cards }: TurtleSeat): number {
  if (turtlesAtFinish(board).length > 0) return Infinity;
  const finishes = finishesOn(board);
  const usefulSoon = cards.filter((card) => isForward(card) && distanceToFinish(board, card.turtle) < HOME_STRETCH);
  return (
    TO_LAST_MOVER.holdingAFinisher * Number(cards.some(finishes)) +
    TO_LAST_MOVER.finisherElsewhere * countElsewhere(cards, finishes) +
    TO_LAST_MOVER.stepInHandNearFinish * usefulSoon.reduce((steps, card) => steps + card.move, 0) +
    HOARDING * Number(cards.every(isForward)) +
    TO_LAST_MOVER.progress * progress(board)
  );
}

function worthToOwner({ board, cards, turtle, rivalTurtles }: TurtleSeat): number {
  const leadsOn = (position: Board): boolean => leadingTurtle(position, [turtle, ...rivalTurtles]) === turtle;
  if (turtlesAtFinish(board).length > 0) return leadsOn(board) ? Infinity : LOSING;
  if (rivalTurtles.some((rival) => cards.every((card) => isForward(card) && card.turtle === rival))) {
    return BLOCKING_FOR_EVER;
  }

  const finishes = finishesOn(board);
  const loses = (card: Card): boolean => finishes(card) && !leadsOn(moveTurtle(board, card).board);
  // Only in a duel: at a full table, bots that all keep the leader from the finish would never get there.
  const threats = rivalTurtles.length === 1 ? countElsewhere(cards, loses) : 0;
  const rivalDistance = Math.min(...rivalTurtles.map((rival) => distanceToFinish(board, rival)));
  const hoards = cards.every((card) => isForward(card) && card.turtle !== turtle);
  return (
    TO_OWNER.ownField * fieldOf(board, turtle) +
    TO_OWNER.leading * Number(leadsOn(board)) +
    TO_OWNER.loserElsewhere * threats +
    TO_OWNER.rivalFieldNearFinish * Math.max(0, HOME_STRETCH - rivalDistance) +
    HOARDING * Number(hoards) +
    TO_OWNER.progress * progress(board)
  );
}

function isForward(card: Card): boolean {
  return card.move > 0;
}

/** Tells whether a card would end the race. */
function finishesOn({ fields }: Board): (card: Card) => boolean {
  const [twoAway = [], oneAway = []] = fields.slice(-3);
  return ({ turtle, move }) => (move >= 1 && oneAway.includes(turtle)) || (move >= 2 && twoAway.includes(turtle));
}

/** How many such forward cards there are outside this hand. */
function countElsewhere(hand: readonly Card[], matches: (card: Card) => boolean): number {
  return FORWARD_CARDS.filter(matches).length - hand.filter(matches).length;
}

function distanceToFinish(board: Board, turtle: Turtle): number {
  return board.fields.length - 1 - fieldOf(board, turtle);
}

/** Counts a step of a front runner most, so backward cards go to the stragglers or stay in hand and the race moves on. */
function progress({ fields }: Board): number {
  return fields.reduce((sum, turtles, field) => sum + turtles.length * field ** 2, 0) / (fields.length - 1);
}
