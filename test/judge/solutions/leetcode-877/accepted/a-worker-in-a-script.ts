const { isMainThread, parentPort, Worker } = require("worker_threads");
if (!isMainThread) parentPort!.postMessage(true as boolean);
const answer = isMainThread && new Promise((resolve) => new Worker(__filename).on("message", resolve));
const stoneGame = (piles: number[]) => answer;
