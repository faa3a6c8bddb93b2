// says: map is not a function
const stoneGame = (piles) => piles.length.map(Number);
