// Rows as programs write them, from bytes to values. Any other text is declined.
import { LINES, MOST_LINES, SEPARATOR, TEXT, VALUES } from "./memory";

const SPACED = 256;
const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const SPACE = 32;
const QUOTE = 34;
const PLUS = 43;
const COMMA = 44;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const SEMICOLON = 59;
const OPEN_BRACKET = 91;
const LOWER_E = 101;
const OPEN_BRACE = 123;
const BAR = 124;
const EACH_BYTE: u64 = u64.MAX_VALUE / 0xff;
// After an exclusive or with this, each digit in a word is its own value.
const ZEROS: u64 = EACH_BYTE * ZERO;

function byteAt(at: i32): i32 {
  return load<u8>(at, TEXT);
}

function isDigit(byte: i32): bool {
  return <u32>(byte - ZERO) < 10;
}

function isBlank(byte: i32): bool {
  return byte == SPACE || byte == LINE_FEED || byte == RETURN;
}

/** Reads whole lines for as long as they are plain and have this separator, and returns how many. */
export function readLines(at: i32, size: i32, separator: i32): i32 {
  let lines = 0;
  for (let values = 0; lines < MOST_LINES;) {
    const end = find(LINE_FEED, at);
    // The last line is left, as its break may be the one that the caller put.
    const length = end + 1 >= size ? -1 : readRow(at, end, values);
    if (length < 0 || (load<i32>(SEPARATOR) != separator && load<i32>(SEPARATOR) != 0)) break;
    values += length;
    at = end + 1 + i32(byteAt(end) == RETURN && byteAt(end + 1) == LINE_FEED);
    store<i32>(LINES, at);
    store<i32>(LINES + 4 * ++lines, values);
  }
  return lines;
}

/** Where this byte or a line break next stands. */
export function find(byte: i32, at: i32): i32 {
  while (true) {
    const bytes = v128.load(at, TEXT);
    const found = placesOf(LINE_FEED, bytes) | placesOf(RETURN, bytes) | placesOf(byte, bytes);
    if (found != 0) return at + ctz(found);
    at += 16;
  }
}

function placesOf(byte: i32, bytes: v128): i32 {
  return i8x16.bitmask(i8x16.eq(bytes, i8x16.splat(<i8>byte)));
}

/** Reads the row from `at` up to `end`, after the first `kept` values. Returns its length, or -1 if it is not plain. */
export function readRow(at: i32, end: i32, kept: i32): i32 {
  const quotes = i32(byteAt(at) == QUOTE && byteAt(end - 1) == QUOTE);
  const open = byteAt(at + quotes);
  // The closing bracket of either kind is two codes on.
  const isList =
    (open == OPEN_BRACKET || open == OPEN_BRACE) && byteAt(end - 1 - quotes) == open + 2;
  if (isList) {
    at += 1 + quotes;
    end -= 1 + quotes;
  }
  while (at < end && isBlank(byteAt(at))) at++;
  while (at < end && isBlank(byteAt(end - 1))) end--;
  store<i32>(SEPARATOR, 0);
  return at < end ? readValues(at, end, VALUES + 8 * kept) : isList && at == end ? 0 : -1;
}

