// Arrow columns of games, made from buffers, and the records that they should give.
import * as arrow from "apache-arrow";
import { exactMove, exactOutcome, tableMargin } from "./oracle.js";

const { Field, List, makeData, tableFromIPC, tableToIPC } = arrow;

/** The kinds of list that this version of Arrow has. */
export const LISTS = ["List", "LargeList", "FixedSizeList"].filter((kind) => kind in arrow);

export const listOf = (type) => new List(new Field("item", type, true));
export const recordsOf = (table) => table.toArray().map((record) => ({ ...record.toJSON() }));
export const throughIpc = (table, format) => tableFromIPC(tableToIPC(table, format));

export function expectedRecord(row, cast = BigInt) {
  if (row === null) return { winner: null, margin: null, first: null, second: null, move: null };
  const { winner, margin, first, second } = exactOutcome(row);
  const move = row.length === 0 ? null : exactMove(row, tableMargin).side;
  return { winner, margin: cast(margin), first: cast(first), second: cast(second), move };
}

function validity(entries) {
  // Neither aligned nor padded, as a view into a file's bytes may be.
  const bits = arrow.util.packBools(entries.map((entry) => entry !== null));
  const nullBitmap = Uint8Array.from([
    0,
    ...bits.subarray(0, Math.ceil(entries.length / 8)),
  ]).subarray(1);
  return { length: entries.length, nullCount: -1, nullBitmap };
}

/** A chunk of `rows`, made from buffers. `hidden` gives what lies in the slot of a null game. */
export function chunkOf(rows, type, hidden) {
  const slots = rows.map((row) => row ?? hidden());
  const item = type.children[0].type;
  const cast =
    item.bitWidth === 64 ? BigInt : item.precision === 0 ? arrow.util.float64ToUint16 : Number;
  const data = item.ArrayType.from(slots.flat(), (value) => cast(value ?? 0));
  const child = makeData({ type: item, data, ...validity(slots.flat()) });
  let end = 0;
  const ends = [0, ...slots.map((slot) => (end += slot.length))];
  const valueOffsets = String(type).startsWith("LargeList")
    ? BigInt64Array.from(ends, BigInt)
    : Int32Array.from(ends);
  return makeData({ type, child, valueOffsets, ...validity(rows) });
}

export const columnOf = (type, chunks, hidden = () => []) =>
  new arrow.Vector(chunks.map((rows) => chunkOf(rows, type, hidden)));
