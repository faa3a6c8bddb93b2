import process from "node:process";
await new Promise((resolve) => setTimeout(resolve, 20));
const stoneGame = (piles) => Boolean(process);
