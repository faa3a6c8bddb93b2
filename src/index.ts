export { getBackend } from "./backend/choice";
export { solveBatch } from "./batch";
export { bestMoveBatch } from "./batch-moves";
export { limits } from "./limits";
export { bestMove, optimalPlay } from "./play";
export { predictTheWinner, solve } from "./solve";
export { StreamSolver } from "./stream";
export type * from "./types";
