import { DEFAULTS } from '../../rules/defaults';
import { itemAt } from '../../rules/lists';
import { fieldOf } from '../../rules/turtles/board';
import { cardName, MOVES, TURTLES, type Card, type Turtle } from '../../rules/turtles/card';
import type { TurtlesFact } from '../../rules/turtles/facts';
import { turtlesRules } from '../../rules/turtles/game';
import { currentPlayer, lastMover, type Player, type TurtlesSetup, type TurtlesState } from '../../rules/turtles/state';
import { Unreadable } from '../read/values';
import { sameCards } from '../replay/claims';
import type { Context, Fault, FaultKey, Judge } from '../replay/judge';
import { TURTLES_1 } from '../scenarios/turtles';
import type { StateKey, TraceCard, TraceSetup, TraceStep } from '../../contract/trace';
import { counted } from '../../support/words';
import { readNames, writePlayers } from './players';
import { cardsInWords, TURTLES_CLAIMS } from './turtlesClaims';
import { differsOnlyInLength, moveIn, turtlesDeparture, type TurtlesStep } from './turtlesRulings';

export const MAX_CARDS = 200;

export const turtlesJudge: Judge<TurtlesSetup, TurtlesState, TurtlesFact> = {
  rules: turtlesRules,
  actions: { newRound: [], makeMove: ['card'], winGame: [], newRace: [] },
  claimRules: TURTLES_CLAIMS,
  scenarioSets: { 'turtles-1': TURTLES_1 },
  readSetup(setup) {
    const { fieldCount = DEFAULTS.fieldCount, pointTo = DEFAULTS.pointTo, cardSet } = setup;
    if (cardSet && cardSet.length > MAX_CARDS) {
      throw new Unreadable(`"cardSet" may hold ${MAX_CARDS} cards, not ${cardSet.length}`);
    }
    const names = readNames(setup, 2, TURTLES.length);
    return { names, fieldCount, pointTo, cardSet: cardSet as Card[] | undefined, turtles: ownedTurtles(setup) };
  },
  writeSetup: ({ names, fieldCount, pointTo }, start) => ({
    players: writePlayers(names),
    fieldCount,
    pointTo,
    ...dealOf(start),
  }),
  setupFault,
  writeChance({ after, facts }) {
    if (facts.some((fact) => fact.type === 'raceStarted')) return dealOf(after);
    const drew = facts.some((fact) => fact.type === 'roundStarted' && fact.drew);
    return drew ? { drawn: currentPlayer(after).cards.at(-1) } : {};
  },
  claims: (played) => ({
    fields: played.after.board.fields as Turtle[][],
    cards: actorOf(played).cards as TraceCard[],
    availableCardCount: played.after.availableCards.length,
    trashCardCount: played.after.trashCards.length,
  }),
  story,
  lesson,
  excuses,
  departure: turtlesDeparture,
  unseenMove: (state) =>
    state.availableCards.length === 0 && state.trashCards.length > 0
      ? { ...state, availableCards: state.trashCards, trashCards: [] }
      : undefined,
  // The trash is always the cards played last, and the pile is whatever is left.
  fingerprint: (state) => state.trashCards.length,
};

function ownedTurtles({ players = [] }: TraceSetup): Turtle[] {
  return players.map((player, id) => player.turtle ?? itemAt(TURTLES, id));
}

function dealOf({ playingOrder, players }: TurtlesState): Pick<TraceStep, 'playingOrder' | 'hands'> {
  return { playingOrder: [...playingOrder], hands: players.map((player) => [...player.cards]) };
}

function setupFault(setup: TraceSetup): Fault | undefined {
  const turtles = ownedTurtles(setup);
  const shared = turtles.find((turtle, id) => turtles.indexOf(turtle) !== id);
  if (shared) {
    const sentence = `Two players have the ${shared} turtle, but each should have their own.`;
    return { key: 'players', expected: 'a different turtle each', actual: turtles, sentence };
  }
  const cards = [...(setup.cardSet ?? []), ...(setup.hands ?? []).flat()] as Card[];
  const odd = cards.find((card) => !MOVES.includes(card.move));
  if (!odd) return undefined;
  const sentence = `There is a card ${cardName(odd)}, but a card moves by -2, -1, 1 or 2.`;
  return { key: 'cardSet', expected: MOVES, actual: odd.move, sentence };
}

function actorOf(played: TurtlesStep): Player {
  return moveIn(played) ? lastMover(played.after) : currentPlayer(played.after);
}

