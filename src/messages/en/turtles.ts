export const TURTLES = {} as const;
