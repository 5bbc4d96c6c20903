import { HAND_SIZE } from '../../../rules/turtles/card';
import { cardsInWords, sameFields } from '../../../traces/games/turtlesClaims';
import { without } from './cards';
import { changedHand, handOf, leavesBoard, sameTable, type Race, type Turn } from './race';
import { fault, tested, type Remark } from './topics';

/** Whose turn newRound gives, and what it does to the hands. */
export function judgeRounds({ turns }: Race, playerCount: number): Remark[] {
  const players = turns.filter((turn, index) => !keptTurn(turn, turns[index - 1])).map(({ playerId }) => playerId);
  const drew = turns.some(
    ({ playerId, before, opened }) => handOf(opened, playerId).length > handOf(before, playerId).length,
  );
  return [
    ...orderFaults(players, playerCount),
    ...turns.flatMap(drawFaults),
    ...(drew && players.length > playerCount ? [tested('turns')] : []),
  ];
}

/** A program may turn a card down by leaving everything as it was, or let a move off the board be made again. */
function keptTurn({ playerId }: Turn, previous?: Turn): boolean {
  if (previous?.playerId !== playerId || !previous.move) return false;
  const { opened, move } = previous;
  return (
    sameTable(opened, move.after) ||
    (leavesBoard(opened.fields, move.card) && sameFields(opened.fields, move.after.fields))
  );
}

function orderFaults(players: readonly number[], count: number): Remark[] {
  const wrong = players.findIndex((id, index) =>
    index < count ? players.indexOf(id) < index : id !== players[index - count],
  );
  if (wrong < 0) return [];
  const what =
    wrong < count ? `a second turn before all ${count} had had one` : `the turn of player ${players[wrong - count]}`;
  return [
    fault(
      'turns',
      `The turns went to the players ${players.slice(Math.max(0, wrong - 2 * count), wrong + 1).join(', ')}: newRound gave ` +
        `player ${players[wrong]} ${what}. makeMove passes the turn on in playingOrder, lap after lap.`,
    ),
  ];
}

function drawFaults({ playerId, before, opened }: Turn): Remark[] {
  const other = changedHand(before, opened, playerId);
  if (other !== undefined) {
    return [fault('turns', `newRound returned player ${playerId}, but changed the hand of player ${other}.`)];
  }
  const [held, holds] = [handOf(before, playerId), handOf(opened, playerId)];
  const isShort = held.length < HAND_SIZE;
  const sizes = isShort ? [held.length + 1, HAND_SIZE] : [held.length];
  if (sizes.includes(holds.length) && without(held, holds).length === 0) return [];

  const seen = `Player ${playerId} held ${cardsInWords(held)}`;
  const after = `the hand is ${cardsInWords(holds)}`;
  if (isShort && holds.length === held.length && before.pile?.length === 0) {
    return [
      fault('cards', `${seen} and the pile was empty, so the trash should become the pile, but no card was drawn.`),
    ];
  }
  const rule = isShort ? 'should add one card' : 'draws only for a player with fewer than five';
  return [fault('turns', `${seen}, and newRound ${rule}, but ${after}.`)];
}
