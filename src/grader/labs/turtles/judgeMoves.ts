import { say, type Message } from '../../../messages/message';
import { fieldOf, moveTurtle, type BoardMove } from '../../../rules/turtles/board';
import { cardName, type Card } from '../../../rules/turtles/card';
import { sameFields } from '../../../traces/games/turtlesClaims';
import { sameItems } from '../../../traces/replay/claims';
import { fail } from '../../engine/verdict';
import type { Rulings } from '../../settings';
import { handOf, leavesBoard, samePosition, shownBoard, shownCards, type Fields } from './position';
import type { Move, Turn } from './race';
import { departure, met, on, type RaceVerdicts } from './requirements';

/** Each move is judged from the board that the program really had, so an earlier fault does not bear on it. */
export function* judgeMove(turn: Turn, rulings: Rulings): RaceVerdicts {
  const { opened, move } = turn;
  if (!move) return;
  if (!move.isInHand) return yield* judgeIllegalCard(turn, move, rulings);
  const { fields } = opened;
  const { card, thrown, after } = move;
  const turtles = fields.flat();
  if (!turtles.includes(card.turtle) || new Set(turtles).size < turtles.length) return;

  const played = say('turtles.played', { board: shownBoard(fields), card: cardName(card) });
  const offBoard = leavesBoard(fields, card);
  if (offBoard && (thrown ? thrown.kind === 'refusal' : samePosition(opened, after))) {
    return yield departure('edge-ruling', rulings, played, say('turtles.moveRefused'));
  }
  if (thrown) return yield on('moves', fail(played, thrown.message), { endsRace: true });

  const due = moveTurtle({ fields }, card);
  const [expected, actual] = [due.board.fields, after.fields];
  if (sameFields(expected, actual)) {
    if (due.turtles.length > 1) yield met('moves');
  } else if (offBoard && [fields, bounced(fields, card)].some((allowed) => sameFields(allowed, actual))) {
    yield departure('edge-ruling', rulings, played, say('turtles.boardBecame', { board: shownBoard(actual) }));
  } else {
    const boards = say('turtles.otherBoard', { expected: shownBoard(expected), actual: shownBoard(actual) });
    const verdict = fail(played, boards, ruleBroken(due, card, actual));
    yield on('moves', { ...verdict, difference: { key: 'fields', expected, actual } });
  }
}

/** The board if what is left of a move at the finish is taken backwards. */
function bounced(fields: Fields, card: Card): Fields {
  const excess = fieldOf({ fields }, card.turtle) + card.move - (fields.length - 1);
  return excess > 0 ? moveTurtle({ fields }, { ...card, move: card.move - 2 * excess } as Card).board.fields : fields;
}

function ruleBroken({ board, turtles: [, ...riders], from, to }: BoardMove, { turtle }: Card, actual: Fields): Message {
  if (!sameItems(board.fields.flat(), actual.flat())) return say('turtles.ruleOncePerTurtle');
  if (!actual[to]?.includes(turtle)) return say('turtles.ruleTarget', { turtle, field: to });
  if (sameItems(board.fields[to] ?? [], actual[to])) return say('turtles.ruleLandOnTop');
  if (from === 0) return say('turtles.ruleLeaveStartAlone', { turtle });
  return riders.length > 0 ? say('turtles.ruleCarry', { riders }) : say('turtles.ruleCarryNobody');
}

function* judgeIllegalCard({ playerId: player, opened }: Turn, move: Move, rulings: Rulings): RaceVerdicts {
  const { card, thrown, after, nextPlayerIds: [next = player, again] = [] } = move;
  if (samePosition(opened, after)) {
    yield met('illegalCard');
    const turnPassed = next !== player && next === again;
    if (turnPassed) yield departure('turn-forfeited', rulings, say('turtles.turnForfeited', { player, next }));
    return;
  }
  const verdict = fail(
    say('turtles.illegalCard', { player, held: shownCards(handOf(opened, player)), card: cardName(card) }),
    say(thrown ? 'turtles.refusedTooLate' : 'turtles.notRefused'),
    sameFields(opened.fields, after.fields)
      ? say('turtles.cardsMoved')
      : say('turtles.boardChanged', { before: shownBoard(opened.fields), after: shownBoard(after.fields) }),
    thrown && say('hint.checkCardFirst'),
  );
  yield on('illegalCard', verdict);
}
