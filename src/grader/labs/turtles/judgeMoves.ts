import { listInWords } from '../../../rules/lists';
import { fieldOf, moveTurtle, type BoardMove } from '../../../rules/turtles/board';
import { cardName, sameCard, type Card } from '../../../rules/turtles/card';
import { cardsInWords, sameFields } from '../../../traces/games/turtlesClaims';
import { sameItems } from '../../../traces/replay/claims';
import type { Rulings } from '../../settings';
import { boardInWords, handOf, leavesBoard, sameTable, type Move, type Turn } from './race';
import type { Fields } from './raceRecord';
import { departure, fault, tested, type Remark } from './topics';

const EDGE_RULING = 'a move past the start or the finish is legal and stops there';

export function holdsCard({ playerId, opened }: Turn, { card }: Move): boolean {
  return handOf(opened, playerId).some((held) => sameCard(held, card));
}

/** Each move is judged from the board that the program really had, so an earlier fault does not bear on it. */
export function judgeMove(turn: Turn, rulings: Rulings): Remark[] {
  const { opened, move } = turn;
  if (!move) return [];
  if (!holdsCard(turn, move)) return [judgeIllegalCard(turn, move), ...judgeForfeit(turn, move, rulings)];
  const { fields } = opened;
  const { card, thrown, after } = move;
  const turtles = fields.flat();
  if (!turtles.includes(card.turtle) || new Set(turtles).size < turtles.length) return [];

  const played = `The board was ${boardInWords(fields)}, and the player played ${cardName(card)}.`;
  const offBoard = leavesBoard(fields, card);
  if (offBoard && (thrown ? thrown.kind === 'refusal' : sameTable(opened, after))) {
    return [departure('moves', 'edge-ruling', `${played} makeMove refused it.`, EDGE_RULING, rulings)];
  }
  if (thrown) return [fault('moves', `${played} ${thrown.message}`, { fatal: true })];

  const due = moveTurtle({ fields }, card);
  if (sameFields(due.board.fields, after.fields)) return due.turtles.length > 1 ? [tested('moves')] : [];
  const became = boardInWords(after.fields);
  if (offBoard && [fields, bounced(fields, card)].some((allowed) => sameFields(allowed, after.fields))) {
    return [departure('moves', 'edge-ruling', `${played} It became ${became}.`, EDGE_RULING, rulings)];
  }
  const message = `${played} It should become ${boardInWords(due.board.fields)}, but it is ${became}. ${ruleBroken(due, after.fields)}`;
  return [fault('moves', message, { key: 'fields', expected: due.board.fields, actual: after.fields })];
}

/** The board if what is left of a move at the finish is taken backwards. */
function bounced(fields: Fields, card: Card): Fields {
  const from = fieldOf({ fields }, card.turtle);
  const excess = from + card.move - (fields.length - 1);
  return excess > 0 ? moveTurtle({ fields }, { ...card, move: card.move - 2 * excess } as Card).board.fields : fields;
}

function ruleBroken({ board, turtles: [turtle, ...riders], from, to }: BoardMove, actual: Fields): string {
  if (!sameItems(board.fields.flat(), actual.flat())) {
    return 'A turtle that moves is lifted from its old field, so each is on the board exactly once.';
  }
  if (!actual[to]?.some((other) => other === turtle)) return `${turtle} should be on field ${to}.`;
  if (sameItems(board.fields[to] ?? [], actual[to])) {
    return 'Turtles land on top of those already there, and keep their order. Each field is listed bottom first.';
  }
  if (from === 0) return `${turtle} stood on the start, where turtles do not stack, so it leaves alone.`;
  return `A turtle carries those above it and no others: here ${riders.length > 0 ? listInWords(riders) : 'nobody'}.`;
}

function judgeIllegalCard({ playerId, opened }: Turn, { card, thrown, after }: Move): Remark {
  if (sameTable(opened, after)) return tested('cheating');
  const tried = `Player ${playerId} held ${cardsInWords(handOf(opened, playerId))}, and makeMove was given ${cardName(card)}.`;
  const changed = sameFields(opened.fields, after.fields)
    ? 'cards changed places'
    : `the board went from ${boardInWords(opened.fields)} to ${boardInWords(after.fields)}`;
  return fault(
    'cheating',
    thrown
      ? `${tried} It refused the card, but ${changed}. A refused card changes nothing, so check it first.`
      : `${tried} It should refuse, as the card is not in the hand, but ${changed}.`,
  );
}

function judgeForfeit({ playerId, opened }: Turn, { after, nextPlayerIds = [] }: Move, rulings: Rulings): Remark[] {
  const [next = playerId, again] = nextPlayerIds;
  if (next === playerId || next !== again || !sameTable(opened, after)) return [];
  const seen = `A card of player ${playerId} was refused, and the turn went on to player ${next}.`;
  return [departure('cheating', 'turn-forfeited', seen, 'a refused card leaves the turn where it is', rulings)];
}
