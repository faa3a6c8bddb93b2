// The quick path of `batch`, which src/files/quick-path.ts calls. It is a module of its own.
import { Char } from "./char";
import { ANY, LINES, MOST_LINES, NONE, TEXT, VALUES } from "./layout";

const EACH_BYTE: u64 = u64.MAX_VALUE / 0xff;
// After an exclusive or with this, each digit in a word is its own value.
const ZEROS: u64 = EACH_BYTE * Char.Zero;

function byteAt(at: i32): i32 {
  return load<u8>(at, TEXT);
}

function isDigit(byte: i32): bool {
  return <u32>(byte - Char.Zero) < 10;
}

function isBlank(byte: i32): bool {
  return byte == Char.Space || byte == Char.LineFeed || byte == Char.Return;
}

/** Where this byte or a line break next stands, or else `end`. */
export function find(byte: i32, at: i32, end: i32): i32 {
  for (; at < end; at += 16) {
    const bytes = v128.load(at, TEXT);
    const found =
      placesOf(Char.LineFeed, bytes) | placesOf(Char.Return, bytes) | placesOf(byte, bytes);
    if (found != 0) return min(at + ctz(found), end);
  }
  return end;
}

function placesOf(byte: i32, bytes: v128): i32 {
  return i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(<i8>byte)));
}

/** Reads whole lines for as long as they are plain rows of up to `most` values, and counts them. */
export function readLines(at: i32, size: i32, bare: i32, most: i32): i32 {
  let lines = 0;
  for (let values = 0; lines < MOST_LINES;) {
    const end = find(Char.LineFeed, at, size);
    const length = end < size ? readRow(at, end, bare, ANY, values) : -1;
    if (length < 0 || length > most) break;
    at = end + 1 + i32(byteAt(end) == Char.Return && byteAt(end + 1) == Char.LineFeed);
    store<i32>(LINES, at);
    store<i32>(LINES + 4 * ++lines, (values += length));
  }
  return lines;
}

/**
 * Reads the row from `at` up to `end`, after `kept` values. Returns its length, or -1 if it is not
 * plain. `bare` is what may separate bare values, and `listed` those of a list in brackets.
 */
export function readRow(at: i32, end: i32, bare: i32, listed: i32, kept: i32): i32 {
  if (at >= end) return -1;
  // After an id and its comma, a blank shows that the commas are spaced.
  const isSpaced = bare == Char.Comma && isBlank(byteAt(at));
  const quotes = i32(byteAt(at + i32(isSpaced)) == Char.Quote && byteAt(end - 1) == Char.Quote);
  const opening = at + i32(isSpaced) + quotes;
  const open = byteAt(opening);
  // The closing bracket of either kind is two codes on.
  const isList =
    (open == Char.OpenBracket || open == Char.OpenBrace) && byteAt(end - 1 - quotes) == open + 2;
  if (isList) {
    at = opening + 1;
    end -= 1 + quotes;
  }
  while (at < end && isBlank(byteAt(at))) at++;
  while (at < end && isBlank(byteAt(end - 1))) end--;
  const mark = isList ? listed : bare;
  if (mark == NONE || at >= end) return mark != NONE && isList && at == end ? 0 : -1;
  // A list has no separator at its end, and no quotes if it is in quotes itself.
  if (isList && !isDigit(byteAt(end - 1)) && byteAt(end - 1) != Char.Quote) return -1;
  if (isList && quotes && find(Char.Quote, at, end) < end) return -1;
  return readValues(at, end, mark, isSpaced && !isList, VALUES + 8 * kept);
}

