import { readGames } from "../../src/files/read";
import { fieldsOf } from "../../src/files/fields";
import { Output } from "../../src/files/output";
import { openQuickPath } from "../../src/files/quick-path";
import { Results } from "../../src/files/solve";
import { WRITERS } from "../../src/files/write";

/** The quick path that `read` uses. */
export const quickPath = openQuickPath();

/** The bytes of a text, as one chunk each. */
export const bytesOf = (text) => [...Buffer.from(text)].map((byte) => [byte]);

/**
 * Reads chunks of text as `batch` does, and collects the games, the notices and what it would
 * print. A record with no game has the row null.
 */
export async function read(chunks, { output: format, quick = quickPath, ...given } = {}) {
  const result = { rows: [], ids: [], notices: [], error: undefined };
  const notify = (message) => result.notices.push(message);
  const options = { idColumn: false, ...given, notify };
  async function* buffers() {
    for (const chunk of Array.isArray(chunks) ? chunks : [chunks]) yield Buffer.from(chunk);
  }
  const output = new Output();
  let write;
  try {
    for await (const games of readGames(buffers(), options, quick || undefined)) {
      const { sources, records } = games;
      for (const [k, { id, isMissing }] of sources.entries()) {
        const pieces = [...games.pieces(k)];
        result.rows.push(isMissing ? null : pieces.flatMap((piece) => [...piece]));
        result.ids.push(id);
      }
      const context = {
        output,
        fields: fieldsOf(options.moves),
        records,
        withIds: options.idColumn,
        notify,
      };
      write ??= WRITERS[format ?? records?.format ?? "csv"](context);
      write(games, new Results(games));
    }
  } catch (error) {
    result.error = error;
  }
  return { ...result, written: output.written().toString() };
}

/** The same with no quick path, as where WASM cannot run. */
export const readCarefully = (chunks, options) => read(chunks, { ...options, quick: false });
