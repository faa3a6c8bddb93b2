const stoneGame = (piles) => piles[0];
