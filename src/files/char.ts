/** The bytes that the readers' inner loops compare with. The bundler inlines an enum. */
export enum Char {
  Tab = 9,
  LineFeed = 10,
  Return = 13,
  Space = 32,
  Quote = 34,
  Hash = 35,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Point = 46,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Semicolon = 59,
  OpenBracket = 91,
  Backslash = 92,
  CloseBracket = 93,
  LowerE = 101,
  OpenBrace = 123,
  CloseBrace = 125,
  FirstBeyondAscii = 128,
}

/** Whether a byte is a digit. */
export const isDigit = (byte: number): boolean => byte >= Char.Zero && byte <= Char.Nine;

/** Whether a byte is, or starts, a line break. */
export const isBreak = (byte: number): boolean => byte === Char.LineFeed || byte === Char.Return;