function excuses({ step, after }: TurtlesStep, key: StateKey, { scenario, strict }: Context): boolean {
  const { cards = [], fields = [] } = step.state ?? {};
  // A scenario cannot choose the length of a program's board, so that matters only once a turtle gets to its end.
  if (key === 'fields') return scenario !== undefined && !strict && differsOnlyInLength(after.board, fields);
  if (key !== 'cards') return false;
  // Between two turns, a program may show the hand of either player.
  const holders = after.phase === 'awaitingMove' ? [] : [currentPlayer(after), lastMover(after)];
  const turnedAway = step.refused && step.playerId !== undefined ? after.players[step.playerId] : undefined;
  return [...holders, turnedAway].some((holder) => holder && sameCards(holder.cards, cards));
}

function story(played: TurtlesStep): string {
  const { step, before, facts, refusal } = played;
  const { id, cards } = currentPlayer(before);
  if (step.action === 'makeMove') {
    const card = step.card as Card;
    if (refusal) return `player ${id} held ${cardsInWords(cards)}, then played ${cardName(card)}`;
    const field = fieldOf(before.board, card.turtle);
    const stack = itemAt(before.board.fields, field);
    const company = field > 0 && stack.length > 1 ? ` (${stack.join(', ')} from the bottom)` : '';
    return `${card.turtle} stood on ${field === 0 ? 'the start' : `field ${field}`}${company}, then player ${id} played ${cardName(card)}`;
  }
  if (facts.length === 0) return `${step.action} was called ${PHASES_IN_WORDS[before.phase]}`;
  if (step.action === 'winGame') return `player ${lastMover(before).id} ended the race, then winGame was called`;
  if (facts[0]?.type === 'raceAbandoned') return `race ${before.race} was abandoned`;
  if (step.action === 'newRace') return `race ${before.race + 1} began`;
  const piles = `${before.availableCards.length} in the pile and ${before.trashCards.length} in the trash`;
  return `player ${id} held ${counted(cards.length, 'card')}, with ${piles}, then newRound was called`;
}

const PHASES_IN_WORDS: Record<TurtlesState['phase'], string> = {
  awaitingRound: 'between two turns',
  awaitingMove: 'during an open turn',
  awaitingWin: 'after a turtle reached the finish',
  scored: 'after the point was given',
};

function lesson(played: TurtlesStep, key: FaultKey): string | undefined {
  const { step, before, facts } = played;
  if (step.refused && key !== 'refused' && key !== 'playerId') return 'A refused action changes nothing.';
  switch (key) {
    case 'fields':
      return step.action === 'newRace' ? 'A race begins with every turtle on the start.' : moveLesson(played);
    case 'cards':
    case 'drawn':
      if (step.action === 'makeMove') return 'The card played leaves the hand, and only newRound draws.';
      return 'newRound draws one card from the pile, and only for a player who holds fewer than five.';
    case 'playerId':
    case 'currentPlayerId':
      return `makeMove passes the turn on in the playing order, ${played.after.playingOrder.join(', ')}.`;
    case 'scores':
    case 'winnerIds':
      if (step.action !== 'winGame') return 'Only winGame gives a point.';
      if (before.setup.pointTo === 'lastMover') return 'winGame gives one point to the player who moved last.';
      return 'The point goes to the owner of the leading owned turtle: furthest, then lowest in its stack.';
    case 'availableCardCount':
    case 'trashCardCount':
      if (facts.some((fact) => fact.type === 'reshuffled') || played.after.availableCards.length === 0) {
        return 'A reshuffle moves the trash to the pile and leaves the trash empty.';
      }
      return `A played card goes to the trash, and a drawn one leaves the pile. With the hands they make ${cardTotal(before)} cards.`;
    default:
      return undefined;
  }
}

function moveLesson(played: TurtlesStep): string | undefined {
  const move = moveIn(played);
  if (!move) return 'Only makeMove moves a turtle.';
  if (move.to - move.from !== move.card.move) return 'No turtle can leave the board.';
  if (move.from === 0) return 'A turtle leaves the start alone, and lands on top of those on its new field.';
  return 'A turtle carries those above it and leaves those below; they land on top, in the same order.';
}

function cardTotal({ availableCards, trashCards, players }: TurtlesState): number {
  return players.reduce((sum, player) => sum + player.cards.length, availableCards.length + trashCards.length);
}
