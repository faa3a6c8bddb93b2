// says: before stoneGame is set
for await (const line of process.stdin) console.log(line);
const stoneGame = (piles) => true;
