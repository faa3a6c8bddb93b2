// says: assigns-an-exported-constant.ts:3
export const calls: number = 0;
export function stoneGame(piles: number[]) { calls++; return true; }
