// The longest rows on which lanes beat the scan. docs/architecture.md says how to measure that.
/** With four rows to a vector, or eight. */
export const LONGEST_IN_I32 = 420;
/** With two. */
export const LONGEST_IN_F64 = 180;
/** With a row that has no others to share with, and that single.ts turned away. */
export const LONGEST_ALONE = 64;

/** The longest rows of one length on which the unrolled table beats four lanes by a tenth. */
export const LONGEST_TOO_SHORT_FOR_I32 = 16;
/** Those on which it beats even eight. */
export const LONGEST_TOO_SHORT_FOR_I16 = 12;
