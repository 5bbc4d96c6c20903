export const PIG_BOTS = ['random', 'holdAt20', 'keepPace', 'optimal'] as const;
export type PigBot = (typeof PIG_BOTS)[number];

export const TURTLE_BOTS = ['random', 'smart'] as const;
export type TurtleBot = (typeof TURTLE_BOTS)[number];
