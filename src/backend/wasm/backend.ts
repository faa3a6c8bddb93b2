// The WASM backend: the only file that knows about addresses.
import { instantiateSync } from "@assemblyscript/loader";
import {
  BITMASK,
  HELD_FLOATS,
  HELD_INTS,
  HELD_SHORTS,
  HELD_UINTS,
  ITERATIVE,
  MEMO,
  WINDOW_ROWS,
  WINDOW_VALUES,
} from "../../../assembly/capacity";
import { ENCODED, type Kernels } from "../../../build/kernels";
import type { Backend, FloatPiece, Held, HeldRows, NarrowArray, PlayedEnds } from "../interface";
import { LITTLE_ENDIAN } from "../int64";
import { limits } from "../../limits";
import type { ClassicMethod } from "../../types";
import { decode } from "./decode";

type Address = keyof Kernels & Uppercase<string>;

const METHODS = { iterative: ITERATIVE, memo: MEMO, bitmask: BITMASK };
const HELD = { shorts: HELD_SHORTS, ints: HELD_INTS, uints: HELD_UINTS, floats: HELD_FLOATS };

let compiled: WebAssembly.Module | undefined;

function instantiate(): Kernels {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is not available");
  if (!LITTLE_ENDIAN) throw new Error("Big-endian host");
  const { module, exports } = instantiateSync(compiled ?? decode(ENCODED));
  compiled = module;
  return exports as unknown as Kernels;
}

/** One instance of the kernels. Its memory cannot grow, so the views never detach. */
export class WasmBackend implements Backend {
  readonly #kernels: Kernels = instantiate();
  // A wall that goes on from an earlier window can have one floor more than this one has values.
  readonly #residue: Float64Array = this.#view(Float64Array, "RESIDUE", WINDOW_VALUES + 1);
  // Integers of other widths are copied in as they are, and converted a vector at a time.
  readonly #uint8s: Uint8Array = this.#view(Uint8Array, "FLOATS", WINDOW_VALUES);
  readonly #uint16s: Uint16Array = this.#view(Uint16Array, "FLOATS", WINDOW_VALUES);
  readonly #int64s: BigInt64Array = this.#view(BigInt64Array, "FLOATS", WINDOW_VALUES);
  readonly #shorts: Int16Array = this.#view(Int16Array, "SHORTS", WINDOW_VALUES);
  readonly floats: Float64Array = this.#view(Float64Array, "FLOATS", WINDOW_VALUES);
  readonly ints: Int32Array = this.#view(Int32Array, "INTS", WINDOW_VALUES);
  readonly uints: Uint32Array = this.#view(Uint32Array, "INTS", WINDOW_VALUES);
  readonly offsets: Int32Array = this.#view(Int32Array, "OFFSETS", WINDOW_ROWS + 1);
  readonly margin: Float64Array = this.#view(Float64Array, "MARGINS", WINDOW_ROWS);
  readonly first: Float64Array = this.#view(Float64Array, "FIRSTS", WINDOW_ROWS);
  readonly second: Float64Array = this.#view(Float64Array, "SECONDS", WINDOW_ROWS);
  readonly marginIfLeft: Float64Array = this.#view(Float64Array, "IF_LEFT", WINDOW_ROWS);
  readonly marginIfRight: Float64Array = this.#view(Float64Array, "IF_RIGHT", WINDOW_ROWS);
  readonly index: Uint32Array = this.#view(Uint32Array, "INDICES", WINDOW_ROWS);
  readonly side: Uint8Array = this.#view(Uint8Array, "SIDES", WINDOW_VALUES);

  loadInt64(values: BigInt64Array): Held {
    this.#int64s.set(values);
    return this.#kernels.convertInt64s(values.length) ? "ints" : "floats";
  }

  settle(length: number, from: "uints" | "floats"): Held {
    const { convertUint32s, narrowFloats } = this.#kernels;
    return (from === "uints" ? convertUint32s(length) : narrowFloats(length)) ? "ints" : "floats";
  }

  loadShorts(values: NarrowArray, isUnsigned: boolean, count: number): boolean {
    const bytes = values.BYTES_PER_ELEMENT;
    (bytes === 1 ? this.#uint8s : this.#uint16s).set(values);
    return this.#kernels.loadShorts(count, bytes, +isUnsigned) !== 0;
  }

  solve(count: number, held: HeldRows): number {
    return this.#kernels.solve(count, HELD[held]);
  }

  solveMoves(count: number, held: HeldRows): number {
    return this.#kernels.solveMoves(count, HELD[held]);
  }

  lines(count: number, held: HeldRows): number {
    return this.#kernels.lines(count, +(this.#widen(count, held) === "ints"));
  }

  reduce(length: number, held: Held): FloatPiece | undefined {
    return this.#piece(this.#kernels.reduce(length, +(held === "ints")));
  }

  wall(length: number, held: Held, step: 1 | -1, isFirst: boolean): FloatPiece | undefined {
    return this.#piece(this.#kernels.wall(length, +(held === "ints"), step, +isFirst));
  }

  playEnds(leftLength: number, rightLength: number, held: Held): PlayedEnds {
    const { playEnds, takenLeft, takenRight, moverTotal, otherTotal } = this.#kernels;
    const isStuck = playEnds(leftLength, rightLength, +(held === "ints")) !== 0;
    const totals = [moverTotal.value, otherTotal.value] as const;
    return { fromLeft: takenLeft.value, fromRight: takenRight.value, totals, isStuck };
  }

  classic(count: number, held: HeldRows, method: ClassicMethod): number {
    const ints = this.#widen(count, held) === "ints";
    return this.#kernels.classic(count, +ints, METHODS[method], limits[method]);
  }

  // For the kernels that read only `ints` and `floats`.
  #widen(count: number, held: HeldRows): Held {
    if (held === "uints") return this.settle(this.offsets[count], held);
    if (held !== "shorts") return held;
    this.ints.set(this.#shorts.subarray(0, this.offsets[count]));
    return "ints";
  }

  #piece(size: number): FloatPiece | undefined {
    if (size < 0) return undefined;
    return { values: this.#residue.subarray(0, size), total: this.#kernels.scannedTotal.value };
  }

  #view<T>(
    View: new (buffer: ArrayBuffer, address: number, length: number) => T,
    address: Address,
    length: number,
  ): T {
    return new View(this.#kernels.memory.buffer, this.#kernels[address].value, length);
  }
}
