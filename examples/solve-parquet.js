import { createReadStream, mkdirSync, statSync, writeFileSync } from "node:fs";
import { arrayBuffer } from "node:stream/consumers";
import { makeTable, tableFromIPC, tableToIPC } from "apache-arrow";
import * as parquet from "parquet-wasm";
import { solveColumn } from "predict-the-winner/arrow";

const [input, folder] = process.argv.slice(2);

// This stands in for a Blob, since Node's openAsBlob misreads a file of over 4 GB.
const file = await parquet.ParquetFile.fromFile({
  size: statSync(input).size,
  slice: (start, end) => ({
    arrayBuffer: () => arrayBuffer(createReadStream(input, { start, end: end - 1 })),
  }),
});

let rowsDone = 0;

function solvePart(part, number) {
  const games = tableFromIPC(part.intoIPCStream()).getChild("nums");
  const results = solveColumn(games);
  const rows = BigInt64Array.from({ length: games.length }, () => BigInt(rowsDone++));
  const numbered = makeTable({ file_row_number: rows }).assign(results);

  const settings = new parquet.WriterPropertiesBuilder().setCompression(parquet.Compression.ZSTD);
  const bytes = parquet.writeParquet(
    parquet.Table.fromIPCStream(tableToIPC(numbered)),
    settings.build(),
  );
  writeFileSync(`${folder}/${String(number).padStart(6, "0")}.parquet`, bytes);
}

mkdirSync(folder); // This fails if it exists, so nothing is overwritten.
const groups = file.metadata().numRowGroups();
if (groups === 0) solvePart(file.schema(), 0);
for (let group = 0; group < groups; group++) {
  solvePart(await file.read({ rowGroups: [group], columns: ["nums"], batchSize: 65_536 }), group);
}
