import { createReadStream, createWriteStream, statSync, writeFileSync } from "node:fs";
import { arrayBuffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { tableFromIPC, tableToIPC } from "apache-arrow";
import * as parquet from "parquet-wasm";
import { solveTable } from "predict-the-winner/arrow";

const [input, output] = process.argv.slice(2);

// This stands in for a Blob, since Node's openAsBlob misreads a file of over 4 GB.
const file = await parquet.ParquetFile.fromFile({
  size: statSync(input).size,
  slice: (start, end) => ({
    arrayBuffer: () => arrayBuffer(createReadStream(input, { start, end: end - 1 })),
  }),
});

function solved(games) {
  const table = solveTable(tableFromIPC(games.intoIPCStream()), "nums");
  return parquet.Table.fromIPCStream(tableToIPC(table));
}

async function* solvedBatches() {
  const groups = file.metadata().numRowGroups();
  for (let group = 0; group < groups; group++) {
    const table = solved(await file.read({ rowGroups: [group], batchSize: 65_536 }));
    yield* table.recordBatches();
    table.free(); // It lives in WASM memory, which the garbage collector is slow to notice.
  }
}

if (file.metadata().fileMetadata().numRows() === 0) {
  // The streaming writer takes its schema from the first batch, and there is none.
  writeFileSync(output, parquet.writeParquet(solved(file.schema())), { flag: "wx" });
} else {
  const settings = new parquet.WriterPropertiesBuilder().setMaxRowGroupSize(100_000).build();
  const bytes = await parquet.transformParquetStream(
    ReadableStream.from(solvedBatches()),
    settings,
  );
  await pipeline(bytes, createWriteStream(output, { flags: "wx" }));
}
