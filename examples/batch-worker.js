import { parentPort, workerData } from "node:worker_threads";
import { solveBatch } from "predict-the-winner";

const { values, rowLength, margins } = workerData;
const STEP = 100_000;

for (let row = 0; row < margins.length; row += STEP) {
  const some = values.subarray(row * rowLength, (row + STEP) * rowLength);
  margins.set(solveBatch({ values: some, rowLength }).margin, row);
  parentPort.postMessage(Math.min(row + STEP, margins.length));
}
