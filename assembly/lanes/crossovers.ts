// The lengths at which one kernel overtakes another. docs/architecture.md says how to measure them.

/** The longest rows on which lanes beat the scan, with four rows to a vector or eight. */
export const LONGEST_IN_I32 = 420;
/** With two. */
export const LONGEST_IN_F64 = 180;
/** With a row that has no others to share with, and that single.ts turned away. */
export const LONGEST_ALONE = 64;

/** The longest rows of one length on which the unrolled table beats four lanes by a tenth. */
export const LONGEST_TOO_SHORT_FOR_I32 = 16;
/** Those on which it beats even eight. */
export const LONGEST_TOO_SHORT_FOR_I16 = 12;

/** The shortest rows on which thinning in four lanes beats four lanes alone. */
export const SHORTEST_THINNED_IN_I32 = 150;
/** Those on which it beats two lanes. */
export const SHORTEST_THINNED = 48;
/** Those on which thinning in two lanes does. */
export const SHORTEST_THINNED_IN_F64 = 80;
/** The longest rows on which thinning beats the scan, in four lanes and in two. */
export const LONGEST_THINNED_IN_I32 = 8192;
export const LONGEST_THINNED_IN_F64 = 900;
