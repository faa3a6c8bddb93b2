// Compiled against the built declarations by types.test.js, and never run.
import {
  type BatchOutcome,
  bestMove,
  bestMoveBatch,
  getBackend,
  optimalPlay,
  optimalPlayBatch,
  type Options,
  predictTheWinner,
  solve,
  solveBatch,
  StreamSolver,
} from "predict-the-winner";
import type { Float64, Int64, Table, Utf8, Vector } from "apache-arrow";
import type { Arbitrary } from "fast-check";
import { solveColumn, solveTable } from "predict-the-winner/arrow";
import { rowArbitrary } from "predict-the-winner/fast-check";
import { judge } from "predict-the-winner/judge";
import {
  type Answer,
  assertBatchSolver,
  assertSolver,
  type BatchFault,
  checkSolver,
  crossCheck,
  type SolverFault,
} from "predict-the-winner/testing";
import { RangeSolver, solveBoard, solveRing } from "predict-the-winner/variants";
import { expectTypeOf } from "vitest";

declare const flag: boolean;
const stream = new StreamSolver();

// The results follow the option that is really passed.
expectTypeOf(solve([1]).margin).toEqualTypeOf<number>();
expectTypeOf(solve([1], { method: "memo" }).margin).toEqualTypeOf<number>();
expectTypeOf(solve([1], { bigint: true }).margin).toEqualTypeOf<bigint>();
expectTypeOf(solve([1], { bigint: flag }).margin).toEqualTypeOf<number | bigint>();
expectTypeOf(solve([1], { bigint: flag || undefined }).margin).toEqualTypeOf<number | bigint>();
expectTypeOf(bestMove([1], { bigint: true }).value).toEqualTypeOf<bigint>();
expectTypeOf(optimalPlay([1], { bigint: true })[0].value).toEqualTypeOf<bigint>();
expectTypeOf(stream.solve({ bigint: true }).first).toEqualTypeOf<bigint>();
expectTypeOf(solveBatch([[1]], { bigint: true })).toExtend<BatchOutcome<BigInt64Array>>();
expectTypeOf(bestMoveBatch([[1]]).marginIfLeft).toExtend<Float64Array>();
expectTypeOf(bestMoveBatch([[1]], { bigint: true }).marginIfLeft).toExtend<BigInt64Array>();
export const saved = new Blob([solveBatch([[1]]).margin, bestMoveBatch([[1]]).index]);

// With `into`, the result has what was named.
const margin = new Float64Array(new SharedArrayBuffer(8));
const [index, wide] = [new Uint32Array(1), new BigInt64Array(1)];
expectTypeOf(solveBatch([[1]], { into: { margin } })).toEqualTypeOf<{ margin: typeof margin }>();
expectTypeOf(solveBatch([[1]], { bigint: true, into: { first: wide } }).first).toEqualTypeOf(wide);
expectTypeOf(bestMoveBatch([[1]], { into: { index } })).toEqualTypeOf<{ index: typeof index }>();
expectTypeOf(solveBatch([[1]], { into: solveBatch([[1]]) }).second).toExtend<Float64Array>();
expectTypeOf(solveBatch([[1]], { bigint: flag, into: { margin } }).margin).toEqualTypeOf(margin);
const side = new Uint8Array(new SharedArrayBuffer(1));
expectTypeOf(optimalPlayBatch([[1]], { into: { side } })).toEqualTypeOf<{ side: typeof side }>();
export const savedLines = new Blob([optimalPlayBatch([[1n]], { backend: "js" }).side]);
// @ts-expect-error: sides are bytes
optimalPlayBatch([[1]], { into: { side: index } });
// @ts-expect-error: a BigInt64Array needs bigint: true
solveBatch([[1]], { into: { first: wide } });
// @ts-expect-error: it was not asked for
void solveBatch([[1]], { into: { margin } }).first;
// @ts-expect-error: bigints need a BigInt64Array
solveBatch([[1]], { bigint: true, into: { margin } });
// @ts-expect-error: no such result
solveBatch([[1]], { into: { margin, index } });
// @ts-expect-error: only a batch takes it
solve([1], { into: { margin } });

declare const table: Table;
const nums = table.getChild("nums");
expectTypeOf(solveColumn(nums).getChild("margin")).toEqualTypeOf<Vector<Float64> | null>();
const withMoves = solveColumn(nums, { bigint: true, moves: true });
expectTypeOf(withMoves.getChild("first")).toEqualTypeOf<Vector<Int64> | null>();
expectTypeOf(withMoves.getChild("move")).toEqualTypeOf<Vector<Utf8> | null>();
// @ts-expect-error: it has no moves
solveColumn(nums).getChild("move");

