// says: may not have set LIMIT
var given = JSON.parse(process.argv[2]);
var LIMIT = 500;
function stoneGame(piles) { return piles.length <= LIMIT; }
