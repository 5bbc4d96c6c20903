import type { Judgement } from '../lab';

/** The lab's requirements: the name in the report, and what a pass means. */
export const TOPICS = {
  deal: ['Game: newGame', 'newGame clears the board, draws an order, shuffles and deals five cards each.'],
  turns: ['Game: newRound', 'The players take turns in order, and each draws back up to five cards.'],
  moves: ['Game: makeMove', 'Turtles move as the cards say, and carry those above them.'],
  cards: ['Game: pile and trash', 'No card is lost or doubled, also across a reshuffle.'],
  cheating: ['Game: illegal card', 'A card that is not in the hand is refused and changes nothing.'],
  points: ['Game: winGame and getResult', 'Each race gives one point to the right player.'],
  series: ['Game: further races', 'newGame starts a further race cleanly, and that race is scored too.'],
} as const;

export type Topic = keyof typeof TOPICS;

/** Something to tell about one requirement. With the verdict `pass` it is a note. */
export interface Remark extends Judgement {
  readonly topic: Topic;
}

export function fault(topic: Topic, message: string): Remark {
  return { topic, verdict: 'fail', message };
}

export function note(topic: Topic, message: string): Remark {
  return { topic, verdict: 'pass', message };
}
