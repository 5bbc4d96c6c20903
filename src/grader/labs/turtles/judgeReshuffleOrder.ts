import { cardName } from '../../../rules/turtles/card';
import { sameList } from '../../../traces/replay/claims';
import { without } from './cards';
import { handOf, type Race } from './race';
import { fault, type Remark } from './topics';

/** So many shuffled cards come in a given order less than once in ten billion times. */
const RUN = 10;

/** The first few draws may still come from the old pile. */
const OFFSETS = [0, 1, 2];

/** Goes by the cards that are drawn and not by the pile's order, since a program may draw from anywhere in it. */
export function judgeReshuffleOrder({ turns }: Race): Remark[] {
  const reshuffle = turns.findIndex(({ before, opened }) => (opened.trash?.length ?? 0) < (before.trash?.length ?? 0));
  if (reshuffle < RUN) return [];
  const played = turns.slice(0, reshuffle).flatMap(({ move }) => (move ? cardName(move.card) : []));
  const drawn = turns
    .slice(reshuffle)
    .flatMap(({ playerId, before, opened }) => without(handOf(opened, playerId), handOf(before, playerId)))
    .map(cardName);
  const run = [played, played.toReversed()]
    .map((order) => order.slice(0, RUN))
    .find((order) => OFFSETS.some((offset) => sameList(order, drawn.slice(offset, offset + RUN))));
  if (!run || new Set(run).size < RUN / 2) return [];
  const seen = `The trash became the pile, and its cards were drawn in the order in which they lay: ${run.join(', ')}.`;
  return [fault('cards', `${seen} They must be shuffled.`)];
}
