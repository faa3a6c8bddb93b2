exports.stoneGame = (piles) => true;
