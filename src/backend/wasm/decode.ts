// Modules ship inside the code as hex, which keeps bytes aligned with characters and so gzips a quarter
// smaller than base64. Its digits are the commonest letters of minified code, to share their short codes.
const DIGITS = "etnroislaucfdhpg";

/** The bytes of a module that scripts/build-kernels.js wrote. */
export function decode(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length / 2);
  for (let k = 0; k < bytes.length; k++) {
    bytes[k] = 16 * DIGITS.indexOf(text[2 * k]) + DIGITS.indexOf(text[2 * k + 1]);
  }
  return bytes;
}
