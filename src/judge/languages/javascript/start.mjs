// The copy of a module imports this, so it runs before the copy's first line. By then, the function
// that compile.cjs added at the copy's end has been hoisted.
import { isMainThread } from "node:worker_threads";
import * as solution from "../solution.js";

solution.wrapperStart(solution, isMainThread);
