// The flag --filter. The expression is the user's own code, and in a thread of its own it cannot
// keep us from Ctrl-C.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { CheckOptions } from "../testing/types";
import { InputError } from "../text/input-error";

const EVALUATOR = `
  const { parentPort, workerData } = require("node:worker_threads");
  const accepts = new Function("row", \`return (\${workerData});\`);
  parentPort.on("message", async (row) => parentPort.postMessage(Boolean(await accepts(row))));`;

/** The option `filter` for an expression in `row`. */
export function filterOf(expression: string | undefined): CheckOptions["filter"] {
  if (expression === undefined) return undefined;
  let evaluator: Worker | undefined;
  async function evaluate(row: number[]): Promise<boolean> {
    evaluator ??= new Worker(EVALUATOR, { eval: true, workerData: expression });
    evaluator.postMessage(row);
    try {
      // A listener keeps the process alive by itself.
      evaluator.unref();
      return (await once(evaluator, "message"))[0];
    } catch (error) {
      throw new InputError(`--filter failed: ${String(error)}`);
    }
  }
  // Files are judged side by side, and the thread takes one row at a time.
  let last = Promise.resolve(true);
  return (row) => (last = last.then(() => evaluate(row)));
}
