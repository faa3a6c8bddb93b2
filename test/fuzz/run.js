// `npm run fuzz -- [--seconds N] [--seed N]`.
// Round k has the seed N + k, so a failing round replays alone.
import { parseArgs } from "node:util";
import { randomInts } from "../support/rows.js";
import { fuzzReaders } from "./readers.js";
import { fuzzSolver } from "./solver.js";
import { fuzzVariants } from "./variants.js";

const { values: flags } = parseArgs({
  options: { seconds: { type: "string" }, seed: { type: "string" } },
});
const seconds = Number(flags.seconds ?? 30);
const firstSeed = Number(flags.seed ?? Math.floor(Math.random() * 2 ** 30));
if (!(seconds >= 0) || !Number.isInteger(firstSeed)) {
  throw new Error("--seconds and --seed take numbers.");
}

let seed = firstSeed;
let games = 0;
let files = 0;
try {
  do {
    const int = randomInts(seed);
    games += fuzzSolver(int) + fuzzVariants(int);
    files += await fuzzReaders(int);
    seed++;
  } while (performance.now() < seconds * 1000);
} catch (error) {
  console.error(error, `\nReplay: npm run fuzz -- --seconds 0 --seed ${seed}`);
  process.exit(1);
}
const whole = (number) => number.toLocaleString("en-US");
console.log(
  `No fault in ${whole(games)} games and ${whole(files)} files (seeds ${firstSeed} to ${seed - 1}).`,
);
