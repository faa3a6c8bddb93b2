// The `lines` format: one game a line, with a notice where a game may be something else.
import { PROBLEM_NAMES, PROBLEMS } from "../../testing/problems";
import type { Games, Source, Values } from "../games";
import type { Input } from "../input";
import type { Reader, ReadOptions } from "../reader";
import { Counts } from "./counted";
import { GameLines } from "./game-lines";
import { doubtTotals, mayBeHeader } from "./header";

const SEVERAL_CASES = PROBLEM_NAMES.filter((name) => PROBLEMS[name].format.mostRows !== undefined);

/** Reads one game a line. */
export class LinesReader implements Reader {
  private readonly lines: GameLines;
  private first: Source | undefined;
  private last: Source | undefined;
  private firstLength: number = 0;
  // What else the first game may be.
  private doubt: string | undefined;
  // The judges' formats that the numbers so far would fit, and the advice for each.
  private readonly formats: Map<Counts, string> = new Map();

  constructor(
    private readonly input: Input,
    private readonly options: ReadOptions,
  ) {
    this.lines = new GameLines(input, options);
  }

  next(games: Games): boolean {
    const { input, lines } = this;
    const isWeighed = this.last !== this.first && this.formats.size === 0;
    if (isWeighed && lines.readAlike(games)) return true;
    const end = input.lineEnd();
    if (end === undefined) return false;
    const row = lines.read(end);
    if (row !== undefined) {
      const source = { line: input.line, id: lines.id };
      games.add(row);
      games.end(source);
      this.weigh(source, row);
    }
    input.passBreakAt(end);
    return true;
  }

  end(): void {
    const { first, last, options } = this;
    this.lines.end();
    if (first === undefined || last === undefined || first === last) return;
    this.keepFormats((counts) => counts.end());
    const [doubt = this.doubt] = this.formats.values();
    if (doubt !== undefined) options.notify(`line ${first.line} was read as a game, but ${doubt}`);
    doubtTotals(last.id ?? "", last.line, options.notify);
  }

  private weigh(source: Source, row: Values): void {
    const { first } = this;
    if (first === undefined) this.weighFirst(source, row);
    else if (
      this.last === first &&
      first.id !== undefined &&
      this.firstLength === 1 &&
      row.length > 1
    ) {
      this.doubt = `it may be a title. If so, pass --skip-lines ${first.line}.`;
    }
    this.last = source;
    if (this.formats.size > 0) this.keepFormats((counts) => counts.take(row, source.line));
  }

  private weighFirst(source: Source, row: Values): void {
    this.first = source;
    this.firstLength = row.length;
    if (mayBeHeader(source.id, row)) {
      this.doubt = `it may be a header of column numbers. If so, pass --skip-lines ${source.line}.`;
    } else if (row.length === 1 && source.id === undefined) {
      const counts = (what: string, flags: string): string =>
        `it also counts the ${what} after it. For a judge's file, pass ${flags}.`;
      this.formats.set(new Counts(false), counts("values", "--problem or --input judge"));
      this.formats.set(
        new Counts(true),
        counts("cases", `--problem ${SEVERAL_CASES.join(" or ")}`),
      );
    }
  }

  private keepFormats(step: (counts: Counts) => void): void {
    for (const counts of this.formats.keys()) {
      try {
        step(counts);
      } catch {
        this.formats.delete(counts);
      }
    }
  }
}
