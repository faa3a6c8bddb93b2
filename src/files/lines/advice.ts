// The flags that would make a refused line readable. A flag is named only where it would work.
import { shellWords } from "../../text/shell";
import { splitCells } from "../row/cells";
import { countsFrom, isIdName, isNumberLike } from "./header";
import { isList, readRowWithId } from "../row/row";
import { readValue } from "../row/value";

const JSON_RECORD = /^\s*(?:\[\s*)?\{\s*"/;
const BARE_LIST = /^-?\d+(?:[ ,;|]+-?\d+){2,}$/;
const JSON_ROWS = /^\s*\[\s*(?:\[|$)/;

const isText = (cell: string): boolean =>
  cell !== "" && !isNumberLike(cell) && !cell.startsWith("#");

/** Advice on the first line that should have been a game, given the header above it, if any. */
export function adviceOn(
  content: string,
  line: number,
  header: string | undefined,
  idColumn: boolean,
): string[] {
  if (JSON_RECORD.test(content)) {
    return ["For JSON records, name the field that holds the game with --column."];
  }
  if (JSON_ROWS.test(content)) return ["For JSON, pass --input json."];

  const { cells, separator } = splitCells(content);
  const isLikeTitle =
    header === undefined &&
    separator === " " &&
    /^\p{L}/u.test(content) &&
    cells.filter(isNumberLike).length === 1 &&
    !cells.some(isList);
  // pandas starts its header of column numbers with an empty cell.
  const startsWithId =
    cells[0] === ""
      ? countsFrom(0, cells.slice(1))
      : isText(cells[0] ?? "") || isList(cells[1] ?? "");
  return [
    ...(!idColumn && startsWithId && readsWithId(content)
      ? ["If the first column holds ids, pass --id-column."]
      : []),
    ...(isLikeTitle ? [skipAdvice(line)] : columnAdvice(cells, header)),
  ];
}

/** The advice for a line that may be a title. */
export function skipAdvice(line: number): string {
  return `If this is a title or header, pass --skip-lines ${line}.`;
}

/** The complaint about a line of numbers under a header that calls one of them an id, if it does. */
export function idComplaint(
  content: string,
  header: string,
  idColumn: boolean,
): string | undefined {
  const { cells } = splitCells(content);
  const { cells: names, separator } = splitCells(header);
  // Words with spaces between them may be a title.
  const isTable =
    separator !== " " || names.length === cells.length || /^(?:id|index)$/i.test(names[0]);
  const at = names.findIndex(
    (name, k) => k >= Number(idColumn) && k < cells.length && isIdName(name),
  );
  // An empty name marks an index only at the start.
  if (!isTable || names.length < 2 || at < 0 || (at > 0 && names[at] === "")) return undefined;
  const advice = at === 0 ? "Pass --id-column." : "--id-column takes only the first column.";
  const found = `the header shows that column ${at + 1} is an id or an index, and it would be played as a value.`;
  return `${found} ${advice}`;
}

function readsWithId(content: string): boolean {
  try {
    return readRowWithId(content) !== undefined;
  } catch {
    return false;
  }
}

// Names the column that holds a list, or else the longest span of columns that hold numbers.
function columnAdvice(cells: readonly string[], header: string | undefined): string[] {
  const { cells: names, separator } = splitCells(header ?? "");
  if (separator === " " || names.length < cells.length) return [];
  const flag = (column: string): string[] => [
    `To take the games from named columns, pass ${shellWords(["--column", column])}.`,
  ];
  const listed = cells.findIndex((cell) => isList(cell) || BARE_LIST.test(cell));
  if (listed >= 0) return flag(names[listed]);

  // A damaged number stays in the span: advice to leave its column out would be no help.
  const marks = names.map((name, k) => (isIdName(name) || isText(cells[k] ?? "") ? " " : "v"));
  const [span] = [...marks.join("").matchAll(/v{2,}/g)].sort((a, b) => b[0].length - a[0].length);
  if (span === undefined || span[0].length === names.length) return [];
  const values = cells.slice(span.index, span.index + span[0].length);
  while (values.at(-1) === "") values.pop();
  if (values.some((cell) => readValue(cell.trim()) === undefined)) return [];
  return flag(`${names[span.index]}:${names[span.index + span[0].length - 1]}`);
}
