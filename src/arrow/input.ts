// What counts as a column of games, and as a table. They are told by their shapes and their types'
// ids, never by their classes, since they may come from any copy of apache-arrow.
import { type Data, DataType, type Table, type Vector } from "apache-arrow";
import { coded, quote } from "../errors";

/** The id of a type for which version 17 has no name. */
export const LARGE_LIST: number = 21;

const CONVERSION =
  "To convert a table of Flechette or Arquero, write it as IPC bytes, and read those with apache-arrow's tableFromIPC.";

/** The chunks of a caller's column, or the error that says why it holds no games. */
export function chunksOf(column: unknown): readonly Data[] {
  const { type, data, getChildAt } = Object(column) as Partial<Vector>;
  if (type === undefined || data === undefined || getChildAt === undefined) {
    const expected = `Expected a column of apache-arrow, such as table.getChild("nums")`;
    throw invalidColumn(`${expected}, not ${quote(column)}. ${adviceOn(column)}`);
  }
  checkListOfNumbers(type);
  return data;
}

function adviceOn(column: unknown): string {
  if (column === null) return "Has the table a column of that name?";
  if (isTable(column)) return "A whole table goes to solveTable.";
  return Array.isArray(column) ? "Plain arrays go to solveBatch." : CONVERSION;
}

function checkListOfNumbers(type: DataType): void {
  const isList =
    DataType.isList(type) || DataType.isFixedSizeList(type) || type.typeId === LARGE_LIST;
  const item = isList && type.children[0].type;
  if (DataType.isInt(item) || DataType.isFloat(item)) return;
  const expected = "Expected an Arrow column of lists of numbers, such as List<Int64>";
  const scale = DataType.isDecimal(item) ? " Multiply first, so that no fraction is lost." : "";
  throw invalidColumn(`${expected}, not ${type}. Cast it to that (BIGINT[] in DuckDB).${scale}`);
}

function isTable(table: unknown): table is Table {
  const { schema, batches } = Object(table) as Partial<Table>;
  return Array.isArray(schema?.fields) && Array.isArray(batches);
}

/** Throws unless a caller's table is one of apache-arrow's, and its columns can be kept. */
export function checkTable(table: unknown): asserts table is Table {
  if (!isTable(table)) {
    throw invalidColumn(`Expected a Table of apache-arrow, not ${quote(table)}. ${CONVERSION}`);
  }
  // Arrow gives columns of one name a single type, and would then misread the others.
  const { names } = table.schema;
  const types = table.batches[0]?.data.children.map(({ type }) => String(type)) ?? [];
  const clash = types.findIndex((type, k) => type !== types[names.indexOf(names[k])]);
  if (clash >= 0) throw repeatedName(names[clash]);
}

/** The place of the one field of this name, which has to hold games. */
export function indexOfGames({ schema: { fields } }: Table, name: string): number {
  const names = fields.map((field) => field.name);
  const index = names.indexOf(name);
  if (index < 0) {
    const listed = names.map((other) => JSON.stringify(other)).join(", ") || "none";
    throw invalidColumn(`The table has no column ${quote(name)}. It has ${listed}.`);
  }
  if (index !== names.lastIndexOf(name)) throw repeatedName(name);
  checkListOfNumbers(fields[index].type);
  return index;
}

function repeatedName(name: PropertyKey): Error {
  return invalidColumn(`The table has more than one column ${quote(name)}. Rename the others.`);
}

/** The error for a column or a table that cannot be used. */
export function invalidColumn(message: string): Error {
  return coded(TypeError, "ERR_INVALID_COLUMN", message);
}
