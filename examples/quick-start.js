// `npm start`: two small games, and then a million at once.
import { getBackend, solve, solveBatch } from "predict-the-winner";

for (const row of [
  [1, 5, 2],
  [1, 5, 233, 7],
]) {
  console.log(row, solve(row));
}

const games = 1_000_000;
const rowLength = 20;
const values = new Int32Array(games * rowLength).map(() => Math.random() * 1e7);

// The first call also warms the engine up.
solveBatch({ values, rowLength });
const start = performance.now();
const { margin } = solveBatch({ values, rowLength });
const seconds = (performance.now() - start) / 1000;

const backend = getBackend();
const whole = (number) => Math.round(number).toLocaleString("en-US");
console.log(`
Backend: ${backend.name === "wasm" ? "wasm (SIMD)" : `js (${backend.reason})`}
Solved ${whole(games)} games of ${rowLength} values in ${whole(seconds * 1000)} ms: ${whole(games / seconds)} games per second.
The first margins are ${margin.subarray(0, 3).join(", ")}.`);
