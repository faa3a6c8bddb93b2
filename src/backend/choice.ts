// Which backend runs a call.
import { coded } from "../errors";
import type { BackendInfo, BackendName } from "../types";
import type { Backend } from "./interface";
import { JsBackend } from "./js/backend";
import { WasmBackend } from "./wasm/backend";

/** The values of the `backend` option. */
export type BackendChoice = "auto" | BackendName;

// The first `busy` instances are in use. A getter in a row may call the library while the window is
// half full, and that call then gets the next one.
type Pool = { readonly instances: Backend[]; busy: number };
const wasm: Pool = { instances: [], busy: 0 };
const js: Pool = { instances: [], busy: 0 };
let preferred: BackendInfo | undefined;
let isReleaseDue = false;

// Only a real attempt tells: under a content security policy, WASM validates but does not compile.
function addWasm(): BackendInfo {
  try {
    wasm.instances.push(new WasmBackend());
    return { name: "wasm" };
  } catch (error) {
    return { name: "js", reason: String(error) };
  }
}

/** The backend that `backend: "auto"` uses and, if that is the fallback, why. Loads WASM once. */
export function getBackend(): BackendInfo {
  return { ...(preferred ??= addWasm()) };
}

function poolFor(choice: BackendChoice): Pool {
  if (choice === "js") return js;
  if (wasm.busy < wasm.instances.length) return wasm;
  const found = wasm.busy === 0 ? (preferred ??= addWasm()) : addWasm();
  if (found.name === "wasm") return wasm;
  if (choice === "auto") return js;
  const message = `The WASM backend cannot run here: ${found.reason}`;
  throw coded(Error, "ERR_BACKEND_UNAVAILABLE", message);
}

/**
 * Runs `work` with sole use of a backend. Throws if the choice demands WASM in vain.
 * Passing an `input` spares a closure, which is a cost to a short row.
 */
export function withBackend<T, Input = void>(
  choice: BackendChoice,
  work: (backend: Backend, input: Input) => T,
  input?: Input,
): T {
  const pool = poolFor(choice);
  const { busy } = pool;
  const backend = (pool.instances[busy] ??= new JsBackend());
  if (!isReleaseDue) releaseSoon();
  pool.busy = busy + 1;
  try {
    return work(backend, input as Input);
  } finally {
    pool.busy = busy;
  }
}

// An interruption, such as a time-out of `node:vm`, skips `finally`. But no call outlasts the
// current task, so after that every instance is free.
function releaseSoon(): void {
  void Promise.resolve().then(() => {
    wasm.busy = js.busy = 0;
    isReleaseDue = false;
  });
  isReleaseDue = true;
}
