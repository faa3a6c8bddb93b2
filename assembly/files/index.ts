// The quick path of `batch`, which src/files/quick-path.ts calls. It is a module of its own.
export * from "./memory";
export { find, readLines, readRow } from "./read";
export { copy, writeResults } from "./write";
