// What the manual says that a call must give for a row: its results, or which errors.
import assert from "node:assert/strict";
import { limits } from "predict-the-winner";
import { exactMove, exactOutcome, fusedMargin, tableMargin } from "../support/oracle.js";

const MAX = BigInt(Number.MAX_SAFE_INTEGER);

/** A row with what the oracle says of it. Each answer is found once, when it is first needed. */
export function gameOf(row, index) {
  // The table vouches for fusion in every round.
  const marginOf = index === 0 && row.length < 70 ? tableMargin : fusedMargin;
  let [least, most, weight] = [0, 0, 0];
  for (const value of row) {
    if (value < least) least = value;
    if (value > most) most = value;
    weight += Math.abs(Number(value));
  }
  let outcome, move;
  return {
    row,
    least,
    most,
    // A sum of magnitudes that rounds has passed the safe integers, and stays past them.
    hasSafeSums: weight <= MAX,
    outcome: () => (outcome ??= exactOutcome(row, marginOf)),
    move: () => (move ??= exactMove(row, marginOf)),
  };
}

/** Whether a method takes a game. */
export const takes = (method, { row, hasSafeSums }) =>
  method === "auto" || (row.length <= limits[method] && hasSafeSums);

/** Whether a result fits a safe integer or, with `bigint`, 64 bits in a batch. */
export function fits(result, bigint, isBatch) {
  if (typeof result !== "bigint") return true;
  if (!bigint) return result >= -MAX && result <= MAX;
  return !isBatch || BigInt.asIntN(64, result) === result;
}

/** A result in the type that the option `bigint` asks for. */
export const asResult = (exact, bigint) =>
  typeof exact === "bigint" && !bigint ? Number(exact) : exact;

/** The same for each field of an object. */
export const asResults = (exact, bigint) =>
  Object.fromEntries(
    Object.entries(exact).map(([field, value]) => [field, asResult(value, bigint)]),
  );

/** Asserts that `error` is one that `game` deserves, given the `codes` of its other faults. */
export function checkError(error, { invalid }, codes) {
  if (invalid && error.code === invalid.code) {
    assert.ok(error.message.startsWith(`Position ${invalid.at} of`), error);
  } else {
    assert.ok(codes.includes(error.code), error);
  }
}

/** Asserts that some moves are a whole game on `row`, and optimal from `samples` places on. */
export function checkLine(int, row, moves, bigint) {
  assert.equal(moves.length, row.length, "the number of moves");
  const samples = new Set([0, int(0, row.length), row.length - int(1, 20)]);
  const leads = [];
  let [left, right, lead] = [0, row.length - 1, 0n];
  moves.forEach(({ player, side, index, value }, k) => {
    const sign = k % 2 === 0 ? 1n : -1n;
    if (row.length < 20 || samples.has(k)) {
      leads.push(lead + sign * fusedMargin(row.slice(left, right + 1)));
    }
    const isLegal =
      player === (k % 2 === 0 ? "first" : "second") &&
      index === (side === "left" ? left++ : right--) &&
      Object.is(value, asResult(BigInt(row[index]), bigint));
    if (!isLegal) assert.fail(`move ${k}`);
    lead += sign * BigInt(value);
  });
  // Best play from each of those places ends as this line does.
  for (const best of leads) assert.equal(lead, best, "the margin of the line");
}
