// Cuts JSON text into items as it streams by: the elements of one array, or one value after another.
// It follows only brackets and strings. Whoever parses an item finds whatever else is wrong with it.
import { at, InputError } from "../../text/input-error";
import { Char } from "../char";
import type { Reader } from "../reader";
import { checkUtf8 } from "../input";

// An item is held and parsed whole.
const LONGEST_ITEM = 2 ** 28;
const MOST_COMMAS = 2 ** 26;

// What may come next outside an item. In JSON Lines it is always a "value".
type Expected = "start" | "value" | "first element" | "element" | "comma" | "end";

/** A reader that hands over the text of each item, with the line on which it starts. */
export class JsonItems implements Reader<string> {
  private expected: Expected = "start";
  private line: number = 1;
  // The item under way: its text in earlier chunks, its first line, and where in it we are.
  private item: string | undefined;
  private itemLine: number = 1;
  private commas: number = 0;
  private depth: number = 0;
  private isInString: boolean = false;
  private isEscaped: boolean = false;

  constructor(private readonly onItem: (text: string, line: number, isElement: boolean) => void) {}

  read(text: string): void {
    for (let next = 0; next < text.length;) {
      next = this.item === undefined ? this.readBetween(text, next) : this.readItem(text, next);
    }
  }

  end(): void {
    if (this.item !== undefined) this.endItem();
    if (this.expected !== "end" && this.expected !== "value") this.refuse("it ends too early.");
  }

  private readBetween(text: string, next: number): number {
    const char = text.charCodeAt(next);
    const { expected } = this;
    if (char === Char.LineFeed) this.line++;
    if ((char <= Char.Space && char !== 0) || (char === Char.Bom && expected === "start")) {
      return next + 1;
    }

    if (expected === "start" && char === Char.OpenBracket) this.expected = "first element";
    else if (char === Char.CloseBracket && (expected === "first element" || expected === "comma")) {
      this.expected = "end";
    } else if (char === Char.Comma && expected === "comma") this.expected = "element";
    else if (expected === "end" && char === Char.OpenBracket) {
      this.refuse("another array follows. For one game a line, pass --input lines.");
    } else if (expected === "comma" || expected === "end" || isCloser(char)) {
      this.refuse(`"${text[next]}" is out of place.`, text[next]);
    } else {
      this.expected = expected === "start" || expected === "value" ? "value" : "comma";
      this.item = "";
      this.commas = 0;
      this.itemLine = this.line;
      return next;
    }
    return next + 1;
  }

  private readItem(text: string, start: number): number {
    let { depth, isInString, isEscaped } = this;
    let next = start;
    let isDone = false;
    for (; next < text.length && !isDone; next++) {
      const char = text.charCodeAt(next);
      if (isInString) {
        // A string cannot hold a line break, so a missing quote ends the item here.
        if (char === Char.LineFeed) isDone = true;
        isInString = isEscaped || char !== Char.Quote;
        isEscaped = !isEscaped && char === Char.Backslash;
      } else if (
        depth === 0 &&
        (char <= Char.Space || isCloser(char)) &&
        (next > start || this.item !== "")
      ) {
        isDone = true;
        break;
      } else if (char === Char.Quote) isInString = true;
      else if (char === Char.Comma) this.commas++;
      else if (char === Char.LineFeed) this.line++;
      else if (char === Char.OpenBracket || char === Char.OpenBrace) depth++;
      else if (char === Char.CloseBracket || char === Char.CloseBrace) isDone = --depth === 0;
    }
    this.depth = depth;
    this.isInString = isInString;
    this.isEscaped = isEscaped;
    this.item += text.slice(start, next);
    if ((this.item as string).length > LONGEST_ITEM || this.commas >= MOST_COMMAS) {
      throw new InputError(
        `line ${this.itemLine}: the row or record is longer than the limit of ${LONGEST_ITEM} characters or ${MOST_COMMAS} values.`,
      );
    }
    if (isDone) this.endItem();
    return next;
  }

  private endItem(): void {
    const item = this.item as string;
    this.item = undefined;
    this.onItem(item, this.itemLine, this.expected === "comma");
  }

  private refuse(why: string, found: string = ""): never {
    return at(`line ${this.line}`, () => {
      checkUtf8(found);
      throw new InputError(`this is not valid JSON: ${why}`);
    });
  }
}

const isCloser = (char: number): boolean =>
  char === Char.Comma || char === Char.CloseBracket || char === Char.CloseBrace;
