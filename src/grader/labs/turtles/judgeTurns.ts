import { say } from '../../../messages/message';
import { itemAt } from '../../../rules/lists';
import { HAND_SIZE } from '../../../rules/turtles/card';
import { sameFields } from '../../../traces/games/turtlesClaims';
import { fail } from '../../engine/verdict';
import { changedHand, handOf, leavesBoard, samePosition, shownCards, without } from './position';
import type { Race, Turn } from './race';
import { met, on, type RaceVerdicts } from './requirements';

/** Whose turn newRound gives, and what it does to the hands. */
export function* judgeTurns({ turns, playerCount }: Race): RaceVerdicts {
  const players = turns.filter((turn, index) => !isRetry(turn, turns[index - 1])).map(({ playerId }) => playerId);
  yield* judgeOrder(players, playerCount);
  for (const turn of turns) yield* judgeHands(turn);
  const drew = ({ playerId: id, before, opened }: Turn): boolean =>
    handOf(opened, id).length > handOf(before, id).length;
  if (players.length > playerCount && turns.some(drew)) yield met('turns');
}

/** A program may refuse a card by leaving everything as it was, or let a move off the board be made again. */
function isRetry({ playerId }: Turn, previous?: Turn): boolean {
  if (previous?.playerId !== playerId || !previous.move) return false;
  const { opened, move } = previous;
  if (samePosition(opened, move.after)) return true;
  return leavesBoard(opened.fields, move.card) && sameFields(opened.fields, move.after.fields);
}

function* judgeOrder(players: readonly number[], count: number): RaceVerdicts {
  const wrong = players.findIndex((id, turn) =>
    turn < count ? players.indexOf(id) < turn : id !== players[turn - count],
  );
  if (wrong < 0) return;
  const seen = {
    order: players.slice(Math.max(0, wrong - 2 * count), wrong + 1).join(', '),
    player: itemAt(players, wrong),
  };
  const message =
    wrong < count
      ? say('turtles.secondTurn', { ...seen, count })
      : say('turtles.othersTurn', { ...seen, due: itemAt(players, wrong - count) });
  yield on('turns', fail(message, say('hint.passTurnOn')));
}

function* judgeHands({ playerId: player, before, opened }: Turn): RaceVerdicts {
  const other = changedHand(before, opened, player);
  if (other !== undefined) return yield on('turns', fail(say('turtles.drawsForOther', { player, other })));
  const [held, holds] = [handOf(before, player), handOf(opened, player)];
  const isShort = held.length < HAND_SIZE;
  const sizes = isShort ? [held.length + 1, HAND_SIZE] : [held.length];
  if (sizes.includes(holds.length) && without(held, holds).length === 0) return;

  const hands = { player, held: shownCards(held), holds: shownCards(holds) };
  const pileRanOut = isShort && holds.length === held.length && before.pile?.length === 0;
  if (pileRanOut) yield on('cards', fail(say('turtles.noReshuffle', hands)));
  else yield on('turns', fail(say(isShort ? 'turtles.drawsWrongly' : 'turtles.drawsForFullHand', hands)));
}
