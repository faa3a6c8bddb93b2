// Time as it really passes, whatever a test runner's fake timers say.

/** Milliseconds since some fixed moment. No runner fakes either of these clocks. */
export function realTime(): number {
  const uptime = globalThis.process?.uptime?.();
  return uptime === undefined ? new Event("tick").timeStamp : 1000 * uptime;
}

// Runners mostly bring in their fakes after the imports.
const startTicks = setInterval.bind(globalThis);
const stopTicks = clearInterval.bind(globalThis);

// A wait is counted in ticks, and however long the event loop is blocked, that makes only one.
// One more tick follows the last, in which an answer that was held up by such a block arrives.
const TICKS = 20;

/** The greatest delay that timers take, in milliseconds. */
export const LONGEST_DELAY = 2 ** 31 - 1;

/** Calls `onEnd` once the event loop has been free for so long. Returns a function that cancels. */
export function afterWaiting(milliseconds: number, onEnd: () => void): () => void {
  const started = realTime();
  let ticks = 0;
  const timer = startTicks(
    () => {
      if (++ticks <= TICKS) return;
      stopTicks(timer);
      // Fake ticks may come all at once. The wait then has no end.
      if (realTime() - started >= milliseconds) onEnd();
    },
    Math.min(Math.ceil(milliseconds / TICKS) + 1, LONGEST_DELAY),
  );
  return () => stopTicks(timer);
}
