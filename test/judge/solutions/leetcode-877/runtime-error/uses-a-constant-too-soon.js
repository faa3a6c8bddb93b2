// says: before initialization
const stoneGame = (piles) => { const a = b, b = 1; return true; };
