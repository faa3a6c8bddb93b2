// Arrow joins, iterates and writes only objects of its own classes. A table may come from another
// copy of it, as DuckDB-Wasm's do. These give it this copy's classes, over the same buffers.
import * as arrow from "apache-arrow";
import { Data, DataType, Field, RecordBatch, type Schema, type Struct, Vector } from "apache-arrow";
import { invalidColumn, LARGE_LIST } from "./input";

// The classes that version 17 lacks, by their types' ids. To name one in the code would fail a
// bundler's build on that version.
const NEWER_CLASSES: Record<number, string | undefined> = {
  [LARGE_LIST]: "LargeList",
  23: "BinaryView",
  24: "Utf8View",
};

// Arrow tells by identity that dictionaries are the same, or that one goes on from another.
// So each part of one is made only once.
const twins = new WeakMap<object, unknown>();

function twinOf<T extends object>(theirs: T, make: () => T): T {
  if (!twins.has(theirs)) twins.set(theirs, make());
  return twins.get(theirs) as T;
}

// Not `instanceof`, which version 21 makes true across copies for most of its classes.
function isOwn(type: DataType): boolean {
  return Object.prototype.isPrototypeOf.call(DataType.prototype, type);
}

/** The field in this copy's classes. */
export function ownField({ name, type, nullable, metadata }: Field): Field {
  return new Field(name, ownType(type), nullable, new Map(metadata));
}

function ownType(type: DataType): DataType {
  return isOwn(type) ? type : twinOf(type, () => rebuilt(type));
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
  const Newer = Reflect.get(arrow, NEWER_CLASSES[type.typeId] ?? "");
  if (Newer === undefined) throw unknownType(type);
  return new Newer(children?.[0]);
}

/** The array in this copy's classes, given its type in them. */
export function ownData(data: Data, type: DataType): Data {
  if (isOwn(data.type)) return data;
  const children = data.children.map((child, k) => ownData(child, type.children[k].type));
  const dictionary = DataType.isDictionary(type)
    ? ownDictionary(data.dictionary!, type.dictionary)
    : undefined;
  const { offset, length, nullCount, buffers, variadicBuffers } = data;
  const own = new Data(
    type,
    offset,
    length,
    nullCount,
    buffers,
    children,
    dictionary,
    variadicBuffers,
  );
  // Version 17 takes an interval of months, days and nanoseconds for three words, and it has four.
  if (own.stride < data.stride) throw unknownType(data.type);
  if (own.stride > data.stride && own.values.length < own.stride * length) throw badlyCut(type);
  return own;
}

function ownDictionary(words: Vector, type: DataType): Vector {
  const ownChunk = (chunk: Data): Data => twinOf(chunk, () => ownData(chunk, type));
  return twinOf(words, () => new Vector(words.data.map(ownChunk)));
}

/** A record batch of this copy, with the metadata of the batch that it stands for. */
export function ownBatch(schema: Schema, data: Data<Struct>, theirs?: RecordBatch): RecordBatch {
  if (!theirs?.metadata?.size) return new RecordBatch(schema, data);
  if (!("metadata" in RecordBatch.prototype)) throw tooOld("the metadata of its record batches");
  return new RecordBatch(schema, data, new Map(theirs.metadata));
}

const unknownType = (type: DataType): Error => tooOld(`its type ${type}`);

function tooOld(what: string): Error {
  const cause = `The table comes from another copy of apache-arrow, and the installed one cannot hold ${what}`;
  return invalidColumn(`${cause}. Upgrade the installed one, or use solveColumn.`);
}

function badlyCut(type: DataType): Error {
  const cause = `The table comes from an older copy of apache-arrow, which cuts ${type} at the wrong places`;
  return invalidColumn(`${cause}. Solve the whole table and slice the result, or use solveColumn.`);
}
