// Arrow joins, iterates and writes only objects of its own classes. A table may come from another
// copy of it, as DuckDB-Wasm's do. These give it this copy's classes, over the same buffers.
import * as arrow from "apache-arrow";
import { Data, DataType, Field, Vector } from "apache-arrow";
import { invalidColumn } from "./input";

/** The field in this copy's classes. */
export function ownField({ name, type, nullable, metadata }: Field): Field {
  return new Field(name, ownType(type), nullable, new Map(metadata));
}

function ownType(type: DataType): DataType {
  return (type as unknown) instanceof DataType ? type : rebuilt(type);
}

function rebuilt(type: DataType): DataType {
  const children = type.children?.map(ownField);
  if (DataType.isNull(type)) return new arrow.Null();
  if (DataType.isBool(type)) return new arrow.Bool();
  if (DataType.isInt(type)) return new arrow.Int(type.isSigned, type.bitWidth);
  if (DataType.isFloat(type)) return new arrow.Float(type.precision);
  if (DataType.isDecimal(type)) return new arrow.Decimal(type.scale, type.precision, type.bitWidth);
  if (DataType.isUtf8(type)) return new arrow.Utf8();
  if (DataType.isLargeUtf8(type)) return new arrow.LargeUtf8();
  if (DataType.isBinary(type)) return new arrow.Binary();
  if (DataType.isLargeBinary(type)) return new arrow.LargeBinary();
  if (DataType.isFixedSizeBinary(type)) return new arrow.FixedSizeBinary(type.byteWidth);
  if (DataType.isDate(type)) return new arrow.Date_(type.unit);
  if (DataType.isTime(type)) return new arrow.Time(type.unit, type.bitWidth);
  if (DataType.isTimestamp(type)) return new arrow.Timestamp(type.unit, type.timezone);
  if (DataType.isInterval(type)) return new arrow.Interval(type.unit);
  if (DataType.isDuration(type)) return new arrow.Duration(type.unit);
  if (DataType.isList(type)) return new arrow.List(children[0]);
  if (DataType.isFixedSizeList(type)) return new arrow.FixedSizeList(type.listSize, children[0]);
  if (DataType.isStruct(type)) return new arrow.Struct(children);
  if (DataType.isMap(type)) return new arrow.Map_(children[0], type.keysSorted);
  if (DataType.isUnion(type)) return new arrow.Union(type.mode, type.typeIds, children);
  if (DataType.isDictionary(type)) {
    const indices = ownType(type.indices) as typeof type.indices;
    return new arrow.Dictionary(ownType(type.dictionary), indices, type.id, type.isOrdered);
  }
  const cause = `The table comes from another copy of apache-arrow, and has the type ${type}`;
  throw invalidColumn(`${cause}. Make that the only copy, or use solveColumn.`);
}

// Arrow tells by identity that two batches have one dictionary.
const dictionaries = new WeakMap<Vector, Vector>();

/** The array in this copy's classes, given its type in them. */
export function ownData(data: Data, type: DataType): Data {
  if ((data as unknown) instanceof Data) return data;
  const children = data.children.map((child, k) => ownData(child, type.children[k].type));
  const dictionary = DataType.isDictionary(type)
    ? ownDictionary(data.dictionary!, type)
    : undefined;
  const { offset, length, nullCount, buffers } = data;
  return new Data(type, offset, length, nullCount, buffers, children, dictionary);
}

function ownDictionary(words: Vector, type: arrow.Dictionary): Vector {
  if (!dictionaries.has(words)) {
    dictionaries.set(words, new Vector(words.data.map((chunk) => ownData(chunk, type.dictionary))));
  }
  return dictionaries.get(words)!;
}
