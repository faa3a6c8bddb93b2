// Results that are written as a word, which the sign of a number picks.

/** The words for a value below zero, for zero, and for a value above. */
export type SignWords = readonly [string, string, string];

/** Who wins, by the sign of the margin. */
export const WINNERS: SignWords = ["second", "tie", "first"];

/** The place of a value's word among some `SignWords`. */
export const wordFor = (value: number | bigint): number => Number(value >= 0) + Number(value > 0);
