// The memory map. asconfig.json fixes its size, and only the pages in use cost memory.

/** The most bytes of text: any window around a longest line. */
export const MOST_BYTES: i32 = 1 << 25;
export const MOST_LINES: i32 = 4096;
export const MOST_OUTPUT: i32 = 1 << 22;
export const MOST_CELLS: i32 = 1 << 16;
/**
 * A piece of a template: its size, whether digits follow it, and up to 32 bytes of text.
 * The longest is `,"winner_99999999":"second"`.
 */
export const PIECE_BYTES: i32 = 34;
// Vectors are loaded and stored past the end of their data, by less than this.
const SLACK = 64;

/** i32: the byte between the last row's values, plus SPACED if blanks follow it, or else 0. */
export const SEPARATOR: usize = 1024;
/** i32: where the lines that `readLines` read end, and then how many values there are up to each one's end. */
export const LINES: usize = SEPARATOR + 4;
/** Three pieces for each field, by the sign of its value, and then one that ends the line. */
export const PIECES: usize = SEPARATOR + 4 * MOST_LINES + SLACK;
/** f64: the results, one field's column after another. */
export const CELLS: usize = PIECES + 4096;
export const OUTPUT: usize = CELLS + 8 * MOST_CELLS;
/** The window of the input, after which the caller puts a line feed. */
export const TEXT: usize = OUTPUT + MOST_OUTPUT + SLACK;
/** f64: the values. Each takes at least two bytes of text. */
export const VALUES: usize = TEXT + MOST_BYTES + SLACK;
