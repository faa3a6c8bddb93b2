import { createReadStream, mkdirSync, statSync, writeFileSync } from "node:fs";
import { arrayBuffer } from "node:stream/consumers";
import { tableFromIPC, tableToIPC } from "apache-arrow";
import * as parquet from "parquet-wasm";
import { solveTable } from "predict-the-winner/arrow";

const [input, folder] = process.argv.slice(2);

// This stands in for a Blob, since Node's openAsBlob misreads a file of over 4 GB.
const file = await parquet.ParquetFile.fromFile({
  size: statSync(input).size,
  slice: (start, end) => ({
    arrayBuffer: () => arrayBuffer(createReadStream(input, { start, end: end - 1 })),
  }),
});

function solvePart(games, number) {
  const solved = solveTable(tableFromIPC(games.intoIPCStream()), "nums");
  const bytes = parquet.writeParquet(parquet.Table.fromIPCStream(tableToIPC(solved)));
  writeFileSync(`${folder}/${String(number).padStart(6, "0")}.parquet`, bytes);
}

mkdirSync(folder); // This fails if it exists, so nothing is overwritten.
const groups = file.metadata().numRowGroups();
if (groups === 0) solvePart(file.schema(), 0);
for (let group = 0; group < groups; group++) {
  solvePart(await file.read({ rowGroups: [group], batchSize: 65_536 }), group);
}
