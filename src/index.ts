export { getBackend } from "./backend";
export { solveBatch } from "./batch";
export { limits } from "./limits";
export { predictTheWinner, solve } from "./solve";
export type * from "./types";
