const stoneGame = (piles) => true;
module.exports = stoneGame;
if (require.main === module) throw 1;
