// What the quick path's kernel and its caller agree on. Both compilers read this file.

export const MOST_LINES = 4096;
/**
 * i32: where the lines that were read end, and then how many values there are up to each one's end.
 */
export const LINES = 1024;
/** The window of the input: any around a longest line. asconfig.json fixes the memory's size. */
export const TEXT = LINES + 4 * MOST_LINES + 64;
export const MOST_BYTES = 1 << 25;
/**
 * f64: a row's values. Each takes at least two bytes of text. Only the pages in use cost memory.
 */
export const VALUES = TEXT + MOST_BYTES + 64;

/** As a separator: a comma, a semicolon, a tab or blanks, the same throughout a row. */
export const ANY = 0;
/** As a separator: the row may not have this form. */
export const NONE = -1;
