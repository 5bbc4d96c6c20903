import { say, sequence, type Message } from '../../../messages/message';
import { fail, pass, type Verdict } from '../../engine/verdict';
import type { Rulings } from '../../settings';

/** A failure points at the `method`, unless its verdict names another. */
export const REQUIREMENTS = {
  deal: { name: 'Game: newGame', method: 'newGame', met: say('turtles.dealRight') },
  turns: { name: 'Game: newRound', method: 'newRound', met: say('turtles.turnsRight') },
  moves: { name: 'Game: makeMove', method: 'makeMove', met: say('turtles.movesRight') },
  cards: { name: 'Game: pile and trash', method: 'newRound', met: say('turtles.cardsRight') },
  illegalCard: { name: 'Game: illegal card', method: 'makeMove', met: say('turtles.illegalCardRight') },
  points: { name: 'Game: winGame and getResult', method: 'winGame', met: say('turtles.pointsRight') },
  series: { name: 'Game: further races', method: 'newGame', met: say('turtles.seriesRight') },
} as const;

export type Requirement = keyof typeof REQUIREMENTS;

/** The handout's methods, each with the requirement that fails if it is missing or throws. */
export const METHODS = {
  newGame: 'deal',
  newRound: 'turns',
  makeMove: 'moves',
  winGame: 'points',
  getResult: 'points',
} as const satisfies Record<string, Requirement>;

export type Method = keyof typeof METHODS;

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

/** The points that the handout leaves open, by the code of their note. */
const RULINGS = {
  'edge-ruling': ['moves', say('turtles.rulingOnEdges')],
  'turn-forfeited': ['illegalCard', say('turtles.rulingOnRefusal')],
  'early-reshuffle': ['cards', say('turtles.rulingOnReshuffle')],
  'points-start-over': ['series', say('turtles.rulingOnPoints')],
} as const;

interface Details {
  readonly method?: Method;
  /** Such a failure is shown in preference to those that are only its symptoms. */
  readonly namesCause?: boolean;
  /** If so, it may have kept other requirements from being tested. */
  readonly endsRace?: boolean;
}

/** The verdict on one deal, turn or score. A requirement gets the worst of many. */
export interface RaceVerdict extends Verdict {
  readonly learned: Details & { readonly requirement: Requirement };
}

export type RaceVerdicts = Iterable<RaceVerdict, void, undefined>;

export function on(requirement: Requirement, verdict: Verdict, details?: Details): RaceVerdict {
  return { ...verdict, learned: { ...details, requirement } };
}

/** The requirement was put to a real test, and held. */
export function met(requirement: Requirement): RaceVerdict {
  return on(requirement, pass(REQUIREMENTS[requirement].met));
}

export function note(requirement: Requirement, code: keyof typeof TURTLES_NOTES, message: Message): RaceVerdict {
  return on(requirement, pass(message, { [code]: message }));
}

/** A departure from a ruling is a note, or a failure under --strict. */
export function departure(code: keyof typeof RULINGS, { strict }: Rulings, ...seen: Message[]): RaceVerdict {
  const [requirement, ruling] = RULINGS[code];
  return strict ? on(requirement, fail(...seen, ruling)) : note(requirement, code, sequence(...seen, ruling));
}
