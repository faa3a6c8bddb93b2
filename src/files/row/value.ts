// One cell of text as an integer.
import { excerpt } from "../../text/input-error";

const SAFE_INTEGER = /^-?\d{1,15}$/;
const NUMBER = /^(?<sign>[-+−]?)(?<whole>\d+)(?:\.(?<fraction>\d*))?(?:e(?<exponent>[-+]?\d+))?$/i;
// 1.000 is one in London and a thousand in Berlin.
const DOTTED_THOUSANDS = /^[-+−]?[1-9]\d{0,2}(?:\.000|(?:\.\d{3}){2,})$/;
const MARKED_DIGITS = /^[-+−]?\d[\d.]*[,'’_\s][\d.,'’_\s]*$/;
const WITH_EXPONENT = /^[-+−]?[\d.,]+e[-+−]?\d+$/i;
const FRACTION = /^[-+−]?\d*\.\d+$/;
const ELLIPSIS = /^(?:\.\.\.|…)$/;

/** An integer of any size: a number if that is safe. */
export type Integer = number | bigint;

/** A cell's integer. Undefined if it is anything else, or could be. */
export function readValue(cell: string): Integer | undefined {
  return DOTTED_THOUSANDS.test(cell) ? undefined : readNumber(cell);
}

/**
 * The integer that a number spells with all its digits, where a point can only be a decimal one.
 */
export function readNumber(text: string): Integer | undefined {
  if (SAFE_INTEGER.test(text)) return Number(text) + 0;
  const { sign, whole, fraction = "", exponent = "0" } = NUMBER.exec(text)?.groups ?? {};
  if (whole === undefined || Number(exponent) > fraction.length) return undefined;
  const digits = whole + fraction;
  const point = Math.max(whole.length + Number(exponent), 0);
  if (/[1-9]/.test(digits.slice(point))) return undefined;
  const integer = `${sign === "" || sign === "+" ? "" : "-"}0${digits.slice(0, point)}`;
  return Number.isSafeInteger(Number(integer)) ? Number(integer) + 0 : BigInt(integer);
}

/** Why `readValue` refused a cell. */
export function whyNotAValue(cell: string): string {
  const { fraction = "", exponent } = NUMBER.exec(cell)?.groups ?? {};
  const spellsFraction = Number(exponent) <= fraction.length;
  const quoted = excerpt(cell);
  if (WITH_EXPONENT.test(cell) && !spellsFraction) {
    return `${quoted} has an exponent, so it may have been rounded already. Export it with all its digits.`;
  }
  if (DOTTED_THOUSANDS.test(cell) || MARKED_DIGITS.test(cell)) return groupedDigits(cell);
  if (spellsFraction || FRACTION.test(cell)) {
    return `${quoted} is a fraction. Scale all the values and round them: for two decimal places, round(x * 100).`;
  }
  if (ELLIPSIS.test(cell)) {
    return `${quoted} stands for values that were left out. Export the whole list.`;
  }
  return `${quoted} is not a number.`;
}

/** The complaint about text that may be one number or several. */
export function groupedDigits(text: string): string {
  return `${excerpt(text)} looks like grouped digits or a decimal comma. Write plain integers.`;
}
