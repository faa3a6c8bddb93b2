// Prints the tables for sub-rows and rings. Run it with --expose-gc.
import { bestMoveBatch, solve } from "predict-the-winner";
import { RangeSolver, solveRing } from "predict-the-winner/variants";
import { arrayOf, randomInts } from "../test/support/rows.js";
import { figure, printHead, printRow } from "./table.js";

const int = randomInts(486);
const SHAPES = {
  random: () => int(0, 1e7),
  sorted: (k) => k,
  "smooth valley": (k, n) => Math.abs(4 * k - 2 * n - 1),
  sine: (k, n) => Math.round(1e8 * Math.sin((6 * Math.PI * k) / n)),
  "noisy valley": (k, n) => Math.abs(4 * k - 2 * n - 1) + int(0, 8),
  "many valleys": (k, n) =>
    Math.abs(4 * (k % Math.floor(n ** 0.5)) - 2 * Math.floor(n ** 0.5) - 1) * 1000 + (k >> 10),
  sawtooth: (k) => k % 1000,
};
const rowOf = (shape, length) => new Int32Array(length).map((_, k) => SHAPES[shape](k, length));

function best(runs, work) {
  let ms = Infinity;
  let result;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    result = work();
    ms = Math.min(ms, performance.now() - start);
  }
  return { ms, result };
}

function arrayBytes() {
  // The second collection waits for the first to have freed its buffers.
  for (let k = 0; k < 2; k++) globalThis.gc();
  return process.memoryUsage().arrayBuffers;
}

function rangeRow(shape) {
  const row = rowOf(shape, 1e6);
  const spans = arrayOf(200, () => [int(0, 1e6), int(0, 1e6)].sort((a, b) => a - b));
  const before = arrayBytes();
  const build = best(3, () => new RangeSolver(row));
  const bytes = (arrayBytes() - before) / 1e6;
  const sum = (marginOf) => () =>
    spans.reduce((all, [start, end]) => all + marginOf(start, end), 0);
  const ours = best(
    10,
    sum((start, end) => build.result.solve(start, end).margin),
  );
  const theirs = best(
    3,
    sum((start, end) => solve(row.subarray(start, end)).margin),
  );
  if (ours.result !== theirs.result) throw new Error("The answers differ.");
  printRow(
    shape,
    `${figure(build.ms)} ms`,
    figure(bytes),
    `${figure(ours.ms * 5)} µs`,
    `${figure(theirs.ms / ours.ms)}×`,
  );
}

printHead("RangeSolver, 10⁶ values", "Build", "Bytes a value", "A query", "solve");
for (const shape of ["random", "sorted", "smooth valley"]) rangeRow(shape);

// Each way finds the margin of every position of short games, and adds them up.
const [GAMES, LENGTH] = [20_000, 20];
const games = arrayOf(GAMES, () => rowOf("random", LENGTH));
const positions = arrayOf(LENGTH, (start) =>
  arrayOf(LENGTH - start, (k) => [start, start + k + 1]),
).flat();

// The table of docs/variants.md.
function byTable(row, n, margins) {
  let sum = 0;
  for (let i = n - 1; i >= 0; i--) {
    margins[n * i + i] = row[i];
    for (let j = i + 1; j < n; j++) {
      margins[n * i + j] = Math.max(
        row[i] - margins[n * (i + 1) + j],
        row[j] - margins[n * i + j - 1],
      );
    }
    for (let j = i; j < n; j++) sum += margins[n * i + j];
  }
  return sum;
}

function byRanges(row) {
  const ranges = new RangeSolver(row);
  let sum = 0;
  for (const [start, end] of positions) sum += ranges.solve(start, end).margin;
  return sum;
}

// A batch for each length of position. Laying the positions end to end is part of its work.
function byBatches() {
  let sum = 0;
  for (let rowLength = 1; rowLength <= LENGTH; rowLength++) {
    const values = new Int32Array(GAMES * (LENGTH - rowLength + 1) * rowLength);
    let at = 0;
    for (const row of games) {
      for (let start = 0; start + rowLength <= LENGTH; start++) {
        for (let k = 0; k < rowLength; k++) values[at++] = row[start + k];
      }
    }
    const { marginIfLeft, marginIfRight } = bestMoveBatch({ values, rowLength });
    for (let k = 0; k < marginIfLeft.length; k++) {
      sum += Math.max(marginIfLeft[k], marginIfRight[k]);
    }
  }
  return sum;
}

const cells = new Float64Array(LENGTH * LENGTH);
const table = best(9, () => games.reduce((sum, row) => sum + byTable(row, LENGTH, cells), 0));
const others = [
  best(9, byBatches),
  best(9, () => games.reduce((sum, row) => sum + byRanges(row), 0)),
];
if (others.some(({ result }) => result !== table.result)) throw new Error("The answers differ.");
printHead("Every position", "A table", "bestMoveBatch", "RangeSolver");
printRow(
  "20,000 games of 20",
  `${figure(table.ms)} ms`,
  ...others.map(({ ms }) => `${figure(ms / table.ms)} times as long`),
);

printHead("solveRing", "10⁵ values", "10⁶ values", "Each rotation");
for (const shape in SHAPES) {
  const [ring, large] = [rowOf(shape, 1e5), rowOf(shape, 1e6)];
  const ours = best(10, () => solveRing(ring).margin);
  let ratio = "";
  if (shape === "random") {
    const twice = new Int32Array([...ring, ...ring]);
    const theirs = best(1, () =>
      ring.reduce(
        (most, value, k) => Math.max(most, value - solve(twice.subarray(k + 1, k + 1e5)).margin),
        -Infinity,
      ),
    );
    if (ours.result !== theirs.result) throw new Error("The answers differ.");
    ratio = `${figure(theirs.ms / ours.ms)}×`;
  }
  printRow(
    shape,
    `${figure(ours.ms)} ms`,
    `${figure(best(1, () => solveRing(large)).ms)} ms`,
    ratio,
  );
}
