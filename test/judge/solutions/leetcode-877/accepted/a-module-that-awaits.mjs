import assert from "node:assert";
await null;
export const stoneGame = async (piles) => Boolean(assert);
