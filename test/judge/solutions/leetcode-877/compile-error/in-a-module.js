// says: in-a-module.js:3
export const stoneGame = (piles) => true;
const broken = ;
