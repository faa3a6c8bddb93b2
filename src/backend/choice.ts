// Which backend runs a call.
import { coded } from "../errors";
import type { BackendInfo, BackendName } from "../types";
import type { Backend } from "./interface";
import { JsBackend } from "./js/backend";
import { WasmBackend } from "./wasm/backend";

/** The values of the `backend` option. */
export type BackendChoice = "auto" | BackendName;

// A getter in a row may call the library while the window is half full. That call gets the spare.
interface Lease {
  readonly backend: Backend;
  busy: boolean;
  spare?: Lease | undefined;
}

let js: Lease | undefined;
// The first instance, or why there is none.
let wasm: Lease | string | undefined;

function jsLease(): Lease {
  return { backend: new JsBackend(), busy: false, spare: undefined };
}

// Only a real attempt tells: under a content security policy, WASM validates but does not compile.
function wasmLease(): Lease | string {
  try {
    return { backend: new WasmBackend(), busy: false, spare: undefined };
  } catch (error) {
    return String(error);
  }
}

/**
 * The backend that `backend: "auto"` uses and, if that is the fallback, why.
 * Loads WASM on first use.
 */
export function getBackend(): BackendInfo {
  wasm ??= wasmLease();
  return typeof wasm === "string" ? { name: "js", reason: wasm } : { name: "wasm" };
}

function freeLease(choice: BackendChoice): Lease {
  if (choice !== "js") {
    let lease = (wasm ??= wasmLease());
    while (typeof lease !== "string" && lease.busy) {
      const spare: Lease | string = lease.spare ?? wasmLease();
      if (typeof spare !== "string") lease.spare = spare;
      lease = spare;
    }
    if (typeof lease !== "string") return lease;
    if (choice === "wasm") {
      throw coded(Error, "ERR_BACKEND_UNAVAILABLE", `The WASM backend cannot run here: ${lease}`);
    }
  }
  let lease = (js ??= jsLease());
  while (lease.busy) lease = lease.spare ??= jsLease();
  return lease;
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
  const lease = freeLease(choice);
  lease.busy = true;
  try {
    return work(lease.backend, input as Input);
  } finally {
    lease.busy = false;
  }
}
