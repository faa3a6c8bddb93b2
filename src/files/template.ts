// How a line spells a game's results.
import type { Integer } from "./row/value";

/** For each field, its values. Entry k belongs to game k. */
export type Columns = readonly ArrayLike<Integer>[];

/** What to print in place of a value below zero, of zero, and of one above. */
export type Words = readonly [string, string, string];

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
  readonly blank: string;
  /** Three for each field, one for each sign of its value, and then the line's end. */
  readonly pieces: readonly { readonly text: string; readonly hasDigits: boolean }[];

  constructor(
    fields: readonly { words?: Words }[],
    { marks, lineEnd, quote = "", blank }: Spelling,
  ) {
    this.blank = blank ?? marks.join("") + lineEnd;
    const pieces = fields.flatMap(({ words }, k) => {
      const texts = words?.map((word) => quote + word + quote) ?? ["-", "", ""];
      return texts.map((text) => ({ text: marks[k] + text, hasDigits: words === undefined }));
    });
    this.pieces = [...pieces, { text: lineEnd, hasDigits: false }];
  }

  spell(columns: Columns, game: number): string {
    let line = "";
    columns.forEach(({ [game]: value }, k) => {
      const { text, hasDigits } = this.pieces[3 * k + wordFor(value)];
      line += hasDigits ? text + (value < 0 ? -value : value) : text;
    });
    return line + this.pieces[3 * columns.length].text;
  }
}
