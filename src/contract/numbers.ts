/** @isInt */
export type Integer = number;

/** @isLong */
export type Score = number;
