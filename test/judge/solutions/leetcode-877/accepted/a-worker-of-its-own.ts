import { isMainThread, parentPort, Worker } from "worker_threads";
if (!isMainThread) parentPort!.postMessage(true as boolean);
let answer: Promise<boolean> | undefined;
export const stoneGame = (piles: number[]) =>
  (answer ??= new Promise((resolve) => new Worker(__filename).on("message", resolve)));
