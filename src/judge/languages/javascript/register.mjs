// Turns hooks.mjs on.
import * as module from "node:module";

if (!module.register) throw new Error("Not run: A module needs Node 20.6 or later.");
// Node 26 warns of this function, but its successor is missing before 22.15.
const { noDeprecation } = process;
process.noDeprecation = true;
module.register("./hooks.mjs", import.meta.url);
process.noDeprecation = noDeprecation;
