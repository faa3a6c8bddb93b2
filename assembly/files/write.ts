// Records and results, as bytes of the output. The caller sees to it that they fit.
import { CELLS, OUTPUT, PIECE_BYTES, PIECES, TEXT } from "./memory";

// Each byte is the digit 0.
const ZEROS: u64 = (u64.MAX_VALUE / 0xff) * 48;

/** Copies the text from `start` up to `end` to the output at `at`. */
export function copy(start: i32, end: i32, at: i32): void {
  for (; start < end; start += 16, at += 16) v128.store(at, v128.load(start, TEXT), OUTPUT);
}

/** Writes the results of one of so many games at `at`, and returns where they end. */
export function writeResults(game: i32, games: i32, fields: i32, at: i32): i32 {
  for (let field = 0; field < fields; field++) {
    const value = load<f64>(8 * (field * games + game), CELLS);
    const piece = PIECE_BYTES * (3 * field + i32(value >= 0) + i32(value > 0));
    at = writePiece(piece, at);
    if (load<u8>(piece, PIECES + 1)) at = writeDigits(<u64>(<i64>abs(value)), at);
  }
  return writePiece(PIECE_BYTES * 3 * fields, at);
}

function writePiece(piece: i32, at: i32): i32 {
  v128.store(at, v128.load(piece, PIECES + 2), OUTPUT);
  v128.store(at, v128.load(piece, PIECES + 18), OUTPUT + 16);
  return at + load<u8>(piece, PIECES);
}

// A safe integer has at most twice eight digits.
function writeDigits(number: u64, at: i32): i32 {
  const high = number / 100_000_000;
  const low = eightDigits(number - high * 100_000_000);
  const lead = high == 0 ? low : eightDigits(high);
  // The last digit stays, even if it is 0.
  const zeros = ctz(lead | ((<u64>1) << 56)) & 56;
  store<u64>(at, (lead | ZEROS) >> zeros, OUTPUT);
  at += 8 - <i32>(zeros >> 3);
  store<u64>(at, low | ZEROS, OUTPUT);
  return high == 0 ? at : at + 8;
}

// The digits as a word's bytes, the first lowest. All fours and then all pairs are split at once,
// by products that equal the quotients for numbers so small.
function eightDigits(number: u64): u64 {
  const fours = (number / 10_000) | ((number % 10_000) << 32);
  const hundreds = ((fours * 10_486) >> 20) & 0x007f_0000_007f;
  const pairs = hundreds | ((fours - 100 * hundreds) << 16);
  const tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
  return tens | ((pairs - 10 * tens) << 8);
}
