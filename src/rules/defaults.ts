/** The settings a game gets when its creator, or a trace, leaves them out. */
export const DEFAULTS = {
  fieldCount: 8,
  pointTo: 'lastMover',
  sides: 6,
  dice: 1,
  goal: 100,
} as const;
