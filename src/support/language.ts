/** The languages that a course can be held in. */
export const LANGUAGES = ['en', 'sv', 'pl'] as const;
export type Language = (typeof LANGUAGES)[number];
