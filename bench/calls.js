// Races one public call against bench/plain.js, and prints the peer's time over the library's.
// The arguments are a key of CALLS, "small" or "large", "plain" or "typed", and a backend.
// Each race needs a fresh process, so that none shapes the engine's code for another.
import assert from "node:assert/strict";
import * as library from "predict-the-winner";
import { RangeSolver, solveBoard, solveRing } from "predict-the-winner/variants";
import { arrayOf, ragged, randomInts } from "../test/support/rows.js";
import { timed } from "./peers.js";
import * as plain from "./plain.js";

const [name, size, type, backend] = process.argv.slice(2);
const isSmall = size === "small";
const VALUES_A_RACE = 400_000;

const int = randomInts(2027);
const asType = (row) => (type === "typed" ? Int32Array.from(row) : row);
const valuesOf = (length) => arrayOf(length, () => int(-1000, 50_000));
const shortRow = () => valuesOf(int(4, 40));
const anyRow = () => (isSmall ? shortRow() : valuesOf(int(1000, 100_000)));

// Rows, or lists of them, until the race has its values.
function inputsOf(make, values = VALUES_A_RACE) {
  const inputs = [];
  while (values > 0) {
    inputs.push(make());
    values -= inputs.at(-1).flat().length;
  }
  return inputs;
}

const rows = () => inputsOf(anyRow).map(asType);

function bigRows() {
  const [scale, convert] =
    type === "typed" ? [10n ** 13n, (row) => BigInt64Array.from(row)] : [10n ** 19n, (row) => row];
  return inputsOf(anyRow).map((row) => convert(row.map((value) => BigInt(value) * scale)));
}

function batches() {
  const lists = inputsOf(() => arrayOf(isSmall ? 10 : 10_000, shortRow));
  return type === "typed" ? lists.map((list) => ragged(list)) : lists;
}

// A user's own loop over a batch. It calls `work(values, start, end, row)` for each row.
function eachRow(batch, work) {
  if (type === "plain") return batch.forEach((values, row) => work(values, 0, values.length, row));
  const { values, offsets } = batch;
  for (let row = 0; row + 1 < offsets.length; row++) {
    work(values, offsets[row], offsets[row + 1], row);
  }
}

const rowCount = (batch) => (type === "plain" ? batch.length : batch.offsets.length - 1);

function plainOutcomes(batch) {
  const [margin, first, second] = arrayOf(3, () => new Float64Array(rowCount(batch)));
  eachRow(batch, (values, start, end, row) => {
    const found = plain.outcome(values, start, end);
    margin[row] = found.margin;
    first[row] = found.first;
    second[row] = found.second;
  });
  return { margin, first, second };
}

function plainMoves(batch) {
  const index = new Uint32Array(rowCount(batch));
  const [marginIfLeft, marginIfRight] = arrayOf(2, () => new Float64Array(index.length));
  eachRow(batch, (values, start, end, row) => {
    const found = plain.move(values, start, end);
    index[row] = found.index;
    marginIfLeft[row] = found.marginIfLeft;
    marginIfRight[row] = found.marginIfRight;
  });
  return { index, marginIfLeft, marginIfRight };
}

function plainLines(batch) {
  const count =
    type === "plain" ? batch.reduce((sum, row) => sum + row.length, 0) : batch.values.length;
  const side = new Uint8Array(count);
  let position = 0;
  eachRow(batch, (values, start, end) => {
    plain.line(values, start, end, side, position);
    position += end - start;
  });
  return { side };
}

// One long row, in chunks of 1 to 3 values or of 100 to 1,000.
const chunks = () => [inputsOf(() => valuesOf(isSmall ? int(1, 3) : int(100, 1000))).map(asType)];

function streamed(Stream) {
  return (pieces) => {
    const stream = new Stream();
    for (const piece of pieces) stream.push(piece);
    return stream.solve();
  };
}

// A row, with 100 of its sub-rows to solve.
function queries() {
  return inputsOf(anyRow, isSmall ? 50_000 : 200_000).map((row) => ({
    row: asType(row),
    spans: arrayOf(100, () => [int(0, row.length), int(0, row.length)].sort((a, b) => a - b)),
  }));
}

const sumOf = (spans, marginOf) =>
  spans.reduce((sum, [start, end]) => sum + marginOf(start, end), 0);

// The peer takes quadratic time, so the large rings are shorter than other large rows.
const rings = () =>
  inputsOf(isSmall ? shortRow : () => valuesOf(int(200, 2000)), 10_000).map(asType);
const boards = () =>
  inputsOf(() => arrayOf(3, anyRow)).map((parts) => ({ rows: parts.map(asType) }));

/** Each has a maker of inputs, the library's call, and a peer whose results it must include. */
export const CALLS = {
  "`predictTheWinner`": [rows, library.predictTheWinner, (row) => plain.margin(row) >= 0],
  "`solve`": [rows, library.solve, (row) => plain.outcome(row)],
  "`solve`, beyond 2⁵³": [bigRows, (row) => library.solve(row, { bigint: true }), plain.bigOutcome],
  "`bestMove`": [rows, library.bestMove, (row) => plain.move(row)],
  "`optimalPlay`": [rows, library.optimalPlay, plain.moves],
  "`solveBatch`": [batches, library.solveBatch, plainOutcomes],
  "`bestMoveBatch`": [batches, library.bestMoveBatch, plainMoves],
  "`optimalPlayBatch`": [batches, library.optimalPlayBatch, plainLines],
  "`StreamSolver`": [chunks, streamed(library.StreamSolver), streamed(plain.Stream)],
  "`RangeSolver`": [
    queries,
    ({ row, spans }) => {
      const ranges = new RangeSolver(row);
      return sumOf(spans, (start, end) => ranges.solve(start, end).margin);
    },
    ({ row, spans }) => sumOf(spans, (start, end) => plain.outcome(row, start, end).margin),
  ],
  "`solveRing`": [rings, (ring) => solveRing(ring).margin, plain.ringMargin],
  "`solveBoard`": [
    boards,
    (board) => solveBoard(board).margin,
    ({ rows }) => plain.boardMargin(rows),
  ],
};

function race([makeInputs, ours, peer]) {
  // The fallback is timed as users meet it, with no option to read.
  if (backend === "js") delete globalThis.WebAssembly;
  assert.equal(library.getBackend().name, backend);
  const inputs = makeInputs();
  const timeOurs = timed(() => inputs.reduce((_, input) => ours(input), undefined));
  const timePeer = timed(() => inputs.reduce((_, input) => peer(input), undefined));
  const turns = arrayOf(15, () => [timeOurs().ms, timePeer().ms]);

  for (const input of inputs) {
    const [found, expected] = [ours(input), peer(input)];
    const hasFields = typeof expected === "object" && !Array.isArray(expected);
    assert.deepEqual(found, hasFields ? { ...found, ...expected } : expected);
  }
  return Math.min(...turns.map(([, ms]) => ms)) / Math.min(...turns.map(([ms]) => ms));
}

if (Object.hasOwn(CALLS, name)) console.log(race(CALLS[name]));
