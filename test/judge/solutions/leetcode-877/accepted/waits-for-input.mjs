import { createInterface } from "node:readline";
const stoneGame = (piles) => true;
for await (const line of createInterface({ input: process.stdin })) console.log(stoneGame(JSON.parse(line)));
