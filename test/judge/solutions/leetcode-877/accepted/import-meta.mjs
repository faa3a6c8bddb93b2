import { fileURLToPath } from "node:url";
export const stoneGame = (piles) => true;
if (process.argv[1] === fileURLToPath(import.meta.url)) throw new Error("the driver ran");
