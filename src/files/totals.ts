// A spreadsheet often ends in a row that sums each column.
import type { Values } from "./games";
import type { Notify } from "./reader";

// A table is no wider than this, and the sums of longer rows would take as much memory as they do.
const MOST_COLUMNS = 16_384;

/** Sums up the games' columns, to tell whether the last game is their totals. */
export class Totals {
  private readonly sums: Float64Array = new Float64Array(MOST_COLUMNS);
  private games: number = 0;
  // The line of the last game, if that summed up two or more games.
  private suspect: number | undefined;

  add(row: Values, line: number): void {
    const { sums } = this;
    let areSums = this.games++ >= 2;
    let hasValue = false;
    for (let k = 0; k < Math.min(row.length, MOST_COLUMNS); k++) {
      const value = Number(row[k]);
      areSums &&= value === sums[k];
      hasValue ||= value !== 0;
      sums[k] += value;
    }
    this.suspect = areSums && hasValue ? line : undefined;
  }

  report(notify: Notify): void {
    if (this.suspect === undefined) return;
    notify(`line ${this.suspect} was read as a game, but it may be a row of totals.`);
  }
}
