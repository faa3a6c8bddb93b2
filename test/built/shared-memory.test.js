import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { solveBatch } from "predict-the-winner";
import { expect, test } from "vitest";

const SCRIBBLER = `
  const { parentPort, workerData } = require("node:worker_threads");
  parentPort.postMessage("started");
  for (let k = 0; ; k++) Atomics.store(workerData, 0, k);`;

test("into overlaps nothing while another thread writes outside the offsets", async () => {
  const values = new Int32Array(new SharedArrayBuffer(16));
  values.set([1, 5, 2], 1);
  const into = { margin: new Float64Array(new SharedArrayBuffer(8)) };
  const worker = new Worker(SCRIBBLER, { eval: true, workerData: values });
  try {
    await once(worker, "message");
    for (let call = 0; call < 100_000; call++) solveBatch({ values, offsets: [1, 4] }, { into });
    expect([values[0] !== 0, into.margin[0]]).toEqual([true, -2]);
  } finally {
    await worker.terminate();
  }
});
