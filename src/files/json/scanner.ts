// The one place that decides where a JSON value ends, and whether it is valid. It builds nothing,
// so no number is rounded, and a record can be written back as it came.
import { InputError, onLine } from "../../text/input-error";
import { Char, isDigit } from "../char";
import type { Input } from "../input";
import { type Grammar, NONE } from "../quick-path";

// Python writes the last three.
const WORD = /^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null|NaN|-?Infinity)$/;
const ESCAPE = /^\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/;
const LONGEST_ESCAPE = 6;
// Thrown where the window ends within a value. It is no Error, since nobody needs its stack.
const NEEDS_MORE = Symbol();

const ARRAY: Grammar = { bare: NONE, listed: Char.Comma };

/** Walks over JSON values in the input's window. */
export class JsonScanner {
  /** The line on which the last value ended. */
  line: number = 0;
  /** Whether it had a line break. */
  isWrapped: boolean = false;
  /**
   * If it was a record, four numbers a field: where its name starts and ends,
   * and where its value does.
   */
  fields: number[] = [];
  private at: number = 0;
  // The last array that it passed by the quick path, which is often the game.
  private plain: Float64Array | undefined;
  private plainEnd: number = 0;
  // The closing bracket of each array or object that is open.
  private readonly closers: number[] = [];

  constructor(private readonly input: Input) {}

  /** Where the value at `start` ends, or undefined if it is not all here. */
  scan(start: number, line: number): number | undefined {
    this.at = start;
    this.line = line;
    this.isWrapped = false;
    this.fields = [];
    this.plain = undefined;
    try {
      this.walk();
      return this.at;
    } catch (error) {
      this.closers.length = 0;
      if (error === NEEDS_MORE) return undefined;
      throw error;
    }
  }

  /** The values of an array within the last value, unless the quick path declines them. */
  plainArray(start: number, end: number): Float64Array | undefined {
    return (end === this.plainEnd && this.plain) || this.input.plainRow(start, end, ARRAY);
  }

  /** Refuses the text at a place, which is not what JSON has there. */
  refuse(at: number, line: number): never {
    const { input } = this;
    if (at >= input.bytes.length) throw notJson(line, "it ends too early.");
    const [found] = input.text(at, at + 4);
    input.checkText(at, at + Buffer.byteLength(found), line);
    throw notJson(line, `${JSON.stringify(found)} is out of place.`);
  }

  // A loop and not recursion, so that no depth can overflow the stack.
  private walk(): void {
    const { closers } = this;
    let valueStart = 0;
    for (;;) {
      if (closers.length > 0 && closers[closers.length - 1] === Char.CloseBrace) this.passName();
      const first = this.nextByte();
      if (closers.length === 1) valueStart = this.at;
      if (first === Char.Quote) this.passString();
      else if (first !== Char.OpenBracket && first !== Char.OpenBrace) this.passWord();
      else if (first === Char.OpenBrace || !this.passPlainArray()) {
        this.at++;
        const closer = first === Char.OpenBrace ? Char.CloseBrace : Char.CloseBracket;
        if (this.nextByte() === closer) this.at++;
        else {
          closers.push(closer);
          continue;
        }
      }
      // A value has ended, and perhaps those around it end too.
      for (;;) {
        if (closers.length === 0) return;
        if (closers.length === 1 && closers[0] === Char.CloseBrace) {
          this.fields.push(valueStart, this.at);
        }
        const next = this.nextByte();
        if (next !== Char.Comma && next !== closers.pop()) this.stop();
        this.at++;
        if (next === Char.Comma) break;
      }
    }
  }

  private passPlainArray(): boolean {
    const { input, at } = this;
    // Trying it at every depth would take quadratic time.
    if (this.closers.length > 1) return false;
    const end = input.find(Char.CloseBracket, at) + 1;
    this.plain =
      input.bytes[end - 1] === Char.CloseBracket ? input.plainRow(at, end, ARRAY) : undefined;
    if (this.plain === undefined) return false;
    this.at = end;
    this.plainEnd = end;
    return true;
  }

  private passName(): void {
    if (this.nextByte() !== Char.Quote) this.stop();
    const start = this.at;
    this.passString();
    if (this.closers.length === 1) this.fields.push(start, this.at);
    if (this.nextByte() !== Char.Colon) this.stop();
    this.at++;
  }

  private passString(): void {
    const { bytes } = this.input;
    let at = this.at + 1;
    for (; at < bytes.length && bytes[at] !== Char.Quote && bytes[at] >= Char.Space; at++) {
      if (bytes[at] !== Char.Backslash) continue;
      if (!ESCAPE.test(bytes.toString("latin1", at, at + LONGEST_ESCAPE))) break;
      at++;
    }
    this.at = at;
    if (at >= bytes.length || bytes[at] !== Char.Quote) this.stop();
    this.at++;
  }

  private passWord(): void {
    const { bytes, isWhole } = this.input;
    const start = this.at;
    const firstDigit = bytes[start] === Char.Minus ? start + 1 : start;
    let at = firstDigit;
    while (at < bytes.length && isDigit(bytes[at])) at++;
    const afterDigits = at;
    while (at < bytes.length && isInWord(bytes[at])) at++;
    if (at === bytes.length && !isWhole) throw NEEDS_MORE;
    const isInteger = at === afterDigits && at > firstDigit && bytes[firstDigit] !== Char.Zero;
    if (!isInteger && !WORD.test(bytes.toString("latin1", start, at))) this.stop();
    this.at = at;
  }

  // The next byte that is not white space.
  private nextByte(): number {
    const { bytes } = this.input;
    for (; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      if (byte === Char.LineFeed) this.line++;
      if (byte === Char.LineFeed || byte === Char.Return) this.isWrapped = true;
      else if (byte !== Char.Space && byte !== Char.Tab) return byte;
    }
    return this.stop();
  }

  private stop(): never {
    const { bytes, isWhole } = this.input;
    // An escape may be cut in two.
    if (!isWhole && this.at + LONGEST_ESCAPE > bytes.length) throw NEEDS_MORE;
    return this.refuse(this.at, this.line);
  }
}

/** The error for text that is not JSON. */
export function notJson(line: number, why: string): InputError {
  return onLine(line, `this is not valid JSON: ${why}`);
}

// Letters, digits, signs and the point, among others that WORD refuses.
function isInWord(byte: number): boolean {
  if (byte <= Char.Quote || byte === Char.Comma || byte === Char.Colon) return false;
  const lower = byte | 32;
  return lower !== Char.OpenBrace && lower !== Char.CloseBrace;
}
