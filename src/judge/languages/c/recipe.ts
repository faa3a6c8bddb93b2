import { Refusal } from "../../refusal";
import { cFamily, headerOf } from "../c-family";
import { CPP_HEADERS } from "../cpp/recipe";
import type { Language } from "../language";
import { findDefinition, parameterLists } from "../source-text";
import { findTool } from "../toolchain";
import wrapper from "./wrapper.c?raw";

const HEADERS =
  "assert ctype float inttypes limits math stdbool stddef stdint stdio stdlib string time";
// The sites' compilers only warn of these, and newer ones refuse them.
const OLD_C =
  "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types return-type";
const LENIENT = OLD_C.split(" ").map((warning) => `-Wno-error=${warning}`);

const CPP = new RegExp(
  [
    `#\\s*include\\s*<(?:bits/stdc\\+\\+\\.h|${CPP_HEADERS.replace(/\s+/g, "|")})>`,
    /\busing\s+namespace\b|\bstd::|\bclass\s+\w+\s*\{|\bvector<|\bpublic\s*:/.source,
  ].join("|"),
);

/** C, whose function takes the values and their count. */
export const c: Language = cFamily({
  id: "c",
  extensions: [".c"],
  copy: "solution.c",
  files: { "wrapper.c": wrapper, "wrapper.h": headerOf(HEADERS.replace(/\w+/g, "$&.h")) },
  // C23 has bool and nullptr with no header, which its early compilers lack.
  // Older code may define its own.
  standards: [["-std=gnu11"], ["-std=gnu2x", "-include", "stdbool.h", "-Dnullptr=((void*)0)"]],
  wrongStandard: /error: .*'(?:bool|true|false|nullptr|constexpr)'|error: .*\[' token/,
  otherVersions: [[/error: .*'(?:constexpr|_BitInt|typeof_unqual)'/, "C23"]],
  siteChecks: ["-fsanitize=address"],
  siteMacros: { MAX: "(a,b)=((a)>(b)?(a):(b))", MIN: "(a,b)=((a)<(b)?(a):(b))" },
  compiler: () => [...findTool(["gcc", "cc", "clang"], "CC"), ...LENIENT],
  refusalOf({ code }) {
    if (!CPP.test(code)) return undefined;
    return new Refusal("not-run", "It is C++, in a file named .c. Name it .cpp instead.");
  },
  macros(job) {
    const row = parameterLists(job)[0]?.find((parameter) => /[*[]/.test(parameter)) ?? "";
    return {
      CALLEE: findDefinition(job, (name) => `\\b${name}\\s*\\(`).name,
      VALUE: /\b(?:long long|long|int64_t)\b/.exec(row)?.[0] ?? "int",
      UTHASH: Number(job.code.includes("UT_hash_handle") && !job.text.includes("uthash.h")),
    };
  },
});
