// says: before LIMIT is set
var given = JSON.parse(process.argv[2]);
var size = 0,
  LIMIT = 500;
function stoneGame(piles) { return piles.length <= LIMIT; }
