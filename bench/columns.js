// Prints one row of the table for Arrow columns: `node bench/columns.js LAYOUT TYPE`.
import * as arrow from "apache-arrow";
import { solveBatch } from "predict-the-winner";
import { solveColumn } from "predict-the-winner/arrow";
import { arrayOf, randomInts } from "../test/support/rows.js";
import { figure, printRow } from "./table.js";

const [COUNT, LENGTH, ROUNDS, RUNS] = [1e6, 20, 10, 3];
const [layout, typeName] = process.argv.slice(2);
const isFixed = layout === "FixedSizeList";
const item = new arrow.Field("item", new (Reflect.get(arrow, typeName))(), true);
const int = randomInts(486);

function nullsOf(length, isValid) {
  const nullBitmap = new Uint8Array(Math.ceil(length / 8));
  for (let k = 0; k < length; k++) nullBitmap[k >> 3] |= Number(isValid(k)) << (k & 7);
  return { length, nullBitmap };
}

// As pyarrow writes them: a null game is empty or, in a fixed-size list, full of nulls.
const isValid = arrayOf(COUNT, () => int(0, 99) > 0);
const offsets = new Int32Array(COUNT + 1);
isValid.forEach((valid, row) => (offsets[row + 1] = offsets[row] + (valid || isFixed) * LENGTH));
const cast = typeName === "Int64" ? BigInt : Number;
const most = typeName === "Uint8" ? 100 : 1e7;
const values = new item.type.ArrayType(offsets[COUNT]).map(() => cast(int(0, most)));
const hidden = isFixed && nullsOf(values.length, (k) => isValid[Math.floor(k / LENGTH)]);
const chunk = arrow.makeData({
  type: isFixed ? new arrow.FixedSizeList(LENGTH, item) : new (Reflect.get(arrow, layout))(item),
  child: arrow.makeData({ type: item.type, data: values, ...hidden }),
  valueOffsets: layout === "LargeList" ? BigInt64Array.from(offsets, BigInt) : offsets,
  ...nullsOf(COUNT, (row) => isValid[row]),
});
const column = new arrow.Vector([chunk]);
const batch = isFixed ? { values, rowLength: LENGTH } : { values, offsets: chunk.valueOffsets };

const { margin } = solveBatch(batch);
const found = [...solveColumn(column).getChild("margin")];
if (found.some((value, row) => value !== (isValid[row] ? margin[row] : null))) {
  throw new Error("The answers differ.");
}

const contenders = [
  () => solveBatch(batch),
  () => solveColumn(column),
  () => solveColumn(column, { moves: true }),
];
// Means, since a best run would leave out the collections that its memory causes.
const times = contenders.map(() => 0);
for (let round = -1; round < ROUNDS; round++) {
  contenders.forEach((work, k) => {
    const start = performance.now();
    for (let run = 0; run < RUNS; run++) work();
    if (round >= 0) times[k] += (performance.now() - start) / (ROUNDS * RUNS);
  });
}
const [bare, ...ours] = times;
const ratios = ours.map((time) => `${(time / bare).toFixed(2)}×`);
printRow(`${layout}<${typeName}>`, `${figure(bare)} ms`, ...ratios);
