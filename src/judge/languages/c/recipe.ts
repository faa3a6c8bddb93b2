import { type Language, noSuchFunction } from "../language";
import { findDefinition } from "../source-text";
import { findTool } from "../toolchain";
import { cFamily } from "../c-family";

/** C, whose function takes the values and their count. */
export const c: Language = cFamily({
  id: "c",
  extensions: [".c"],
  copy: "solution.c",
  wrapper: "wrapper.c",
  standards: ["gnu11"],
  compiler: () => findTool(["gcc", "cc", "clang"], "CC"),
  callee(job) {
    const definition = findDefinition(job.code, job.functions, (name) => `\\b${name}\\s*\\(`);
    if (definition === undefined) throw noSuchFunction(job);
    return definition.name;
  },
});
