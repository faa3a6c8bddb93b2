// says: may not have set stoneGame
for await (const line of process.stdin) console.log(line);
const stoneGame = (piles) => true;
