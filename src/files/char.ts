/** The characters that the readers' inner loops compare with. The bundler inlines an enum. */
export enum Char {
  LineFeed = 10,
  Return = 13,
  Space = 32,
  Quote = 34,
  Comma = 44,
  Minus = 45,
  Zero = 48,
  OpenBracket = 91,
  Backslash = 92,
  CloseBracket = 93,
  OpenBrace = 123,
  CloseBrace = 125,
  FirstBeyondAscii = 128,
  Bom = 0xfeff,
}
