const stoneGame = (piles) => true;
async function main() { stoneGame(JSON.parse(require("fs").readFileSync(0, "utf8"))); }
main();
