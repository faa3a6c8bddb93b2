// A small column of every type that a copy of Arrow has, in that copy's classes.

/** How many rows each column has. The middle one is null, where the type can say so. */
export const ROWS = 3;

const LONG_TEXT = "longer than the twelve bytes that a view holds";
const bytesOf = (text) => new TextEncoder().encode(text);

// Types of a fixed width, whose values are any bytes.
function fixedColumns(arrow) {
  const units = ["Second", "Millisecond", "Microsecond", "Nanosecond"];
  const names = [
    ...[8, 16, 32, 64].flatMap((bits) => [`Int${bits}`, `Uint${bits}`]),
    ...[16, 32, 64].map((bits) => `Float${bits}`),
    ...units.flatMap((unit) => [`Time${unit}`, `Timestamp${unit}`, `Duration${unit}`]),
    ..."DateDay DateMillisecond IntervalYearMonth IntervalDayTime".split(" "),
  ];
  const types = {
    ...Object.fromEntries(names.filter((name) => arrow[name]).map((n) => [n, new arrow[n]()])),
    // Version 17 has no class for this unit, though DuckDB-Wasm gives it.
    IntervalMonthDayNano: new arrow.Interval(2),
    "a timestamp with a zone": new arrow.TimestampMillisecond("Europe/Oslo"),
    Decimal128: new arrow.Decimal(2, 20, 128),
    Decimal256: new arrow.Decimal(2, 40, 256),
    FixedSizeBinary: new arrow.FixedSizeBinary(3),
  };
  return Object.entries(types).map(([name, type]) => {
    const cast = type.ArrayType.name.startsWith("Big") ? BigInt : Number;
    const data = type.ArrayType.from({ length: 8 * ROWS }, (_, k) => cast(k + 1));
    const nullBitmap = Uint8Array.of(0b101);
    return [name, arrow.makeVector(arrow.makeData({ type, data, length: ROWS, nullBitmap }))];
  });
}

function builtColumns(arrow) {
  const text = ["a", null, LONG_TEXT];
  const bytes = text.map((value) => value && bytesOf(value));
  const values = {
    Null: [null, null, null],
    Bool: [true, null, false],
    Utf8: text,
    LargeUtf8: text,
    Utf8View: text,
    Binary: bytes,
    LargeBinary: bytes,
    BinaryView: bytes,
  };
  const dictionary = new arrow.Dictionary(new arrow.Utf8(), new arrow.Int16(), undefined, true);
  return Object.entries(values)
    .filter(([name]) => arrow[name])
    .map(([name, column]) => [name, arrow.vectorFromArray(column, new arrow[name]())])
    .concat([["Dictionary", arrow.vectorFromArray(text, dictionary)]]);
}

// Each kind of nesting, around the array `child`.
function nestings(arrow, child) {
  const field = (name, { type }) => new arrow.Field(name, type, true);
  const make = (type, parts) => arrow.makeData({ type, length: ROWS, ...parts });
  const nullBitmap = Uint8Array.of(0b101);
  const valueOffsets = Int32Array.of(0, 2, 2, 3);
  const [keys] = arrow.vectorFromArray([..."xyz"], new arrow.Utf8()).data;
  const fields = [new arrow.Field("key", keys.type), field("value", child)];
  const children = [keys, child];
  const entries = make(new arrow.Struct(fields), { children });
  const typeIds = Int8Array.of(5, 3, 5);
  const item = field("item", child);
  return Object.entries({
    List: make(new arrow.List(item), { child, valueOffsets, nullBitmap }),
    FixedSizeList: make(new arrow.FixedSizeList(1, item), { child, nullBitmap }),
    Struct: make(entries.type, { children, nullBitmap }),
    Map: make(new arrow.Map_(field("entries", entries), true), { child: entries, valueOffsets }),
    SparseUnion: make(new arrow.SparseUnion([3, 5], fields), { children, typeIds }),
    DenseUnion: make(new arrow.DenseUnion([3, 5], fields), {
      children,
      typeIds,
      valueOffsets: Int32Array.of(0, 0, 2),
    }),
    ...(arrow.LargeList && {
      LargeList: make(new arrow.LargeList(item), {
        child,
        valueOffsets: BigInt64Array.from(valueOffsets, BigInt),
        nullBitmap,
      }),
    }),
  });
}

/** The columns by name: each flat type, and each kind of nesting around those and around itself. */
export function columnsOfEveryType(arrow) {
  const columns = Object.fromEntries([...fixedColumns(arrow), ...builtColumns(arrow)]);
  for (const inner of [...Object.keys(columns), "Struct of Dictionary", "List of Utf8"]) {
    for (const [outer, data] of nestings(arrow, columns[inner].data[0])) {
      columns[`${outer} of ${inner}`] = arrow.makeVector(data);
    }
  }
  return columns;
}