// Safe integers, each of which may be quoted, with one separator that may also trail.
function readValues(at: i32, end: i32, first: usize): i32 {
  let out = first;
  let mark = 0;
  let isSpaced = false;
  do {
    const isQuoted = byteAt(at) == QUOTE;
    if (isQuoted) at++;
    const isNegative = byteAt(at) == MINUS;
    if (isNegative) at++;
    const word = load<u64>(at, TEXT) ^ ZEROS;
    let digits = leadingDigits(word);
    if (digits == 0) {
      if (isQuoted || isNegative || out == first) return -1;
      // Blanks may come in runs, and any other separator only at the end.
      if ((isSpaced || mark == SPACE) && isBlank(byteAt(at))) {
        at++;
        continue;
      }
      while (at < end && byteAt(at) == mark) at++;
      break;
    }
    if (<u8>word == 0 && digits > 1) return -1;

    let value = numberOf(word << (64 - 8 * digits));
    if (digits == 8) {
      const rest = load<u64>(at, TEXT + 8) ^ ZEROS;
      const more = leadingDigits(rest);
      for (let k = 0; k < more; k++) value = value * 10 + ((rest >> (8 * k)) & 0xff);
      digits += more;
    }
    store<f64>(out, <f64>(<i64>value));
    at += digits;
    if (byteAt(at) == POINT && (at = readFraction(at + 1, out)) < 0) return -1;
    if (load<f64>(out) > f64.MAX_SAFE_INTEGER) return -1;
    // Subtracting, unlike negating, leaves no −0.
    store<f64>(out, select(0 - load<f64>(out), load<f64>(out), isNegative));
    out += 8;

    if (isQuoted && byteAt(at++) != QUOTE) return -1;
    if (at >= end) break;
    const next = byteAt(at++);
    if (mark == 0) {
      mark = isBlank(next) ? SPACE : next;
      if (mark != SPACE && mark != COMMA && mark != TAB && mark != SEMICOLON && mark != BAR) {
        return -1;
      }
      isSpaced = mark == COMMA && at < end && isBlank(byteAt(at));
      store<i32>(SEPARATOR, isSpaced ? mark + SPACED : mark);
    }
    if (next != mark && !(mark == SPACE && isBlank(next))) return -1;
    if (isSpaced && at < end && !isBlank(byteAt(at++))) return -1;

    // The usual value has no sign and under eight digits, and needs far fewer tests.
    const width = 1 + i32(isSpaced);
    const between = isSpaced ? COMMA | (SPACE << 8) : mark;
    const mask = isSpaced ? 0xffff : 0xff;
    while (true) {
      const word = load<u64>(at, TEXT) ^ ZEROS;
      const digits = leadingDigits(word);
      const stop = at + digits;
      if (<u32>(digits - 1) >= 7 || <u8>word == 0 || stop + width >= end) break;
      if (((<i32>load<u16>(stop, TEXT)) & mask) != between) break;
      store<f64>(out, <f64>(<i32>numberOf(word << (64 - 8 * digits))));
      out += 8;
      at = stop + width;
    }
  } while (at < end);
  return at == end ? <i32>((out - first) >> 3) : -1;
}

// What follows the point in 5.00 or 2.330e+02. Moves digits into the value at `out` as the exponent
// says, and returns where the number ends, or -1 if it may not be an integer with all its digits.
function readFraction(first: i32, out: usize): i32 {
  let at = first;
  while (isDigit(byteAt(at))) at++;
  const last = at;
  let exponent = 0;
  if (byteAt(at) == LOWER_E && byteAt(at + 1) == PLUS && isDigit(byteAt(at + 2))) {
    for (at += 2; isDigit(byteAt(at)) && exponent < 100; at++) {
      exponent = 10 * exponent + byteAt(at) - ZERO;
    }
  }
  // 1.000 may be a thousand.
  if (last == first || at == first + 3 || first + exponent > last) return -1;

  let value = load<f64>(out);
  for (let k = first; k < last; k++) {
    if (k < first + exponent) value = 10 * value + <f64>(byteAt(k) - ZERO);
    else if (byteAt(k) != ZERO) return -1;
  }
  store<f64>(out, value);
  return at;
}

// How many of a word's bytes, from the lowest up, are digits. Adding 6 carries any other into bit 4.
function leadingDigits(word: u64): i32 {
  return (<i32>ctz((word | (word + EACH_BYTE * 6)) & (EACH_BYTE * 0xf0))) >> 3;
}

// The number whose eight digits are a word's bytes, the lowest first: pairs, then fours, then all.
function numberOf(word: u64): u64 {
  const pairs = ((word * ((10 << 8) + 1)) >> 8) & ((u64.MAX_VALUE / 0xffff) * 0xff);
  const fours = ((pairs * ((100 << 16) + 1)) >> 16) & 0xffff_0000_ffff;
  return (fours * (((<u64>10_000) << 32) + 1)) >> 32;
}
