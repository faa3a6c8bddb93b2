// Modules ship inside the code as text that keeps bytes aligned with characters, and so gzips far
// smaller than base64. A byte is one of the 86 digits "(" to "}", after "#" for 86 more or "$" for
// 172. Bytes count from 0xfd, so that this prefix of every vector instruction is a single digit.
// Digits count from "^" and wrap round, so that the commonest are letters, as in the code nearby.

/** The bytes of a module that scripts/build-kernels.js wrote. */
export function decode(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let size = 0;
  for (let k = 0; k < text.length; k++) {
    const more = text[k] < "(" ? 86 * (text.charCodeAt(k++) - 34) : 0;
    bytes[size++] = 0xfd + more + ((text.charCodeAt(k) - 94 + 86) % 86);
  }
  return bytes.slice(0, size);
}
