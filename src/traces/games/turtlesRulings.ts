import { itemAt, range } from '../../rules/lists';
import { moveTurtle, type Board } from '../../rules/turtles/board';
import { sameCard, type Card, type Turtle } from '../../rules/turtles/card';
import type { TurtleMoved, TurtlesFact } from '../../rules/turtles/facts';
import { currentPlayer, lastMover, type TurtlesState } from '../../rules/turtles/state';
import { sameList } from '../replay/claims';
import type { Context, FaultKey, Played } from '../replay/judge';
import { sameFields } from './turtlesClaims';

export type TurtlesStep = Played<TurtlesState, TurtlesFact>;
type Fields = Board['fields'];

const STAYS_ON_THE_BOARD = 'a move past the start or the finish is legal and stops there';

export function moveIn({ facts }: TurtlesStep): TurtleMoved | undefined {
  return facts.find((fact) => fact.type === 'turtleMoved');
}

/** True if the turtles stand alike, and none is on the last field of either board. */
export function differsOnlyInLength({ fields }: Board, claimed: Fields): boolean {
  const shared = Math.min(fields.length, claimed.length) - 1;
  const emptyBeyond = [fields, claimed].every((board) => board.slice(shared).every((field) => field.length === 0));
  return shared > 0 && emptyBeyond && sameFields(fields.slice(0, shared), claimed.slice(0, shared));
}

/** Each wrong value must be one that a fair reading of the handout gives; otherwise the step is a fault. */
export function turtlesDeparture(
  played: TurtlesStep,
  wrong: readonly FaultKey[],
  context: Context,
): string | undefined {
  const rulings = wrong.map((key) => (key === 'refused' ? refusalRuling(played) : valueRuling(played, key, context)));
  return rulings.includes(undefined) ? undefined : rulings[0];
}

function refusalRuling(played: TurtlesStep): string | undefined {
  const { step, before, facts, refusal } = played;
  switch (refusal?.refused) {
    case 'card-not-in-hand':
      return undefined;
    case 'round-not-started': {
      const held = currentPlayer(before).cards.some((card) => sameCard(card, step.card as Card));
      return held ? 'makeMove is refused until newRound has opened the turn' : undefined;
    }
    case 'race-over':
      return 'makeMove is refused once a turtle has reached the finish';
    case 'race-not-over':
      return `${step.action} is refused until a turtle has reached the finish`;
    case 'win-not-claimed':
      return 'newRace is refused until winGame has given the point';
  }
  if (facts.length === 0) return needlessCall(played);
  if (facts[0]?.type === 'raceAbandoned') return 'a race can be abandoned at any time';
  if (step.action === 'newRace') return 'a scored race can be followed by another';
  const move = moveIn(played);
  return move && overshoots(move) ? STAYS_ON_THE_BOARD : undefined;
}

function needlessCall({ step }: TurtlesStep): string {
  return `${step.action} does nothing, and is no error, when there is nothing for it to do`;
}

function valueRuling(played: TurtlesStep, key: FaultKey, context: Context): string | undefined {
  const { step, after, facts } = played;
  if (key === 'fields') return boardRuling(played);
  if (facts.length === 0 && !step.refused && needlessCallExplains(played, key)) return needlessCall(played);
  switch (key) {
    case 'finished':
      return after.phase === 'awaitingWin' ? 'a race counts as finished from winGame on' : undefined;
    case 'scores':
    case 'winnerIds':
      return pointRuling(played, key, context);
    case 'drawn':
    case 'hands':
    case 'availableCardCount':
    case 'trashCardCount':
      return pileRuling(played, key, context);
    default:
      return undefined;
  }
}

