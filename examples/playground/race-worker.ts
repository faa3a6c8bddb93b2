// Solves the same million games on each backend, a lap at a time, and compares the answers.
import { type BackendName, getBackend, solveBatch } from "predict-the-winner";

/** What the worker reports. `done` runs from 0 to 1. */
export type RaceMessage =
  | { kind: "progress"; backend: BackendName; done: number; ms: number }
  | { kind: "compared"; differing: number; speedUp: number }
  | { kind: "alone" };

const LAPS = 20;
const GAMES_A_LAP = 50_000;
const ROW_LENGTH = 20;

const report = (message: RaceMessage): void => postMessage(message);
const backends: BackendName[] = getBackend().name === "wasm" ? ["wasm", "js"] : ["js"];
const values = new Int32Array(GAMES_A_LAP * ROW_LENGTH);
const ms = { wasm: 0, js: 0 };
let differing = 0;

for (let lap = 1; lap <= LAPS; lap++) {
  for (let k = 0; k < values.length; k++) values[k] = Math.random() * 1e7;
  const [one, other = one] = backends.map((backend) => {
    const start = performance.now();
    const outcomes = solveBatch({ values, rowLength: ROW_LENGTH }, { backend });
    ms[backend] += performance.now() - start;
    report({ kind: "progress", backend, done: lap / LAPS, ms: ms[backend] });
    return outcomes;
  });
  differing += one.margin.filter(
    (margin, k) => margin !== other.margin[k] || one.first[k] !== other.first[k],
  ).length;
}
report(
  backends.length === 1
    ? { kind: "alone" }
    : { kind: "compared", differing, speedUp: ms.js / ms.wasm },
);
