function stoneGame(piles) { return true; }
console.log(stoneGame([1, 2]));
process.exit(0);
