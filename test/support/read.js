import { readerFor } from "../../src/files/read";
import { Games } from "../../src/files/games";

/**
 * Runs one of the command line's readers on chunks of text, and collects what it gives and says.
 * A record with no game has the row null.
 */
export async function read(
  chunks,
  { input = "lines", column, format, skipLines = 0, idColumn = false } = {},
) {
  const result = { rows: [], ids: [], notices: [], error: undefined };
  const notify = (message) => result.notices.push(message);
  const games = new Games();
  function collect() {
    for (const [k, { id, isMissing }] of games.sources.entries()) {
      result.rows.push(isMissing ? null : [...games.row(k)]);
      result.ids.push(id);
    }
    games.clear();
  }
  try {
    const reader = await readerFor(
      games,
      { input, column, format },
      { skipLines, idColumn, notify },
    );
    for (const chunk of [chunks].flat()) {
      reader.read(Buffer.from(chunk));
      collect();
    }
    reader.end();
  } catch (error) {
    result.error = error;
  }
  collect();
  return result;
}
