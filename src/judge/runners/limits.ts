// Watches the time and the memory of one input.
import type { Limits } from "../../testing/problems";
import type { Sample } from "./meter";

export type { Limits };

/** What one input used. */
export interface Usage {
  readonly seconds: number;
  readonly megabytes: number | undefined;
}

/** Why a solution gave no answer. */
export interface Stop {
  readonly verdict: "time-limit" | "memory-limit" | "runtime-error";
  /** Completes "The program …". */
  readonly what: string;
}

/** How some work ended: with its result, or past a limit. */
export type Watched<T> = { usage: Usage } & (
  { result: T; stop?: undefined } | { result?: undefined; stop: Stop }
);

const TICK_MS = 10;
// A longer gap between ticks means that we were suspended, and it counts only this much.
const LONGEST_GAP_MS = 100;

/**
 * Waits for `work`, unless it passes a limit. It is late only if both the clock and its processor
 * time say so, or if it sleeps for long. With no samples, the clock alone decides.
 */
export async function watch<T>(
  work: Promise<T>,
  limits: Limits,
  sample: () => Sample | undefined = () => undefined,
): Promise<Watched<T>> {
  const before = sample()?.seconds ?? 0;
  let clock = 0;
  let slept = 0;
  let last = performance.now();

  function look(): { usage: Usage; stop: Stop | undefined } {
    const now = performance.now();
    const passed = Math.min(now - last, LONGEST_GAP_MS) / 1000;
    const found = sample();
    last = now;
    clock += passed;
    if (found?.isAwake === false) slept += passed;
    const busy = found === undefined ? clock : found.seconds - before;
    const usage = { seconds: Math.min(clock, busy), megabytes: found?.megabytes };
    return { usage, stop: overrun(usage, limits, slept > 2 * limits.seconds + 1) };
  }

  let timer: NodeJS.Timeout | undefined;
  const stopped = new Promise<Watched<T>>((resolve) => {
    timer = setInterval(() => {
      const { usage, stop } = look();
      if (stop !== undefined) resolve({ usage, stop });
    }, TICK_MS);
  });
  const finished = work.then((result): Watched<T> => {
    const { usage, stop } = look();
    return stop === undefined ? { usage, result } : { usage, stop };
  });
  return Promise.race([stopped, finished]).finally(() => clearInterval(timer));
}

function overrun(usage: Usage, limits: Limits, isAsleep: boolean): Stop | undefined {
  if ((usage.megabytes ?? 0) > limits.megabytes) {
    return {
      verdict: "memory-limit",
      what: `used more than ${limits.megabytes} MB, and was killed`,
    };
  }
  if (usage.seconds <= limits.seconds && !isAsleep) return undefined;
  const what = `timed out after ${limits.seconds} s, and was killed`;
  return { verdict: "time-limit", what: isAsleep ? `${what} as it slept or waited` : what };
}