/** The handout does not say what a call does at the wrong moment, but a sixth card is wrong at any. */
function needlessCallExplains({ step, before }: TurtlesStep, key: FaultKey): boolean {
  if (step.action === 'winGame') return key === 'scores';
  if (key === 'scores' || key === 'winnerIds' || key === 'finished' || key === 'rolls') return false;
  if (before.phase !== 'awaitingMove') return true;
  const next = before.playingOrder[(before.currentPlaymaker + 1) % before.playingOrder.length];
  return step.playerId === next || step.state?.currentPlayerId === next;
}

function overshoots({ from, to, card }: TurtleMoved): boolean {
  return to - from !== card.move;
}

function boardRuling(played: TurtlesStep): string | undefined {
  const { before, after } = played;
  const claimed = played.step.state?.fields ?? [];
  const move = moveIn(played);
  const board = resized(move ? before.board : after.board, claimed.length);
  if (!board) return undefined;

  // A program may keep only the players' own turtles.
  const racing = new Set<Turtle>([...after.players.map((player) => player.turtle), ...claimed.flat()]);
  const fits = ({ fields }: Board): boolean =>
    sameFields([itemAt(fields, 0).filter((turtle) => racing.has(turtle)), ...fields.slice(1)], claimed);

  if (fits(move ? moveTurtle(board, move.card).board : board)) {
    const { length } = after.board.fields;
    return claimed.length === length ? 'all five turtles race' : `the board has ${length} fields, as "fieldCount" says`;
  }
  if (!move) return undefined;
  const last = claimed.length - 1;
  const target = move.from + move.card.move;
  if (target >= 0 && target <= last) return undefined;
  const bounce = { ...move.card, move: 2 * last - target - move.from } as Card;
  return fits(board) || (target > last && fits(moveTurtle(board, bounce).board)) ? STAYS_ON_THE_BOARD : undefined;
}

/** The same position on a board of another length, if the turtles fit on it. */
function resized({ fields }: Board, length: number): Board | undefined {
  if (length < 2 || fields.slice(length).some((field) => field.length > 0)) return undefined;
  return { fields: range(length).map((field) => fields[field] ?? []) };
}

function pointRuling(played: TurtlesStep, key: 'scores' | 'winnerIds', { scenario }: Context): string | undefined {
  const { step, before, after } = played;
  const claimed = step.state?.[key] ?? [];
  const withPoint = (points: readonly number[], winner: number | null): number[] =>
    points.map((score, id) => score + Number(id === winner));

  // In a scenario the setting is ours, not the program's, and the handout has only the other one.
  if (scenario && step.action === 'winGame' && after.setup.pointTo === 'turtleOwner') {
    const { id } = lastMover(before);
    const byTheHandout = key === 'scores' ? withPoint(before.points, id) : [id];
    if (sameList(claimed, byTheHandout)) return 'with pointTo "turtleOwner", the owner of the leading turtle scores';
  }
  if (after.race === 1) return undefined;
  if (key === 'scores') {
    const noPoints = after.points.map(() => 0);
    return sameList(claimed, withPoint(noPoints, after.winnerId)) ? 'a new race keeps the points' : undefined;
  }
  const namesEarlierWinner = after.phase !== 'scored' && claimed.length === 1 && after.points[itemAt(claimed, 0)];
  return namesEarlierWinner ? 'a race has no winner until winGame' : undefined;
}

function pileRuling(
  { step, before, after }: TurtlesStep,
  key: FaultKey,
  { trace, scenario }: Context,
): string | undefined {
  const dealtByScenario = scenario !== undefined && (key === 'hands' || (key === 'drawn' && step.drawn !== undefined));
  if (dealtByScenario && trace.setup.cardSet) return 'there are 40 cards, two of each';

  const { availableCardCount, trashCardCount } = step.state ?? {};
  const { drawn } = step;
  const merged =
    step.action === 'newRound' &&
    availableCardCount === after.availableCards.length + after.trashCards.length &&
    trashCardCount === 0 &&
    (key !== 'drawn' || before.trashCards.some((card) => drawn && sameCard(card, drawn as Card)));
  return merged ? 'the trash is shuffled into the pile only when the pile is empty' : undefined;
}
