// From a failure to the simplest one of its kind: as few rows as it needs, each of them shrunk.
import { Budget, type Failing, shrinkRow, shrinkRows } from "../testing/shrink";
import type { Settings } from "./settings";
import type { Failure, Trial } from "./trial";

const SHRINK_SECONDS = 10;
// A row that shrinking keeps must overrun this many times, or it might pass on a quieter machine.
const CLEAR_OVERRUN = 2;

/** Shrinks a failure, and tells `onSimpler` of each step. It is the simplest if time allowed. */
export async function shrinkFailure(
  found: Failure,
  trial: Trial,
  settings: Settings,
  onSimpler: (failure: Failure) => void,
): Promise<{ failure: Failure; isFlaky: boolean; isSimplest: boolean }> {
  const overrun = found.verdict === "time-limit" ? CLEAR_OVERRUN : 1;
  const limits = { ...settings.limits, seconds: overrun * settings.limits.seconds };
  let best = found;

  function keep(failure: Failure | undefined): boolean {
    if (failure?.verdict !== found.verdict) return false;
    // The message has the limit that was set, and not the one for shrinking.
    const { rows, printed, errors } = failure;
    best = found.verdict === "time-limit" ? { ...found, rows, printed, errors } : failure;
    onSimpler(best);
    return true;
  }
  const failsAgain = async (): Promise<boolean> =>
    (await trial.attemptAfresh(best.rows, settings.limits)) !== undefined;

  // Most faults need no earlier row, and a running process answers far sooner than a new one.
  if (trial.runner.keepsState) {
    keep({ ...found, rows: found.rows.slice(-1) });
    const budget = new Budget(SHRINK_SECONDS);
    await shrinkRow(best.rows[0], settings, budget, async (row) =>
      keep(await trial.attempt([row], limits)),
    );
    if (await failsAgain()) return { failure: best, isFlaky: false, isSimplest: !budget.isSpent };
    keep(found);
  }

  const failing = (): Failing => ({ rows: best.rows, index: best.rows.length - 1 });
  const budget = new Budget(SHRINK_SECONDS);
  await shrinkRows(failing(), settings, budget, async (rows) =>
    !trial.isRepeat(rows) && keep(await trial.attemptAfresh(rows, limits)) ? failing() : undefined,
  );
  const isFlaky = !(await failsAgain());
  // The time-out that was found has repeated already.
  if (isFlaky && found.verdict === "time-limit") {
    return { failure: found, isFlaky: false, isSimplest: false };
  }
  return { failure: best, isFlaky, isSimplest: !budget.isSpent };
}
