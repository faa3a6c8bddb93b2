// Our children have process groups of their own, so the terminal's signals reach only us.
import { constants } from "node:os";
import { signalAll } from "../judge/runners/child";
import { notify } from "./terminal";

/**
 * Runs `work` with a signal that Ctrl-C and its like abort, and passes Ctrl-Z on to the children.
 * If it is aborted, `onInterrupt` may print what there is so far, and the exit status tells the
 * signal.
 */
export async function untilInterrupted(
  work: (signal: AbortSignal) => Promise<void>,
  onInterrupt: () => Promise<void>,
): Promise<void> {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const) {
    // A second one ends us at once, and the watchdogs clean up.
    process.once(name, () => controller.abort(128 + constants.signals[name]));
  }
  process.on("SIGTSTP", () => {
    signalAll("SIGSTOP");
    process.kill(process.pid, "SIGSTOP");
  });
  process.on("SIGCONT", () => signalAll("SIGCONT"));

  const { signal } = controller;
  await work(signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!signal.aborted) return;
  await onInterrupt();
  notify("interrupted.");
  // A filter may still be running.
  process.exit(signal.reason as number);
}