declare const named: Table<{ id: Utf8 }>;
const joined = solveTable(named, "nums", { prefix: "best_", bigint: true });
expectTypeOf(joined.getChild("id")).toEqualTypeOf<Vector<Utf8> | null>();
expectTypeOf(joined.getChild("best_margin")).toEqualTypeOf<Vector<Int64> | null>();
// @ts-expect-error: it has the prefix
joined.getChild("margin");

// @ts-expect-error: only the option makes bigints
solve<true>([1]);
// @ts-expect-error: it has to say bigint: true
export const silent: Options<true> = {};
// @ts-expect-error: no such method
solve([1], { method: "dp" });

// One value serves every function.
const shared: Options = { backend: "js" };
predictTheWinner([1], shared);
optimalPlay([1], shared);
bestMove([1], shared);
solveBatch([[1]], shared);
new StreamSolver(shared).solve(shared);

// Options can be extended and narrowed.
export interface Labelled extends Options {
  label: string;
}
declare const narrowed: Pick<Options<true>, "bigint">;
expectTypeOf(optimalPlay([1], narrowed)[0].value).toEqualTypeOf<bigint>();
export const args: Parameters<typeof solve> = [[1]];

export async function reports(): Promise<void> {
  await assertBatchSolver((rows) => solveBatch(rows).margin, { answer: "move", sameLength: true });
  const pair = await checkSolver(() => 1, { problem: "usaco-game1" });
  if (!pair.ok) expectTypeOf(pair.expected).toEqualTypeOf<Answer>();
  await assertSolver(() => 1, { filter: async (row) => row.length > 1, timeout: Infinity });
  await judge("a.py", { filter: async () => true });
  if (!pair.ok && pair.reason === "timed-out") expectTypeOf(pair.row).toEqualTypeOf<number[]>();
  // @ts-expect-error: no such problem
  await checkSolver(() => 1, { problem: "cses" });
}

// Only the fallback has a reason.
const backend = getBackend();
expectTypeOf(backend.name).toEqualTypeOf<"wasm" | "js">();
if (backend.name === "js") expectTypeOf(backend.reason).toEqualTypeOf<string>();

expectTypeOf(rowArbitrary()).toEqualTypeOf<Arbitrary<number[]>>();
rowArbitrary({ problem: "leetcode-877", maxLength: 8, filter: (row) => row.length > 2 });
// @ts-expect-error: a filter for fast-check cannot wait
rowArbitrary({ filter: async () => true });
// @ts-expect-error: it makes rows, and checks no answer
rowArbitrary({ answer: "margin" });

const { ok, compared, disagreements } = crossCheck([[1, 2n], Int32Array.of(1)]);
expectTypeOf({ ok, compared }).toEqualTypeOf<{ ok: boolean; compared: number }>();
expectTypeOf(disagreements[0].results[0].margin).toEqualTypeOf<bigint>();
expectTypeOf(disagreements[0].results[0].backend).toEqualTypeOf<"wasm" | "js">();
// @ts-expect-error: it takes rows, and not one row
crossCheck([1, 5, 2]);

// A fault's report is a union on its reason.
expectTypeOf(assertSolver(() => [], { answer: "line" })).toEqualTypeOf<Promise<void>>();
declare const fault: SolverFault;
expectTypeOf(fault).toExtend<Error>();
expectTypeOf(fault.code).toEqualTypeOf<"ERR_SOLVER_FAULT">();
expectTypeOf(fault.report.row).toEqualTypeOf<number[]>();
if (fault.report.reason === "wrong") expectTypeOf(fault.report.actual).toBeUnknown();
// @ts-expect-error: a solver that threw gave nothing
if (fault.report.reason === "threw") void fault.report.actual;
// @ts-expect-error: only a batch has rows
void fault.report.rows;
declare const batchFault: SolverFault<BatchFault>;
expectTypeOf(batchFault.report.rows[batchFault.report.index]).toEqualTypeOf<number[]>();

// A judgement is a union on its verdict.
export async function judged(): Promise<void> {
  const judgement = await judge("a.py", { timeout: 1, problem: "gfg-pots-of-gold" });
  if (judgement.verdict === "wrong-answer") expectTypeOf(judgement.row).toEqualTypeOf<number[]>();
  // @ts-expect-error: it has no row
  if (judgement.verdict === "accepted") void judgement.row;
}

expectTypeOf(new RangeSolver([1]).solve(0, 1).margin).toEqualTypeOf<number>();
expectTypeOf(solveRing([1], { bigint: true }).margin).toEqualTypeOf<bigint>();
expectTypeOf(solveRing([1], { bigint: true }).index).toEqualTypeOf<number>();
expectTypeOf(solveBoard({ stacks: [[1]] }, { bigint: flag }).first).toEqualTypeOf<
  number | bigint
>();
