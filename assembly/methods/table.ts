// What a recursion remembers: for each position of the game, a slot with one result for every row.
import { KNOWN, TABLE } from "../memory";
import { width } from "./group";

// Whole vectors, so that a store stays within its slot.
let slotSize: usize = 0;

/** Forgets the first `slots` slots. */
export function clearTable(slots: i32): void {
  slotSize = (width + 15) & ~15;
  // Not memory.fill, whose call costs more than a short row.
  for (let slot = 0; slot < slots; slot += 16) v128.store(slot, i8x16.splat(0), KNOWN);
}

/** The address of a slot's results. */
export function resultsOf(slot: i32): usize {
  return TABLE + <usize>slot * slotSize;
}

/** Whether a slot has been filled. */
export function isKnown(slot: i32): bool {
  return load<bool>(slot, KNOWN);
}

/** Marks a slot as filled. */
export function setKnown(slot: i32): void {
  store<bool>(slot, true, KNOWN);
}
