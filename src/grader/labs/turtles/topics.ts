import type { Judgement } from '../../engine/unconverted';
import type { Rulings } from '../../settings';

/** The lab's requirements: the name in the report, the method concerned, and what a pass means. */
export const TOPICS = {
  deal: ['Game: newGame', 'newGame', 'newGame clears the board, draws an order, shuffles and deals five cards each.'],
  turns: ['Game: newRound', 'newRound', 'The players take turns in order, and each draws back up to five cards.'],
  moves: ['Game: makeMove', 'makeMove', 'Turtles move as the cards say, and carry those above them.'],
  cards: ['Game: pile and trash', 'newRound', 'No card is lost or doubled, also across a reshuffle.'],
  cheating: ['Game: illegal card', 'makeMove', 'A card that is not in the hand is refused and changes nothing.'],
  points: ['Game: winGame and getResult', 'winGame', 'Each race gives one point to the right player.'],
  series: ['Game: further races', 'newGame', 'newGame starts a further race cleanly, and that race is scored too.'],
} as const;

export type Topic = keyof typeof TOPICS;

export const METHOD_TOPICS = {
  newGame: 'deal',
  newRound: 'turns',
  makeMove: 'moves',
  winGame: 'points',
  getResult: 'points',
} as const satisfies Record<string, Topic>;

export type Method = keyof typeof METHOD_TOPICS;

/** Rubrics name these codes, so they never change. */
export const TURTLES_NOTES = {
  'other-signature': "A method has another name or other parameters than the handout's.",
  'board-not-returned': 'newGame does not return the Board.',
  'own-colours': "The turtles have other names than the handout's.",
  'own-deck': 'The deck is not two of each card.',
  'top-first': 'A field lists its turtles top first.',
  'edge-ruling': 'A move past the start or the finish does not stop there.',
  'turn-forfeited': 'A card that is refused costs the player the turn.',
  'early-reshuffle': 'The trash is shuffled into a pile that is not empty.',
  'early-draw': "makeMove draws the player's next card.",
  'points-start-over': 'A further newGame sets the points to 0.',
  'other-point-rule': 'The point would be right under the other --point-to.',
};

export type NoteCode = keyof typeof TURTLES_NOTES;

/** Something to tell about one requirement. With the verdict `pass` it is a note, or a sign that it was put to the test. */
export interface Remark extends Judgement {
  readonly topic: Topic;
  /** If it is not the topic's own. */
  readonly method?: Method;
  readonly code?: NoteCode;
  /** Names a cause, and so goes before remarks that only show a symptom. */
  readonly telling?: boolean;
  /** It ended a race, and so may have kept other requirements from being tested. */
  readonly fatal?: boolean;
}

export function fault(topic: Topic, message: string, details: Partial<Remark> = {}): Remark {
  return { topic, verdict: 'fail', message, ...details };
}

export function note(topic: Topic, code: NoteCode, message: string): Remark {
  return { topic, verdict: 'pass', code, message };
}

export function tested(topic: Topic): Remark {
  return { topic, verdict: 'pass', message: '' };
}

/** Where the handout is silent: a note, or a fault under --strict. */
export function departure(topic: Topic, code: NoteCode, seen: string, ruling: string, { strict }: Rulings): Remark {
  const message = `${seen} The handout leaves this open; the referee rules that ${ruling}.`;
  return strict ? fault(topic, message) : note(topic, code, message);
}
