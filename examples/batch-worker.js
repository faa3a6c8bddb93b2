import { parentPort, workerData } from "node:worker_threads";
import { solveBatch } from "predict-the-winner";

const { values, rowLength, margins } = workerData;
const STEP = 100_000;

for (let row = 0; row < margins.length; row += STEP) {
  const part = values.subarray(row * rowLength, (row + STEP) * rowLength);
  const margin = margins.subarray(row, row + STEP);
  solveBatch({ values: part, rowLength }, { into: { margin } });
  parentPort.postMessage(row + margin.length);
}
