// Lines of numbers that may be no games: a header of numbers, or a judge's counts.
import { PROBLEM_NAMES, PROBLEMS } from "../../testing/problems";
import { InputError, onLine } from "../../text/input-error";
import type { Values } from "../games";
import type { ReadOptions } from "../reader";
import { Counts } from "./counted";

const SEVERAL_CASES = PROBLEM_NAMES.filter((name) => PROBLEMS[name].format.mostRows !== undefined);
// Names of a first column. Any other is told by the numbers beside it.
const COLUMN_NAME =
  /^(?:#|no\.?|key|row|game|case|name|label|title|player|date|unnamed: \d+|(?:.*[\s_.-])?(?:id|idx|index)|id[\s_]\D*)$|[a-z](?:Id|ID|Index)$/;
// A shorter row starts with its count too often by chance.
const SHORTEST_COUNTED = 8;
// Past this many values, results are printed although a doubt remains.
const MOST_HELD = 2 ** 22;

/** Another way to read the numbers. Either method throws once they do not fit it. */
type Reading = Pick<Counts, "take" | "end">;

const EACH_COUNTED: Reading = {
  take(row) {
    if (row.length <= SHORTEST_COUNTED || row[0] !== row.length - 1) throw new InputError();
  },
  end() {},
};

/** Weighs each game against the other readings of the input, and throws if one of those holds. */
export class Doubts {
  /** Whether results must wait, since the games so far may be something else. */
  areOpen: boolean = false;
  private firstLine: number = 0;
  private valuesSeen: number = 0;
  // The first game is a header or a title if a game of this length, or more, follows it.
  private headerIfLength: number = Infinity;
  private readonly readings: Map<Reading, string> = new Map();

  constructor(private readonly options: ReadOptions) {}

  /** Whether no later game can matter. */
  get areSettled(): boolean {
    return this.firstLine > 0 && !this.areOpen && this.readings.size === 0;
  }

  weigh(line: number, id: string | undefined, row: Values, text: string): void {
    if (this.firstLine === 0) this.weighFirst(line, id, row, text);
    else if (row.length >= this.headerIfLength) {
      const flags = `If so, pass --skip-lines ${this.firstLine}. If it is a game, pass --skip-lines ${this.options.skipLines ?? 0}.`;
      throw onLine(this.firstLine, `this may be a header or a title. ${flags}`);
    } else this.headerIfLength = Infinity;
    this.keep((reading) => reading.take(row, line));
    this.areOpen =
      this.headerIfLength < Infinity || (this.readings.size > 0 && this.valuesSeen < MOST_HELD);
    this.valuesSeen += row.length;
  }

  end(): void {
    // A number on its own is a game.
    if (this.valuesSeen > 1) this.keep((reading) => reading.end());
    else this.readings.clear();
    for (const flags of this.readings.values()) {
      const advice = `For a judge's file, pass ${flags}. If every number is a value, pass --input lines.`;
      throw onLine(this.firstLine, `its first number may count what follows. ${advice}`);
    }
    this.areOpen = false;
  }

  private weighFirst(line: number, id: string | undefined, row: Values, text: string): void {
    const { options, readings } = this;
    this.firstLine = line;
    if (options.skipLines === undefined) this.headerIfLength = lengthBelowHeader(id, row, text);
    if (options.input !== undefined || id !== undefined) return;
    readings.set(EACH_COUNTED, "--problem or --input judge, or --id-column if it has several");
    if (row.length !== 1) return;
    readings.set(new Counts(false), "--problem or --input judge");
    readings.set(new Counts(true), `--problem ${SEVERAL_CASES.join(" or ")}`);
  }

  private keep(step: (reading: Reading) => void): void {
    for (const reading of this.readings.keys()) {
      try {
        step(reading);
      } catch {
        this.readings.delete(reading);
      }
    }
  }
}

// How long a second game must be to put the first in doubt. None can be as long as Infinity.
function lengthBelowHeader(id: string | undefined, row: Values, text: string): number {
  const countsFrom = (start: number): boolean => row.every((value, k) => value === start + k);
  const areYears = row.every((value) => value >= 1900 && value <= 2100);
  if (id !== undefined && [id, id.toLowerCase()].some((name) => COLUMN_NAME.test(name))) return 0;
  if (row.length < 2) {
    // pandas calls a lone column 0, and "2026" or "Games 2026" may be the title of longer rows.
    if (text.trim() === "0") return 0;
    return row.length === 1 && (areYears || (id && !/[,;\t[]/.test(text))) ? 2 : Infinity;
  }
  const start = row.length > 2 ? Number(row[0]) : 1;
  return areYears || countsFrom(0) || (id !== undefined && countsFrom(start)) ? 0 : Infinity;
}
