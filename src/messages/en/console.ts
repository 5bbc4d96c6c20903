export const CONSOLE = {} as const;
