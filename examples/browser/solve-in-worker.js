export function solveInWorker(values, rowLength, margins, { onProgress, signal } = {}) {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  let solved = 0;
  return new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data: part }) => {
      if (part === null) return resolve();
      margins.set(part, solved);
      solved += part.length;
      onProgress?.(solved);
    };
    worker.postMessage({ values, rowLength });
  }).finally(() => worker.terminate());
}
