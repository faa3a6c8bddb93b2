// What stands above the first game. A header is passed over only if it shows that every column
// holds values.
import { excerpt, InputError, onLine } from "../../text/input-error";
import type { Input } from "../input";
import { type ReadOptions, Tally } from "../reader";
import { splitLine } from "../row/line";
import { readLine } from "../row/row";
import { firstColumnAdvice, gameAdvice, type Header, headerAdvice } from "./advice";
import { headerNames, isAlignedAbove, isComment, isSeries, isText } from "./header";

const MOST_TITLES = 100;
const LONG_LINE = 2 ** 18;
// From one separator to the last like it, in a long run of bare values or of quoted ones.
const RUN_OF_VALUES =
  /([,; \t])[-+\d.e,; \t]{99}[-+\d.e,; \t]*\1|("[,;\t]")[-+\d.e,; \t"]{99}[-+\d.e,; \t"]*\2/;

/** A line of text, and its number. */
type Numbered = Omit<Header, "names">;

/** What the lines above the first game say about the games. */
export interface Opening {
  readonly header?: Header | undefined;
  /** That of the first game, if it shows one. */
  readonly separator?: string | undefined;
  /** The last title or header. */
  readonly title: Numbered | undefined;
  /** Whether there is a title, a header or a comment. */
  readonly hasText: boolean;
  /** The records of empty cells so far. */
  readonly missing: Tally;
}

type FirstGame = Pick<Opening, "header" | "separator">;

/** Moves to the first game, and throws if that cannot be read or its values are in doubt. */
export async function readOpening(input: Input, options: ReadOptions): Promise<Opening> {
  const titles: Numbered[] = [];
  const comments: Numbered[] = [];
  let missing = new Tally();
  let found: FirstGame = {};
  for (;;) {
    // A judge's row may be one line of any length, and its start is enough here.
    const end = input.lineEnd() ?? input.pieceEnd();
    if (end === undefined) {
      if (await input.more()) continue;
      if (titles.length > 0) throw new InputError("the input has text, but no games.");
      break;
    }
    const [line, text] = [input.line, abridged(input.text(input.at, end))];
    if (isComment(text, options.idColumn)) {
      if (comments.push({ line, text }) > MOST_TITLES) comments.shift();
    } else if (splitLine(text).cells.length === 0) {
      if (titles.length > 0 && /[,;\t"]/.test(text)) missing.add(line);
    } else {
      input.checkText(input.at, end);
      if (!isText(text, options.idColumn)) {
        found = checkFirstGame(titles, comments, { line, text }, options.idColumn);
        break;
      }
      missing = new Tally();
      if (titles.push({ line, text }) > MOST_TITLES) {
        throw onLine(line, `no game in ${MOST_TITLES} lines of text.`);
      }
    }
    input.passBreakAt(end);
  }
  for (const { line, text } of titles) {
    options.notify(`line ${line}: skipped as a title or header: ${excerpt(text.trim())}`);
  }
  return { ...found, title: titles.at(-1), hasText: titles.length + comments.length > 0, missing };
}

// Splitting a long row takes far longer than reading it, and its middle says nothing new.
function abridged(text: string): string {
  return text.slice(0, LONG_LINE) + text.slice(LONG_LINE).replace(RUN_OF_VALUES, "$1$2");
}

function checkFirstGame(
  titles: Numbered[],
  comments: Numbered[],
  first: Numbered,
  idColumn: boolean,
): FirstGame {
  const game = splitLine(first.text);
  const headers = [...titles, ...comments]
    .map((above) => ({ ...above, names: headerNames(above.text, game) }))
    .filter(({ names }) => names.length > 0);
  const doubtful = headers.find(({ names }) => !isSeries(names.slice(Number(idColumn))));
  const header = doubtful ?? headers.at(0);
  let separator: string | undefined;
  try {
    ({ separator } = readLine(first.text, idColumn));
  } catch (error) {
    throw onLine(first.line, (error as Error).message, ...gameAdvice(first, header, idColumn));
  }
  if (doubtful !== undefined) {
    const why = `the header ${excerpt(doubtful.text.trim())} does not show which columns hold values.`;
    throw onLine(doubtful.line, why, ...headerAdvice(doubtful, first, idColumn));
  }
  if (
    !idColumn &&
    header === undefined &&
    titles.some(({ text }) => isAboveIndex(text, first.text))
  ) {
    throw onLine(
      first.line,
      "the first column has no name above it.",
      firstColumnAdvice(first.line),
    );
  }
  for (const { line, text } of titles.filter(({ line }) => header && line > header.line)) {
    if (!idColumn && splitLine(text).separator === " ") continue;
    const advice = `If it is no record, pass --skip-lines ${line}.`;
    throw onLine(line, `${excerpt(text.trim())} is below the header, and has no values.`, advice);
  }
  return { header, separator };
}

// In a printed frame, the names stand flush with the values, and none is above the index.
function isAboveIndex(title: string, game: string): boolean {
  const indexEnd = game.search(/(?<=\S)\s/);
  return indexEnd > 0 && title.search(/\S/) > indexEnd && isAlignedAbove(title, game);
}
