// says: may not have set memo
const given = JSON.parse(require("fs").readFileSync(0, "utf8"));
const memo = new Map();
function stoneGame(piles) { return memo.size === 0; }
