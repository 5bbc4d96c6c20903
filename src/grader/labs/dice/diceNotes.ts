import type { Notes } from '../../engine/verdict';

/** Rubrics name these codes, so they never change. */
export const DICE_NOTES = {
  'no-random-field': 'The die has no field of type Random.',
  'random-not-private-static': "The die's Random is not a private static field.",
  'fixed-seed': 'Each die has a Random with the same seed, so two dice roll alike.',
  'clock-seed': 'Each roll reads the millisecond clock, so rolls in quick succession are alike.',
  'other-signature': "A method or constructor has another name or other parameters than the handout's.",
  'sides-from-main': 'addDie takes its sides from a variable that only main sets.',
  'value-of-one-die': 'With several dice, getDieValue returns the value of one of them.',
  'helper-not-private-static': 'takeTurn or getWinners is not private static.',
  'take-turn-asks': 'takeTurn waits for input.',
  'scenario-ruling': 'A Gradable game departs from a ruling on a point that the handout leaves open.',
};

export type DiceNotes = Notes<keyof typeof DICE_NOTES>;
