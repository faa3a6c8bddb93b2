import { solveBatch } from "predict-the-winner";

const STEP = 100_000;

onmessage = ({ data: { values, rowLength } }) => {
  for (let at = 0; at < values.length; at += STEP * rowLength) {
    const part = values.subarray(at, at + STEP * rowLength);
    const margin = new Float64Array(part.length / rowLength);
    solveBatch({ values: part, rowLength }, { into: { margin } });
    postMessage(margin, [margin.buffer]);
  }
  postMessage(null);
};
