// Starts the race in a worker, and shows what it reports.
import { byId } from "./dom";
import type { RaceMessage } from "./race-worker";

let running = false;

/** Runs one race, unless one is under way. */
export function startRace(): void {
  if (running) return;
  const worker = new Worker(new URL("./race-worker.ts", import.meta.url), { type: "module" });
  const finish = (text: string): void => {
    worker.terminate();
    show(false, text);
  };
  show(true, "Racing…");
  for (const backend of ["wasm", "js"]) showProgress(backend, 0, "");

  worker.addEventListener("error", (event) =>
    finish(`The race could not run. ${event.message ?? ""}`),
  );
  worker.addEventListener("message", ({ data }: MessageEvent<RaceMessage>) => {
    if (data.kind === "progress") {
      return showProgress(data.backend, data.done, `${data.ms.toFixed(0)} ms`);
    }
    if (data.kind === "alone") {
      showProgress("wasm", 0, "unavailable");
      return finish("WASM cannot run here, so the TypeScript fallback solved all the games alone.");
    }
    const agreement =
      data.differing === 0 ? "All 1,000,000 answers agree." : `${data.differing} answers differ!`;
    finish(`${agreement} WASM ran at ${data.speedUp.toFixed(1)}× the fallback's speed.`);
  });
}

function show(isRunning: boolean, text: string): void {
  running = isRunning;
  byId("race").ariaDisabled = String(isRunning);
  byId("verdict").textContent = text;
}

function showProgress(backend: string, done: number, text: string): void {
  byId<HTMLProgressElement>(`${backend}-progress`).value = done;
  byId(`${backend}-time`).textContent = text;
}
