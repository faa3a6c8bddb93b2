// Which texts a spreadsheet would run or convert, if it found them in a cell of a CSV file.

// With more digits, it would show 1.23457E+11, and save that.
const KEPT_INTEGER = /^(?:0|-?[1-9]\d{0,10})$/;
const FORMULA = /^[\s\p{C}]*[=+\-@]/u;

// A point or a comma may part thousands, a fraction or a date, depending on the country.
const DIGITS = String.raw`(?:\d+(?:[.,' ]\d{3})*(?:[.,]\d*)?|[.,]\d+)(?: *e *[+-]?\d+\.?)?`;
const NUMBER = String.raw`[(\p{Sc} +-]*(?:${DIGITS}|(?:\d+ )?\d+/\d+)[)\p{Sc}% +-]*`;

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)";
const GAP = "[-/., ]*";
const DATE = [
  String.raw`(?:\d{1,2}|\d{4})(?: *[-/.年月] *(?:\d{1,2}|\d{4})){1,2}`,
  String.raw`(?:\p{L}+,? )?(?:\d{1,4}${GAP})?${MONTH}(?:${GAP}\d{1,4}){1,2}`,
  String.raw`\d{1,4}${GAP}${MONTH}`,
].join("|");
const TIME = String.raw`\d[\d ,+-]*:[\d :.,+-]*(?:[ap]m?)?|[\d.]+ ?[ap]m|\d{1,2} [ap]`;

const CONVERTED = new RegExp(
  `^(?:${NUMBER}|(?:${DATE})[./月日]?(?:[ t](?:${TIME}))?|${TIME}|true|false)$`,
  "iu",
);

/** Whether it would take the text for a formula, or for a value that it writes another way. */
export function wouldChange(text: string): boolean {
  if (KEPT_INTEGER.test(text)) return false;
  // Wide forms, such as ＝ and １, count as the plain ones.
  const plain = text.normalize("NFKC");
  return FORMULA.test(plain) || CONVERTED.test(plain.trim());
}
