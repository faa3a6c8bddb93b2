// Numbers that the kernels and the wrapper must agree on. Both compilers read this file.

/** The most values that a backend holds at once. At least the longest row of any classic method. */
export const WINDOW_VALUES = 65536;

/** The most rows that a backend holds at once. */
export const WINDOW_ROWS = 2048;

/** The longest row that `memo` takes. Its table sets the size of the memory in asconfig.json. */
export const MEMO_LENGTH = 2000;

/** The classic methods. */
export const ITERATIVE = 0;
export const MEMO = 1;
export const BITMASK = 2;

/** The types in which a window of rows can be held. */
export const HELD_SHORTS = 0;
export const HELD_INTS = 1;
export const HELD_UINTS = 2;
export const HELD_FLOATS = 3;
