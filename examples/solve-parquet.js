import { createReadStream, mkdirSync, statSync, writeFileSync } from "node:fs";
import { arrayBuffer } from "node:stream/consumers";
import { makeVector, Table, tableFromIPC, tableToIPC } from "apache-arrow";
import * as parquet from "parquet-wasm";
import { solveColumn } from "predict-the-winner/arrow";

const [input, folder] = process.argv.slice(2);
const stats = statSync(input);
const bytesAt = (start, end) => arrayBuffer(createReadStream(input, { start, end: end - 1 }));

// parquet-wasm would crash on anything else, and name no cause.
if (!stats.isFile() || Buffer.from(await bytesAt(0, 4)).toString() !== "PAR1") {
  console.error(`Give one Parquet file, which ${input} is not. In a folder, take each in turn.`);
  process.exit(2);
}

// This stands in for a Blob, since Node's openAsBlob misreads a file of over 4 GB.
const file = await parquet.ParquetFile.fromFile({
  size: stats.size,
  slice: (start, end) => ({ arrayBuffer: () => bytesAt(start, end) }),
});
const groups = file.metadata().numRowGroups();

// Arrow cannot read every type that a schema may have, so a row group is asked first.
function columnNames() {
  if (groups === 0) return tableFromIPC(file.schema().intoIPCStream()).schema.names;
  const columns = file.metadata().rowGroup(0).columns();
  return columns.map((column) => column.columnPath()[0]);
}

// If the input has a column margin, ours is margin_2. DuckDB ignores the letters' case.
const taken = columnNames().map((name) => name.toLowerCase());
function freeName(name) {
  let free = name;
  for (let k = 2; taken.includes(free); k++) free = `${name}_${k}`;
  return free;
}

let rowsDone = 0;

function solvePart(part, number) {
  const games = tableFromIPC(part.intoIPCStream()).getChild("nums");
  const results = solveColumn(games);
  const rows = BigInt64Array.from({ length: games.length }, () => BigInt(rowsDone++));
  const columns = { file_row_number: makeVector(rows) };
  for (const name of results.schema.names) columns[freeName(name)] = results.getChild(name);
  const numbered = new Table(columns);

  const settings = new parquet.WriterPropertiesBuilder().setCompression(parquet.Compression.ZSTD);
  const bytes = parquet.writeParquet(
    parquet.Table.fromIPCStream(tableToIPC(numbered)),
    settings.build(),
  );
  writeFileSync(`${folder}/${String(number).padStart(6, "0")}.parquet`, bytes);
}

mkdirSync(folder); // This fails if it exists, so nothing is overwritten.
if (groups === 0) solvePart(file.schema(), 0);
for (let group = 0; group < groups; group++) {
  solvePart(await file.read({ rowGroups: [group], columns: ["nums"], batchSize: 65_536 }), group);
}
