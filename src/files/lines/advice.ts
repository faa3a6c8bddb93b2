// The flags that would make a file readable, one for each way to read it.
import { shellWords } from "../../text/shell";
import { splitLine } from "../row/line";
import { isList } from "../row/row";
import { readValue } from "../row/value";
import { isNumberLike, isSeries, risesEvenly, seriesIn } from "./header";

const BARE_LIST = /^-?\d+(?:[ ,;|]+-?\d+){2,}$/;

/** A line that may name the games' columns. */
export interface Header {
  readonly line: number;
  readonly text: string;
  readonly names: readonly string[];
}

type Game = Omit<Header, "names">;

/** Advice on a first game that cannot be read. */
export function gameAdvice(game: Game, header: Header | undefined, idColumn: boolean): string[] {
  const { text, line } = game;
  if (/^\s*(?:\[\s*)?\{\s*"/.test(text)) {
    return ["For JSON records, name the field that holds the game with --column."];
  }
  if (/^\s*\[,1\]/.test(text)) return [`For a matrix of R, pass --id-column --skip-lines ${line}.`];
  if (/^\s*\[\s*(?:\[|$)/.test(text)) return ["For JSON, pass --input json."];

  const { cells, separator } = splitLine(text);
  const [id, ...rest] = cells;
  // pandas starts its header of column numbers with an empty cell.
  const isId = id === "" ? rest[0] === "0" : !isNumberLike(id) || isList(rest[0] ?? "");
  const areValues =
    rest.length > 0 && rest.every((cell) => isList(cell) || readValue(cell) !== undefined);
  const mayHaveIds = !idColumn && isId && areValues && isSeries(header?.names.slice(1) ?? []);
  const advice = mayHaveIds ? ["If the first column holds ids, pass --id-column."] : [];
  if (header !== undefined) return [...advice, ...columnAdvice(header, game)];
  const span = separator === " " || mayHaveIds ? undefined : numberedSpan(cells);
  if (span !== undefined) return [`If this is a header, pass --column ${span}.`];
  const hasOneNumber = cells.filter(isNumberLike).length === 1 && !cells.some(isList);
  if (separator !== " " || !/^\p{L}/u.test(text) || !hasOneNumber) return advice;
  return [...advice, `If this is a title or header, pass --skip-lines ${line}.`];
}

/** Advice on a header that leaves the values of a game in doubt. */
export function headerAdvice(
  header: Header,
  game: Game,
  idColumn: boolean,
  skipped: number = game.line - 1,
): string[] {
  const skip = `--skip-lines ${skipped}`;
  const withIds = isSeries(header.names.slice(1)) ? "--id-column" : `--id-column ${skip}`;
  return [
    ...(idColumn ? [] : [`If the first column holds ids, pass ${withIds}.`]),
    ...columnAdvice(header, game),
    `If every ${idColumn ? "other " : ""}column holds values, pass ${skip}.`,
  ];
}

/** The flags for a first column that may hold ids, where the first game is on this line. */
export function firstColumnAdvice(line: number): string {
  return `If it holds ids, pass --id-column. If it holds values, pass --skip-lines ${line - 1}.`;
}

// The columns whose names rise in equal steps, in a header such as 0,1,2,total.
function numberedSpan(cells: readonly string[]): string | undefined {
  const isNumber = (cell: string): boolean => /^\d+$/.test(cell);
  const numbers = cells.filter(isNumber);
  const start = cells.indexOf(numbers[0]);
  const areTogether = cells.slice(start, start + numbers.length).every(isNumber);
  const areOthersNames = cells.every((cell) => isNumber(cell) || !isNumberLike(cell));
  const isEnough = numbers.length > 2 || numbers[0] === "0";
  const isSpan = areTogether && areOthersNames && isEnough && risesEvenly(numbers.map(Number));
  return isSpan ? `${numbers[0]}:${numbers.at(-1)}` : undefined;
}

// Names the column that holds a list, or else the header's one series.
function columnAdvice({ text, names }: Header, game: Game): string[] {
  const { cells } = splitLine(game.text);
  const isTable = splitLine(text).separator !== " " && names.length >= cells.length;
  if (!isTable || isSeries(names)) return [];
  const listed = cells.findIndex((cell) => isList(cell) || BARE_LIST.test(cell));
  const spans = seriesIn(names).map((ends) => ends.map((end) => names[end]).join(":"));
  const column = names[listed] ?? (spans.length === 1 ? spans[0] : "FIRST:LAST");
  return [`To take the games from named columns, pass ${shellWords(["--column", column])}.`];
}
