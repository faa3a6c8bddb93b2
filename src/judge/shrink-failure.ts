// From a failure to the simplest one of its kind: as few rows as it needs, each of them shrunk.
import { isWithin } from "../testing/bounds";
import { shrinkBudget, shrinkRow, withoutStretches } from "../testing/shrink";
import type { Settings } from "./settings";
import type { Failure, Trial } from "./trial";

const SHRINK_SECONDS = 10;
// A row that shrinking keeps must overrun this many times, or it might pass on a quieter machine.
const CLEAR_OVERRUN = 2;

/** Shrinks a failure, and tells `onSimpler` of each step. */
export async function shrinkFailure(
  found: Failure,
  trial: Trial,
  settings: Settings,
  onSimpler: (failure: Failure) => void,
): Promise<{ failure: Failure; isFlaky: boolean }> {
  const overrun = found.verdict === "time-limit" ? CLEAR_OVERRUN : 1;
  const limits = { ...settings.limits, seconds: overrun * settings.limits.seconds };
  let best = found;

  function keep(failure: Failure | undefined): boolean {
    if (failure?.verdict !== found.verdict) return false;
    best = failure;
    onSimpler(best);
    return true;
  }
  const failsAgain = async (): Promise<boolean> =>
    (await trial.attemptAfresh(best.rows, settings.limits)) !== undefined;

  // Most faults need no earlier row, and a running process answers far sooner than a new one.
  if (trial.runner.keepsState) {
    keep({ ...found, rows: found.rows.slice(-1) });
    await shrinkRow(best.rows[0], settings, shrinkBudget(SHRINK_SECONDS), async (row) =>
      keep(await trial.attempt([row], limits)),
    );
    if (await failsAgain()) return { failure: best, isFlaky: false };
    keep(found);
  }

  const mayCall = shrinkBudget(SHRINK_SECONDS);
  const attempt = async (rows: number[][]): Promise<Failure | undefined> =>
    trial.isRepeat(rows) ? undefined : trial.attemptAfresh(rows, limits);

  async function dropRows(): Promise<void> {
    for (const fewer of [
      best.rows.slice(-1),
      best.rows.slice(-2),
      ...withoutStretches(best.rows),
    ]) {
      if (fewer.length === 0 || fewer.length === best.rows.length) continue;
      if (!mayCall()) return;
      if (keep(await attempt(fewer))) return dropRows();
    }
  }

  // Puts `row` in place `k`, and cuts the other rows down to `longest` values.
  async function replaceRow(k: number, row: number[], longest: number): Promise<boolean> {
    const rows = best.rows.map((other, at) => (at === k ? row : other.slice(0, longest)));
    for (const other of rows.filter((_, at) => at !== k && best.rows[at].length > longest)) {
      if (!isWithin(other, settings) || !(await settings.filter([...other]))) return false;
    }
    const failure = await attempt(rows);
    return failure?.rows.length === rows.length && keep(failure);
  }

  await dropRows();
  const last = best.rows.length - 1;
  // State is often keyed by position, so rows may fail only if they get shorter together.
  await shrinkRow(best.rows[last], settings, mayCall, (row) => replaceRow(last, row, row.length));
  for (let k = last; last > 0 && k >= 0; k--) {
    await shrinkRow(best.rows[k], settings, mayCall, (row) => replaceRow(k, row, Infinity));
  }
  return { failure: best, isFlaky: !(await failsAgain()) };
}
