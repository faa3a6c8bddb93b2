const stoneGame = (piles) => true;
console.log(stoneGame(JSON.parse(require("fs").readFileSync(0, "utf8"))));
