// The values in JSON text that the scanner has found valid.
import { InputError } from "../../text/input-error";
import { Char } from "../char";
import type { Games } from "../games";
import type { Input } from "../input";
import { type Integer, readNumber, readValue, whyNotAValue } from "../row/value";
import { JsonScanner } from "./scanner";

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

/** Adds the values of the array from `start` up to `end`. `place` names it in an error. */
export function addArray(
  games: Games,
  input: Input,
  start: number,
  end: number,
  place: () => string,
): void {
  const row = input.quick?.readRow(start, end);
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
