// Which backend runs a call.
import { coded } from "../errors";
import type { BackendInfo, BackendName } from "../types";
import type { Backend } from "./interface";
import { JsBackend } from "./js/backend";
import { WasmBackend } from "./wasm/backend";

/** The values of the `backend` option. */
export type BackendChoice = "auto" | BackendName;

// The instances that no call is using. A getter in a row may call the library while the window is
// half full, and that call then gets one of its own.
const idle: Record<BackendName, Backend[]> = { wasm: [], js: [] };
let preferred: BackendInfo | undefined;

// Only a real attempt tells: under a content security policy, WASM validates but does not compile.
function addWasm(): BackendInfo {
  try {
    idle.wasm.push(new WasmBackend());
    return { name: "wasm" };
  } catch (error) {
    return { name: "js", reason: String(error) };
  }
}

/** The backend that `backend: "auto"` uses and, if that is the fallback, why. Loads WASM once. */
export function getBackend(): BackendInfo {
  return { ...(preferred ??= addWasm()) };
}

function poolFor(choice: BackendChoice): Backend[] {
  if (choice === "js") return idle.js;
  let found = (preferred ??= addWasm());
  if (found.name === "wasm" && idle.wasm.length === 0) found = addWasm();
  if (found.name === "wasm" || choice === "auto") return idle[found.name];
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
  const backend = pool.pop() ?? new JsBackend();
  try {
    return work(backend, input as Input);
  } finally {
    pool.push(backend);
  }
}
