import { MAX_CARDS } from '../../traces/games/turtles';
import { cardsInWords, sameFields } from '../../traces/games/turtlesClaims';
import { sameCards } from '../../traces/replay/claims';
import type { Trace, TraceState, TraceStep } from '../../traces/trace';
import { counted } from '../../support/words';
import { fieldOf } from '../../rules/turtles/board';
import { cardName, HAND_SIZE, sameCard, type Card } from '../../rules/turtles/card';
import type { Rulings } from '../settings';
import { without } from './cards';
import type { PileNames } from './piles';
import { playerIdsOf, type Fields, type PileSizes, type RaceRecord, type Stop, type TurnRecord } from './raceRecord';
import { fault, type Remark, type Topic } from './topics';

export interface RaceContext extends Rulings, PileNames {
  readonly playerCount: number;
}

export interface TracedRace {
  /** Absent if the race ended before every player had shown a hand. */
  readonly trace?: Trace;
  /** What ended the trace early. It counts only if the trace itself is right. */
  readonly ending?: Remark;
}

const STOP_TOPICS: Record<Stop['method'], Topic> = {
  newGame: 'deal',
  newRound: 'turns',
  makeMove: 'moves',
  winGame: 'points',
  getResult: 'points',
};

/** The deal and the order are taken from the first turns, so that they are what the program really plays by. */
export function traceRace(race: RaceRecord, context: RaceContext): TracedRace {
  const { playerCount, pointTo } = context;
  const ids = playerIdsOf(race);
  const { steps, ending } = stepsOf(race, ids, context);
  if (steps.filter((step) => step.action === 'newRound').length < playerCount) return { ending };

  const opening = race.turns.slice(0, playerCount);
  const seats = opening.toSorted((a, b) => a.playerId - b.playerId);
  const hands = seats.map((turn) => turn.hand);
  const setup = {
    players: seats.map(({ turtle }, id) => ({ name: `Player ${id}`, turtle })),
    fieldCount: race.fields?.length,
    pointTo,
    playingOrder: opening.map((turn) => ids.indexOf(turn.playerId)),
    hands,
    cardSet: [...(context.deck ?? ownDeck(race, context) ?? cardsSeen(hands, steps))],
  };
  return { trace: { game: 'turtles', setup, steps }, ending };
}

/** The program's cards just after the deal, if its pile could be found. */
export function ownDeck({ piles, turns }: RaceRecord, { pile, playerCount }: RaceContext): Card[] | undefined {
  const rest = pile === undefined ? undefined : piles?.[pile];
  return rest && [...turns.slice(0, playerCount).flatMap((turn) => turn.hand), ...rest];
}

/** A deck in which every draw of the race is possible. */
function cardsSeen(hands: readonly Card[][], steps: readonly TraceStep[]): Card[] {
  return [...hands.flat(), ...(steps.flatMap((step) => step.drawn ?? []) as Card[])];
}

