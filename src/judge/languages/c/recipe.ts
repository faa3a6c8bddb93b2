import { cFamily } from "../c-family";
import type { Language } from "../language";
import { findDefinition, parameterLists } from "../source-text";
import { findTool } from "../toolchain";
import wrapper from "./wrapper.c?raw";

/** C, whose function takes the values and their count. */
export const c: Language = cFamily({
  id: "c",
  extensions: [".c"],
  copy: "solution.c",
  files: { "wrapper.c": wrapper },
  // C23 has bool and nullptr with no header, which its early compilers lack. Older code may define its own.
  standards: [["-std=gnu11"], ["-std=gnu2x", "-include", "stdbool.h", "-Dnullptr=((void*)0)"]],
  wrongStandard: /error: .*'(?:bool|true|false|nullptr|constexpr)'|error: .*\[' token/,
  otherVersions: [[/error: .*'(?:constexpr|_BitInt|typeof_unqual)'/, "C23"]],
  siteChecks: ["-fsanitize=address"],
  compiler: () => findTool(["gcc", "cc", "clang"], "CC"),
  macros(job) {
    const row = parameterLists(job)[0]?.find((parameter) => /[*[]/.test(parameter)) ?? "";
    return {
      CALLEE: findDefinition(job, (name) => `\\b${name}\\s*\\(`).name,
      VALUE: /\b(?:long long|long|int64_t)\b/.exec(row)?.[0] ?? "int",
      UTHASH: Number(job.code.includes("UT_hash_handle") && !job.text.includes("uthash.h")),
    };
  },
});
