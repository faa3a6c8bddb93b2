// The loop that every batch function runs: a window of rows at a time, and the rest one by one.
import { type BackendChoice, withBackend } from "./backend/choice";
import type { Backend, HeldRows } from "./backend/interface";
import type { Rows } from "./input/layouts";
import type { Slice } from "./input/row";

/**
 * What a batch function does with its rows. `index` is the number of a row in the batch, or of a
 * window's first row, and `position` is how many values the rows before it have.
 */
export interface BatchWork {
  /** The backend's results in which a declined row has NaN. */
  readonly marks: "margin" | "marginIfLeft";
  /** Solves the window's rows and stores their results. Returns how many it declined. */
  window(backend: Backend, count: number, held: HeldRows, index: number, position: number): number;
  /** Solves a row that no window takes, or throws its error. It leaves the window's offsets alone. */
  alone(backend: Backend, slice: Slice, index: number, position: number): void;
}

/** Does the work on every row. Rows go alone in their order, so the first error is the one thrown. */
export function forEachWindow(choice: BackendChoice, rows: Rows, work: BatchWork): void {
  withBackend(choice, (backend) => {
    const { offsets } = backend;
    for (let index = 0, position = 0; index < rows.count;) {
      const { count, held } = rows.load(backend, index);
      if (count === 0) {
        const slice = rows.slice(index);
        work.alone(backend, slice, index++, position);
        position += slice.end - slice.start;
        continue;
      }
      let declined = work.window(backend, count, held, index, position);
      for (let row = 0; declined > 0; row++) {
        if (!Number.isNaN(backend[work.marks][row])) continue;
        work.alone(backend, rows.slice(index + row), index + row, position + offsets[row]);
        declined--;
      }
      index += count;
      position += offsets[count];
    }
  });
}