// Safe integers, each of which may be quoted, with one separator that may also trail.
function readValues(at: i32, end: i32, mark: i32, isSpaced: bool, first: usize): i32 {
  let out = first;
  do {
    const isQuoted = byteAt(at) == Char.Quote;
    if (isQuoted) at++;
    const isNegative = byteAt(at) == Char.Minus;
    if (isNegative) at++;
    const word = load<u64>(at, TEXT) ^ ZEROS;
    const digits = leadingDigits(word);
    if (digits == 0) {
      if (isQuoted || isNegative || out == first) return -1;
      // Blanks may come in runs, and any other separator only at the end.
      if ((isSpaced || mark == Char.Space) && isBlank(byteAt(at))) {
        at++;
        continue;
      }
      while (at < end && byteAt(at) == mark) at++;
      break;
    }
    if (<u8>word == 0 && digits > 1) return -1;

    let value = f64x2.extract_lane(numbersOf(i64x2.splat(word << (64 - 8 * digits))), 0);
    for (at += digits; isDigit(byteAt(at)); at++) {
      value = 10 * value + <f64>(byteAt(at) - Char.Zero);
    }
    store<f64>(out, value);
    if (byteAt(at) == Char.Point && (at = readFraction(at + 1, out)) < 0) return -1;
    if (load<f64>(out) > f64.MAX_SAFE_INTEGER) return -1;
    // Subtracting, unlike negating, leaves no −0.
    store<f64>(out, select(0 - load<f64>(out), load<f64>(out), isNegative));
    out += 8;

    if (isQuoted && byteAt(at++) != Char.Quote) return -1;
    if (at >= end) break;
    const next = byteAt(at++);
    if (out == first + 8) {
      if (mark == ANY) {
        mark = next == Char.Comma || next == Char.Tab || next == Char.Semicolon ? next : Char.Space;
      }
      isSpaced = isSpaced || (mark == Char.Comma && at < end && isBlank(byteAt(at)));
    }
    if (next != mark && !(mark == Char.Space && isBlank(next))) return -1;
    if (isSpaced && at < end && !isBlank(byteAt(at++))) return -1;

    const between = isSpaced ? Char.Comma | (Char.Space << 8) : mark;
    at = readUsualPairs(at, end, out, between, 1 + i32(isSpaced));
    out = pairsEnd;
  } while (at < end);
  return at == end ? <i32>((out - first) >> 3) : -1;
}

let pairsEnd: usize = 0;

// The usual value has no sign and at most eight digits, and two of those fill a vector.
// Reads them for as long as the `width` bytes of `between` follow each, and returns where they end
// in the text.
function readUsualPairs(at: i32, end: i32, out: usize, between: i32, width: i32): i32 {
  const mask = (1 << (8 * width)) - 1;
  while (true) {
    const bytes = i8x16.add(v128.load(at, TEXT), i8x16.splat(<i8>(128 - Char.Zero)));
    const others = i8x16.bitmask(i8x16.gt_s(bytes, i8x16.splat(<i8>(9 - 128)))) | 0x10000;
    const digits = ctz(others);
    const nextDigits = ctz(others >> (digits + width));
    const next = at + digits + width;
    const stop = next + nextDigits;
    if (<u32>((digits - 1) | (nextDigits - 1)) >= 8 || stop + width >= end) break;
    const marks =
      ((<i32>load<u16>(at + digits, TEXT)) ^ between) | ((<i32>load<u16>(stop, TEXT)) ^ between);
    if (marks & mask || byteAt(at) == Char.Zero || byteAt(next) == Char.Zero) break;
    const first = load<u64>(at, TEXT) << (64 - 8 * digits);
    v128.store(out, numbersOf(i64x2(first, load<u64>(next, TEXT) << (64 - 8 * nextDigits))));
    out += 16;
    at = stop + width;
  }
  pairsEnd = out;
  return at;
}

// What follows the point in 5.00 or 2.330e+02. Moves digits into the value at `out` as the exponent
// says, and returns where the number ends, or -1 if it may not be an integer with all its digits.
function readFraction(first: i32, out: usize): i32 {
  let at = first;
  while (isDigit(byteAt(at))) at++;
  const last = at;
  let exponent = 0;
  if (byteAt(at) == Char.LowerE && byteAt(at + 1) == Char.Plus && isDigit(byteAt(at + 2))) {
    for (at += 2; isDigit(byteAt(at)) && exponent < 100; at++) {
      exponent = 10 * exponent + byteAt(at) - Char.Zero;
    }
  }
  // 1.000 may be a thousand.
  if (last == first || at == first + 3 || first + exponent > last) return -1;

  let value = load<f64>(out);
  for (let k = first; k < last; k++) {
    if (k < first + exponent) value = 10 * value + <f64>(byteAt(k) - Char.Zero);
    else if (byteAt(k) != Char.Zero) return -1;
  }
  store<f64>(out, value);
  return at;
}

// How many of a word's bytes, from the lowest up, are digits.
// Adding 6 carries any other into bit 4.
function leadingDigits(word: u64): i32 {
  return (<i32>ctz((word | (word + EACH_BYTE * 6)) & (EACH_BYTE * 0xf0))) >> 3;
}

// The two numbers whose eight digits are a lane's bytes, the lowest first: pairs, then fours,
// then all.
function numbersOf(text: v128): v128 {
  const pairs = i16x8.shr_u(i16x8.mul(v128.and(text, i8x16.splat(15)), i16x8.splat(0xa01)), 8);
  const fours = i32x4.dot_i16x8_s(pairs, i32x4.splat(0x1_0000 | 100));
  const all = i32x4.dot_i16x8_s(i16x8.narrow_i32x4_s(fours, fours), i32x4.splat(0x1_0000 | 10_000));
  return f64x2.convert_low_i32x4_s(all);
}
