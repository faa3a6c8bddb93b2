// The `lines` format: one game a line, with a notice where a game may be something else.
import { PROBLEM_NAMES, PROBLEMS } from "../../testing/problems";
import { Counts } from "./counted";
import { gameLines } from "./game-lines";
import type { Games, Source } from "../games";
import { countsFrom, doubtTotals } from "./header";
import type { Reader, ReadOptions } from "../reader";

const SEVERAL_CASES = PROBLEM_NAMES.filter((name) => PROBLEMS[name].format.mostRows !== undefined);

/** Reads one game a line. */
export function linesReader(games: Games, options: ReadOptions): Reader {
  let first: Source | undefined;
  let last: Source | undefined;
  let firstDoubt: string | undefined;
  // The judges' formats that the numbers so far would fit, and the advice for each.
  const formats = new Map<Counts, string>();

  function onFirstGame({ line, id }: Source): void {
    const row = games.row(0);
    const skip = `If so, pass --skip-lines ${line}.`;
    if (countsFrom(0, row) || (id !== undefined && countsFrom(1, row))) {
      firstDoubt = `it may be a header of column numbers. ${skip}`;
    } else if (row.length === 1 && id === undefined) {
      formats.set(
        new Counts(false),
        "it also counts the values after it. For a judge's file, pass --problem or --input judge.",
      );
      formats.set(
        new Counts(true),
        `it also counts the cases after it. For a judge's file, pass --problem ${SEVERAL_CASES.join(" or ")}.`,
      );
    }
  }

  function keepFormats(step: (counts: Counts) => void): void {
    for (const counts of formats.keys()) {
      try {
        step(counts);
      } catch {
        formats.delete(counts);
      }
    }
  }

  let mayBeTitle = false;
  const reader = gameLines(games, options, () => {
    const index = games.sources.length - 1;
    last = games.sources[index];
    if (first === undefined) {
      onFirstGame((first = last));
      mayBeTitle = last.id !== undefined && games.row(0).length === 1;
    } else if (mayBeTitle) {
      if (games.row(index).length > 1) {
        firstDoubt = `it may be a title. If so, pass --skip-lines ${first.line}.`;
      }
      mayBeTitle = false;
    }
    if (formats.size > 0) {
      keepFormats((counts) => games.row(index).forEach((value) => counts.take(value, 0)));
    }
  });

  return {
    read: reader.read,
    end() {
      reader.end();
      if (first === undefined || last === undefined || first === last) return;
      keepFormats((counts) => counts.end());
      const [doubt = firstDoubt] = formats.values();
      if (doubt !== undefined) {
        options.notify(`line ${first.line} was read as a game, but ${doubt}`);
      }
      doubtTotals(last.id ?? "", last.line, options.notify);
    },
  };
}
