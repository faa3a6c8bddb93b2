// Tries batches until one fails, and shrinks that one.
import type { Caller, Finding } from "./attempt";
import type { CheckSettings } from "./settings";
import { Budget, shrinkRows } from "./shrink";

// Test runners commonly allow five seconds.
const SHRINK_SECONDS = 3;
// While a time-out is shrunk, a call counts as hung after this many times the slowest that ended,
// or after the least wait. The row that remains is then tried with the whole timeout.
const HUNG_FACTOR = 20;
const LEAST_WAIT = 0.05;

/** What to try. */
export interface Search {
  readonly source: AsyncIterable<number[][]>;
  readonly settings: CheckSettings;
  readonly timeout: number;
  /** How many calls shrinking may make. */
  readonly mostCalls?: number;
  /** Whether shrinking may make this batch. */
  readonly mayBatch?: (rows: number[][]) => boolean;
}

/** A fault, and whether shrinking came to its end. */
export type Shrunk = Finding & { readonly isSimplest: boolean };

/** How many batches were tried, and the fault that the last one led to. */
export async function search(
  caller: Caller,
  plan: Search,
): Promise<{ runs: number; found?: Shrunk }> {
  let runs = 0;
  for await (const rows of plan.source) {
    runs++;
    const found = await caller.attempt(rows, plan.timeout);
    if (found !== undefined) return { runs, found: await shrink(found, caller, plan) };
  }
  return { runs };
}

async function shrink(found: Finding, caller: Caller, plan: Search): Promise<Shrunk> {
  const { settings, timeout, mostCalls, mayBatch } = plan;
  const isTimeOut = found.fault.reason === "timed-out";
  const longest = isTimeOut ? Math.max(HUNG_FACTOR * caller.slowest, LEAST_WAIT) : Infinity;
  const wait = Math.min(timeout, longest);
  const budget = new Budget(SHRINK_SECONDS, mostCalls);

  let best = found;
  await shrinkRows(found.fault, settings, budget, async (rows) => {
    const again = mayBatch?.(rows) === false ? undefined : await caller.attempt(rows, wait);
    if (again?.kind !== found.kind) return undefined;
    best = again;
    return again.fault;
  });
  if (wait < timeout && best !== found) {
    const confirmed = await caller.attempt(best.fault.rows, timeout);
    if (confirmed?.kind !== found.kind) return { ...found, isSimplest: false };
  }
  return { ...best, isSimplest: !budget.isSpent };
}
