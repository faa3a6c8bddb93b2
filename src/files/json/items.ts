// Cuts JSON text into items as it streams by: the elements of one array,
// or one value after another.
import { InputError, onLine } from "../../text/input-error";
import { Char } from "../char";
import type { Games } from "../games";
import type { Input } from "../input";
import { type Integer, readNumber, readValue, whyNotAValue } from "../row/value";
import { JsonScanner, notJson } from "./scanner";

// An item is held whole.
const LONGEST_ITEM = 2 ** 28;

// What may come next outside an item. In JSON Lines it is always a "value".
type Expected = "start" | "value" | "first element" | "element" | "comma" | "end";

/** After `next`, its fields tell where the item is. */
export class JsonItems {
  start: number = 0;
  end: number = 0;
  line: number = 0;
  readonly scanner: JsonScanner;
  private lastNames: readonly string[] = [];
  private expected: Expected = "start";

  constructor(private readonly input: Input) {
    this.scanner = new JsonScanner(input);
  }

  /** Whether the items are the elements of an array. */
  get areElements(): boolean {
    return this.expected !== "value";
  }

  /** Moves past the next item. False if there is none, or it is not all here. */
  next(): boolean {
    const { input, scanner } = this;
    if (!this.moveToItem()) return false;
    const end = scanner.scan(input.at, input.line);
    if ((end ?? input.bytes.length) - input.at > LONGEST_ITEM) {
      throw onLine(
        input.line,
        `the row or record is longer than the limit of ${LONGEST_ITEM} bytes.`,
      );
    }
    if (end === undefined) return false;
    input.checkText(input.at, end);
    this.start = input.at;
    this.end = end;
    input.at = end;
    this.line = input.line;
    input.line = scanner.line;
    this.expected = this.expected === "start" || this.expected === "value" ? "value" : "comma";
    return true;
  }

  /** The names of a record's fields. Where they are those of the last, it is the same array. */
  names(): readonly string[] {
    const { input, lastNames } = this;
    const { fields } = this.scanner;
    const length = fields.length / 4;
    if (length !== lastNames.length || !lastNames.every((name, k) => this.isNamed(k, name))) {
      this.lastNames = Array.from({ length }, (_, k) =>
        stringAt(input, fields[4 * k], fields[4 * k + 1]),
      );
    }
    return this.lastNames;
  }

  /** Adds the values of an array within the item. `place` names it in an error. */
  addArray(games: Games, start: number, end: number, place: () => string): void {
    const { input } = this;
    const row = this.scanner.plainArray(start, end);
    if (row !== undefined) return games.add(row);
    const scanner = new JsonScanner(input);
    for (let at = start + 1, count = 1; ; count++) {
      while (input.bytes[at] <= Char.Space || input.bytes[at] === Char.Comma) at++;
      if (at === end - 1) return;
      const from = at;
      at = scanner.scan(from, 0) as number;
      games.add([integerAt(input, from, at, () => `${place()}, value ${count}`)]);
    }
  }

  /** Refuses an input that has ended too early. */
  checkEnd(): void {
    if (this.expected === "end" || this.expected === "value") return;
    this.scanner.refuse(this.input.at, this.input.line);
  }

  // Comparing is much quicker than decoding. A name that needs decoding never matches.
  private isNamed(field: number, name: string): boolean {
    const { fields } = this.scanner;
    const start = fields[4 * field] + 1;
    if (fields[4 * field + 1] !== start + name.length + 1) return false;
    for (let k = 0; k < name.length; k++) {
      const byte = this.input.bytes[start + k];
      if (byte !== name.charCodeAt(k) || byte === Char.Backslash || byte >= Char.FirstBeyondAscii) {
        return false;
      }
    }
    return true;
  }

  private moveToItem(): boolean {
    const { input } = this;
    for (; input.at < input.bytes.length; input.at++) {
      const byte = input.bytes[input.at];
      const { expected } = this;
      if (byte === Char.LineFeed) input.line++;
      if (byte <= Char.Space && byte !== 0) continue;
      const afterBom = expected === "start" || expected === "value" ? input.afterBom(input.at) : 0;
      if (afterBom > input.at) input.at = afterBom - 1;
      else if (expected === "start" && byte === Char.OpenBracket) this.expected = "first element";
      else if (expected === "comma" && byte === Char.Comma) this.expected = "element";
      else if (
        byte === Char.CloseBracket &&
        (expected === "first element" || expected === "comma")
      ) {
        this.expected = "end";
      } else if (expected === "end" && byte === Char.OpenBracket) {
        throw notJson(
          input.line,
          "another array follows. For one game a line, pass --input lines.",
        );
      } else if (expected === "comma" || expected === "end") {
        this.scanner.refuse(input.at, input.line);
      } else return true;
    }
    return false;
  }
}

/** The text of the string from `start` up to `end`. */
export function stringAt(input: Input, start: number, end: number): string {
  return JSON.parse(input.text(start, end)) as string;
}

/** The integer from `start` up to `end`. `place` names it in an error. */
export function integerAt(input: Input, start: number, end: number, place: () => string): Integer {
  const first = input.bytes[start];
  let text = first === Char.Quote ? stringAt(input, start, end) : input.text(start, end);
  if (first === Char.OpenBracket) text = "[…]";
  if (first === Char.OpenBrace) text = "{…}";
  // In a JSON number, a point is always a decimal one.
  const value = first === Char.Quote ? readValue(text) : readNumber(text);
  if (value === undefined) throw new InputError(`${place()}: ${whyNotAValue(text)}`);
  return value;
}
