// A call that may never end: an endless loop, or a promise that never settles.
import { quietly } from "../errors";
import { afterWaiting, LONGEST_DELAY, realTime } from "./clock";

/** What a call gives that took too long. */
export const TIMED_OUT: unique symbol = Symbol("timed out");

/**
 * Runs `call`, and gives what `read` makes of its answer, or rejects with what either throws.
 * It reads the answer as soon as that is given, before any other code can change it.
 */
export async function timedCall<T>(
  call: () => unknown,
  read: (answer: unknown) => T,
  seconds: number,
): Promise<T | typeof TIMED_OUT> {
  const allowed = 1000 * seconds;
  const { ending, took } = runInterruptibly(call, allowed);
  if (ending === undefined) return TIMED_OUT;
  if ("error" in ending) throw ending.error;
  const { answer } = ending;
  if (!isThenable(answer)) return took > allowed ? TIMED_OUT : read(answer);

  return new Promise((resolve, reject) => {
    const cancel =
      allowed === Infinity ? undefined : afterWaiting(allowed - took, () => resolve(TIMED_OUT));
    const readInTime = (given: unknown): T | typeof TIMED_OUT =>
      took > allowed ? TIMED_OUT : read(given);
    Promise.resolve(answer).then(readInTime).finally(cancel).then(resolve, reject);
  });
}

/** Whether `await` would wait for this. */
export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as Partial<PromiseLike<unknown>> | null | undefined)?.then === "function";
}

type Ending = { answer: unknown } | { error: unknown };

// It has no ending if it was interrupted.
function runInterruptibly(call: () => unknown, allowed: number): { ending?: Ending; took: number } {
  const run: { ending?: Ending; took: number } = { took: Infinity };
  function work(): void {
    const started = realTime();
    // An interruption is the one thing that this does not catch.
    try {
      run.ending = { answer: call() };
    } catch (error) {
      run.ending = { error };
    }
    run.took = realTime() - started;
  }
  if (allowed > LONGEST_DELAY) work();
  else (withWatchdog ??= quietly(loadWatchdog) ?? ((unwatched) => unwatched()))(work, allowed);
  return run;
}

let withWatchdog: ((work: () => void, milliseconds: number) => void) | undefined;

// Not an import, which a browser could not resolve. It throws where there is no working `node:vm`.
function loadWatchdog(): typeof withWatchdog {
  const vm = process.getBuiltinModule("node:vm");
  const script = new vm.Script("work()");
  const context = vm.createContext({ work: () => {} });
  script.runInContext(context, { timeout: LONGEST_DELAY });
  return (work, milliseconds) => {
    context.work = work;
    quietly(() => script.runInContext(context, { timeout: Math.ceil(milliseconds) }));
    context.work = undefined;
  };
}
