// Project Euler 477: one row of 10^8 values. Two threads take half each, and their summaries merge.
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { StreamSolver } from "predict-the-winner";

const LENGTH = 1e8;
const CHUNK = 50_000;
const MODULUS = 1_000_000_007;

/**
 * (value² + 45) mod MODULUS.
 * The square is too large for a double, but its low 32 bits fix the remainder.
 */
function next(value) {
  const quotient = Math.floor((value * value) / MODULUS);
  const remainder = (Math.imul(value, value) - Math.imul(quotient, MODULUS)) | 0;
  return (remainder + 45 + MODULUS) % MODULUS;
}

function summarise({ start, end }) {
  let value = 0;
  for (let k = 0; k < start; k++) value = next(value);

  const stream = new StreamSolver();
  const chunk = new Int32Array(CHUNK);
  for (let at = start; at < end; at += CHUNK) {
    for (let k = 0; k < CHUNK; k++, value = next(value)) chunk[k] = value;
    stream.push(chunk);
  }
  return stream.summary();
}

if (isMainThread) {
  const halves = [
    { start: 0, end: LENGTH / 2 },
    { start: LENGTH / 2, end: LENGTH },
  ];
  const replies = halves.map((half) =>
    once(new Worker(new URL(import.meta.url), { workerData: half }), "message"),
  );
  const whole = new StreamSolver();
  for (const [summary] of await Promise.all(replies)) whole.push(summary);
  console.log(String(whole.solve({ bigint: true }).first));
} else {
  parentPort.postMessage(summarise(workerData));
}
