export { stoneGame };
const stoneGame = (piles) => true;
