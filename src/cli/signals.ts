// Our children have process groups of their own, so the terminal's signals reach only us.
import { constants } from "node:os";

type Hook = () => void;

const exitHooks = new Set<Hook>();
const suspendHooks = new Set<{ stop: Hook; resume: Hook }>();
let isListening = false;

// Until something needs cleaning up, the default handling is best: it also ends a busy process.
function listen(): void {
  if (isListening) return;
  isListening = true;
  // The last first, so that a process dies before its folder is removed.
  process.on("exit", () => [...exitHooks].reverse().forEach((hook) => hook()));
  for (const signal of ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  process.on("SIGTSTP", () => {
    for (const { stop } of suspendHooks) stop();
    process.kill(process.pid, "SIGSTOP");
  });
  process.on("SIGCONT", () => suspendHooks.forEach(({ resume }) => resume()));
}

/** Runs `hook` if we end, by a signal too. Returns a function that cancels that. */
export function atExit(hook: Hook): Hook {
  listen();
  exitHooks.add(hook);
  return () => exitHooks.delete(hook);
}

/** Runs `stop` at Ctrl-Z and `resume` after it. Returns a function that cancels that. */
export function whileSuspended(stop: Hook, resume: Hook): Hook {
  listen();
  const hooks = { stop, resume };
  suspendHooks.add(hooks);
  return () => suspendHooks.delete(hooks);
}
