import { Char } from "../../assembly/files/char";

export { Char };

/** Whether a byte is a digit. */
export const isDigit = (byte: number): boolean => byte >= Char.Zero && byte <= Char.Nine;

/** Whether a byte is, or starts, a line break. */
export const isBreak = (byte: number): boolean => byte === Char.LineFeed || byte === Char.Return;
