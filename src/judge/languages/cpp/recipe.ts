import { type Language, noSuchFunction } from "../language";
import { findDefinition } from "../source-text";
import { findTool } from "../toolchain";
import { cFamily } from "../c-family";

// The last class or namespace that is named before a brace.
const SCOPE = /.*\b(class|struct|namespace)\s+([\w:]+)[^()]*$/s;

/** C++. It has no reflection, so the function's class is read from the text. */
export const cpp: Language = cFamily({
  id: "cpp",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  copy: "solution.cpp",
  wrapper: "wrapper.cpp",
  // Newer standards add names, such as size and data, that clash with the globals of older code.
  standards: ["gnu++2b", "gnu++17", "gnu++14"],
  otherVersion: [/expected identifier before 'this'|explicit object parameter/, "C++23"],
  compiler: () => [...findTool(["g++", "c++", "clang++"], "CXX"), "-fno-access-control"],

  callee(job) {
    // Parameters, which a constructor mostly lacks, and then a body.
    const patternOf = (name: string): string =>
      `(?:\\b(\\w+)::|\\b)${name}\\s*\\([^;{})][^;{}]*\\)[\\s\\w>-]*\\{`;
    const definition = findDefinition(job.code, job.functions, patternOf);
    if (definition === undefined) throw noSuchFunction(job);

    const { name, match, scopes } = definition;
    const named = scopes.map((scope) => SCOPE.exec(scope)).filter((found) => found !== null);
    const path = [...named.map((found) => found[2]), ...(match[1] === undefined ? [] : [match[1]])];
    const isMethod =
      match[1] !== undefined || (named.length > 0 && named.at(-1)?.[1] !== "namespace");
    return isMethod
      ? `std::make_unique< ::${path.join("::")}>()->${name}`
      : `::${[...path, name].join("::")}`;
  },
});
