// says: in-its-types.ts:2
const stoneGame = (piles: number[) => true;
