// The results that `batch` can print, and how a line spells them.
import type { AnswerKind } from "../testing/answers";
import { type Output, Stamp } from "./output";
import type { Integer } from "./row/value";
import type { Results } from "./solve";

/** One result. Entry k of its column belongs to game k. */
export interface Field {
  readonly title: string;
  readonly of: (results: Results) => ArrayLike<Integer>;
  /** What to print in place of a value below zero, of zero, and of one above. */
  readonly words?: readonly [string, string, string];
}

const MARGIN: Field = { title: "margin", of: ({ outcomes }) => outcomes.margin };
const FIRST: Field = { title: "first", of: ({ outcomes }) => outcomes.first };
const SECOND: Field = { title: "second", of: ({ outcomes }) => outcomes.second };
const WINNER: Field = { ...MARGIN, title: "winner", words: ["second", "tie", "first"] };

/** What every game gets in a table, in CSV and in JSON. */
export const FIELDS: readonly Field[] = [WINNER, MARGIN, FIRST, SECOND];

/** The formats that print bare values. */
export const BARE_FIELDS = {
  move: [{ title: "move", of: ({ moves }) => moves, words: ["", "left", "right"] }],
  wins: [{ ...MARGIN, title: "wins", words: ["false", "true", "true"] }],
  margin: [MARGIN],
  first: [FIRST],
  totals: [FIRST, SECOND],
} satisfies Record<AnswerKind | "move", readonly Field[]>;

/** Which of a field's words stands for this value. */
export const wordFor = (value: Integer): number => Number(value >= 0) + Number(value > 0);

/** How a format spells a game's fields. */
interface Spelling {
  /** What stands before each field. */
  readonly marks: readonly string[];
  readonly lineEnd: string;
  /** What stands on both sides of a word. */
  readonly quote?: string;
  /** What a record with no game gets, if not the marks and the line's end. */
  readonly blank?: string;
}

/** The part of a line that holds the results. */
export class Template {
  /** That of a record with no game. */
  readonly blank: Stamp;
  // For each field, its mark. Where it has words, its mark with each of them.
  private readonly stamps: Stamp[][];
  private readonly lineEnd: Stamp;

  constructor(fields: readonly Field[], { marks, lineEnd, quote = "", blank }: Spelling) {
    this.blank = new Stamp(blank ?? marks.join("") + lineEnd);
    this.stamps = marks.map((mark, k) => {
      const words = fields[k].words?.map((word) => quote + word + quote) ?? [""];
      return words.map((word) => new Stamp(mark + word));
    });
    this.lineEnd = new Stamp(lineEnd);
  }

  write(output: Output, columns: readonly ArrayLike<Integer>[], game: number): void {
    for (let k = 0; k < columns.length; k++) {
      const stamps = this.stamps[k];
      const value = columns[k][game];
      output.stamp(stamps[stamps.length > 1 ? wordFor(value) : 0]);
      if (stamps.length === 1) output.integer(value);
    }
    output.stamp(this.lineEnd);
  }
}