function stepsOf(race: RaceRecord, ids: number[], context: RaceContext): { steps: TraceStep[]; ending?: Remark } {
  const { playerCount } = context;
  const steps: TraceStep[] = [];
  const keptCards = new Map<number, Card[]>();
  let fields = race.fields ?? [];

  for (const [index, turn] of race.turns.entries()) {
    if (index + playerCount * HAND_SIZE >= MAX_CARDS) return { steps };
    const { hand, move } = turn;
    const playerId = ids.indexOf(turn.playerId);
    const kept = keptCards.get(playerId);
    const dueId = race.turns[index - playerCount]?.playerId;
    const ending = orderFault(turn, dueId, kept, playerCount) ?? handFault(turn, kept);
    if (ending) return { steps, ending };
    const drawn = kept && without(hand, kept)[0];
    steps.push({ action: 'newRound', playerId, drawn, state: { cards: hand, ...counts(turn.pileSizes, context) } });
    if (!move) break;

    const { card, thrown } = move;
    const held = hand.some((other) => sameCard(other, card));
    const offBoard = leavesBoard(fields, card);
    if (held && thrown && !(offBoard && thrown.kind === 'refusal')) {
      return {
        steps,
        ending: fault('moves', `${moveInWords(fields, card)}, which the player holds. ${thrown.message}`),
      };
    }
    // A program may turn a card down by printing a message and leaving everything as it was.
    const next = race.turns[index + 1];
    const keepsTurn = offBoard && next?.playerId === turn.playerId && sameCards(next.hand, hand);
    const refused = thrown !== undefined || (sameFields(fields, move.fields) && (!held || keepsTurn));
    fields = move.fields;
    steps.push({ action: 'makeMove', playerId, card, refused, state: { fields, ...counts(move.pileSizes, context) } });
    if (refused) return { steps };
    keptCards.set(playerId, without(hand, [card]));
  }

  if (race.stop) return { steps, ending: stopRemark(race, race.stop, playerCount) };
  const { points, pointsBefore } = race;
  if (!points) return { steps };
  const absent = ids.find((id) => points[id] === undefined);
  if (absent !== undefined) {
    return { steps, ending: fault('points', `getResult must list every player, but it leaves out player ${absent}.`) };
  }
  const scores = ids.map((id) => (points[id] ?? 0) - (pointsBefore?.[id] ?? 0));
  return { steps: [...steps, { action: 'winGame', state: { scores } }] };
}

/** `dueId` played one lap ago; in the first lap, anyone who has not played may be next. */
function orderFault(
  { playerId }: TurnRecord,
  dueId: number | undefined,
  kept: unknown,
  count: number,
): Remark | undefined {
  if (dueId === undefined ? kept === undefined : dueId === playerId) return undefined;
  const wrong = dueId === undefined ? `a second turn before all ${count} had had one` : `the turn of player ${dueId}`;
  return fault(
    'turns',
    `newRound gave player ${playerId} ${wrong}. makeMove passes the turn on in playingOrder, lap after lap.`,
  );
}

function handFault({ playerId, hand }: TurnRecord, kept: readonly Card[] | undefined): Remark | undefined {
  if (hand.length === HAND_SIZE && without(kept ?? [], hand).length === 0) return undefined;
  if (!kept) {
    const holds = counted(hand.length, 'card');
    return fault(
      'deal',
      `Player ${playerId} holds ${holds} on their first turn. newGame deals five, and newRound draws only for a player with fewer.`,
    );
  }
  return fault(
    'turns',
    `After their move player ${playerId} should hold ${cardsInWords(kept)}, and newRound should add one card, ` +
      `but the hand is ${cardsInWords(hand)}.`,
  );
}

/** Without a known deck there is no telling when the trash should be emptied. */
function counts(sizes: PileSizes, { pile, trash, deck }: RaceContext): TraceState {
  return {
    availableCardCount: pile === undefined ? undefined : sizes[pile],
    trashCardCount: trash === undefined || (pile ?? deck) === undefined ? undefined : sizes[trash],
  };
}

function leavesBoard(fields: Fields, { turtle, move }: Card): boolean {
  const target = fieldOf({ fields }, turtle) + move;
  return target < 0 || target >= fields.length;
}

function moveInWords(fields: Fields, card: Card): string {
  return `${card.turtle} stood on field ${fieldOf({ fields }, card.turtle)}, and the card was ${cardName(card)}`;
}

function stopRemark({ turns }: RaceRecord, { method, kind, message }: Stop, playerCount: number): Remark {
  const verdict = kind === 'obstacle' ? 'invalid' : 'fail';
  const hasDrawnBefore = turns.length > playerCount;
  if (method !== 'newRound' || !hasDrawnBefore) return { topic: STOP_TOPICS[method], verdict, message };
  const draws = counted(turns.length - playerCount, 'draw');
  return {
    topic: 'cards',
    verdict,
    message: `After ${draws}: ${message} When the pile is empty, the trash becomes the pile.`,
  };
}
