export { assertBatchSolver, assertSolver, checkSolver } from "./check-solver";
export { crossCheck } from "./cross-check";
export type * from "./types";
