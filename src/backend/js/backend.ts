// The TypeScript backend. Its window is one Float64Array, so the kernels only ever see one type.
import { WINDOW_ROWS, WINDOW_VALUES } from "../../../assembly/capacity";
import type { Backend, Held, HeldRows, PlayedEnds, Piece } from "../interface";
import { limits } from "../../limits";
import type { ClassicMethod } from "../../types";
import { bitmask } from "./bitmask";
import { playEnds } from "./ends";
import { greedyMargin } from "./greedy";
import { iterative } from "./iterative";
import { LineFinder } from "./line";
import { memo } from "./memo";
import { RESIDUE, scan, scanned } from "./scan";
import { isExact } from "./survey";

const CLASSIC: Record<ClassicMethod, (row: Float64Array) => number> = { memo, iterative, bitmask };

/** The fallback, for wherever WASM cannot run. */
export class JsBackend implements Backend {
  // The scan may write one value more than the residue keeps.
  private readonly memory: Float64Array = new Float64Array(RESIDUE + WINDOW_VALUES + 1);
  private readonly residue: Float64Array = this.memory.subarray(RESIDUE);
  readonly floats: Float64Array = this.memory.subarray(0, WINDOW_VALUES);
  readonly ints: Float64Array = this.floats;
  readonly uints: Float64Array = this.floats;
  readonly offsets: Int32Array = new Int32Array(WINDOW_ROWS + 1);
  readonly margin: Float64Array = new Float64Array(WINDOW_ROWS);
  readonly first: Float64Array = new Float64Array(WINDOW_ROWS);
  readonly second: Float64Array = new Float64Array(WINDOW_ROWS);
  readonly marginIfLeft: Float64Array = new Float64Array(WINDOW_ROWS);
  readonly marginIfRight: Float64Array = new Float64Array(WINDOW_ROWS);
  readonly index: Uint32Array = new Uint32Array(WINDOW_ROWS);
  readonly side: Uint8Array = new Uint8Array(WINDOW_VALUES);
  readonly #lineFinder: LineFinder = new LineFinder(WINDOW_VALUES);

  settle(_length: number, from: "uints" | "floats"): Held {
    // Values of 32 bits need no check, whatever their sign.
    return from === "uints" ? "ints" : "floats";
  }

  solve(count: number, held: HeldRows): number {
    const { memory, offsets, residue } = this;
    let declined = 0;
    for (let row = 0; row < count; row++) {
      const start = offsets[row];
      const end = offsets[row + 1];
      if (held === "floats" && !isExact(memory, start, end)) {
        this.margin[row] = NaN;
        declined++;
        continue;
      }
      this.#setOutcome(row, greedyMargin(residue, scan(memory, start, end)), scanned.total);
    }
    return declined;
  }

  solveMoves(count: number, held: HeldRows): number {
    const { memory, offsets, residue } = this;
    let declined = 0;
    for (let row = 0; row < count; row++) {
      const start = offsets[row];
      const end = offsets[row + 1];
      if (start === end || (held === "floats" && !isExact(memory, start, end))) {
        this.marginIfLeft[row] = NaN;
        declined++;
        continue;
      }
      const ifLeft = memory[start] - greedyMargin(residue, scan(memory, start + 1, end));
      const ifRight = memory[end - 1] - greedyMargin(residue, scan(memory, start, end - 1));
      // Adding 0 turns -0 into 0.
      this.marginIfLeft[row] = ifLeft + 0;
      this.marginIfRight[row] = ifRight + 0;
      this.index[row] = ifRight > ifLeft ? end - start - 1 : 0;
    }
    return declined;
  }

  lines(count: number, held: HeldRows): number {
    const { floats, offsets, side } = this;
    side.fill(0, 0, offsets[count]);
    let declined = 0;
    for (let row = 0; row < count; row++) {
      const start = offsets[row];
      const end = offsets[row + 1];
      const isDeclined = held === "floats" && !isExact(floats, start, end);
      this.margin[row] = isDeclined ? NaN : 0;
      if (isDeclined) declined++;
      else this.#lineFinder.markRightMoves(floats, start, end, side);
    }
    return declined;
  }

  reduce(length: number, held: Held): Piece | undefined {
    if (held === "floats" && !isExact(this.floats, 0, length)) return undefined;
    const size = scan(this.memory, 0, length);
    return { values: this.residue.subarray(0, size), total: scanned.total };
  }

  playEnds(leftLength: number, rightLength: number): PlayedEnds {
    return playEnds(this.floats, leftLength, rightLength);
  }

  classic(count: number, _held: HeldRows, method: ClassicMethod): number {
    const { floats, offsets } = this;
    for (let row = 0; row < count; row++) {
      const values = floats.subarray(offsets[row], offsets[row + 1]);
      if (values.length > limits[method] || !isExact(values, 0, values.length)) return row;
      let total = 0;
      for (let k = 0; k < values.length; k++) total += values[k];
      // Adding 0 turns -0 into 0.
      this.#setOutcome(row, CLASSIC[method](values) + 0, total);
    }
    return count;
  }

  #setOutcome(row: number, margin: number, total: number): void {
    this.margin[row] = margin;
    this.first[row] = (total + margin) / 2;
    this.second[row] = (total - margin) / 2;
  }
}
