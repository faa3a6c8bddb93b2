import { cFamily, headerOf } from "../c-family";
import type { Language } from "../language";
import { findDefinition } from "../source-text";
import { findTool } from "../toolchain";
import wrapper from "./wrapper.cpp?raw";

// The last class or namespace that is named before a brace.
const SCOPE = /^.*\b(class|struct|namespace)\s+(\w+(?:::\w+)*)[^()]*$/s;
const NEWER_NAME =
  "'(?:to|zip|enumerate|pairwise|adjacent|slide|chunk|fold_left|contains|print|println|format|mdspan|flat_map|flat_set)'";
/** The standard headers. They make a bits/stdc++.h for compilers that lack one. */
export const CPP_HEADERS = `algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono
  cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio
  cstdlib cstring ctime deque exception forward_list fstream functional
  initializer_list iomanip iostream iterator limits list map memory mutex numbers
  numeric optional queue random ranges regex set span sstream stack stdexcept string
  string_view thread tuple type_traits unordered_map unordered_set utility valarray
  variant vector`;
// What the sites' gcc lets pass, and clang with libc++ does not. As flags, gcc would remark on them.
// Older libraries also include stdint.h with nearly any header.
const LIKE_GCC = `
#ifdef __clang__
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
#endif
#include <stdint.h>
`;
// A site's function may be private.
const LENIENT = ["-fno-access-control", "-include", "wrapper.h"];

/** C++. It has no reflection, so the function's class is read from the text. */
export const cpp: Language = cFamily({
  id: "cpp",
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  copy: "solution.cpp",
  files: { "wrapper.cpp": wrapper, "bits/stdc++.h": headerOf(CPP_HEADERS), "wrapper.h": LIKE_GCC },
  // Newer standards add names, such as size and data, that clash with the globals of older code.
  standards: [["-std=gnu++2b"], ["-std=gnu++17"], ["-std=gnu++14"]],
  // What an older one may cure: an unknown flag, such a clash, a removed function.
  wrongStandard: /unrecognized|invalid value|ambiguous|redeclared|'(?:gets|random_shuffle)'/,
  otherVersions: [
    [/expected identifier before 'this'|explicit object parameter|'println' was not/, "C++23"],
    [new RegExp(`${NEWER_NAME} is not a member of 'std|${NEWER_NAME} in namespace 'std`), "C++23"],
    [
      /variable-sized object may not|type specifier is required|error: .*'__(?:gcd|lg)'|is_signed</,
      "GNU C++",
    ],
  ],
  siteChecks: ["-fsanitize=address,undefined", "-Werror=return-type"],
  compiler: () => [...findTool(["g++", "c++", "clang++"], "CXX"), ...LENIENT],

  macros(job) {
    // Parameters, which a constructor mostly lacks, and then a body.
    const { name, match, scopes } = findDefinition(
      job,
      (name) => `(?:\\b(\\w+)\\s*::\\s*|\\b)${name}\\s*(\\([^;{})][^;{}]*\\))[\\s\\w>-]*\\{`,
    );
    const [, owner, parameters] = match;
    const named = scopes.map((scope) => SCOPE.exec(scope)).filter((found) => found !== null);
    const path = [...named.map((found) => found[2]), ...(owner === undefined ? [] : [owner])];
    const isMethod = owner !== undefined || (named.length > 0 && named.at(-1)?.[1] !== "namespace");
    const callee = isMethod
      ? `std::make_unique< ::${path.join("::")}>()->${name}`
      : `::${[...path, name].join("::")}`;

    // InterviewBit declares the class, and a solution only defines its method.
    const isUndeclared =
      owner === "Solution" &&
      !/\b(?:class|struct)\s+Solution\b|#\s*include\s*"(?!bits)/.test(job.text);
    const method = `int ${name}${parameters.replace(/\s+/g, " ")};`;
    return { CALLEE: callee, CLASS: isUndeclared ? `struct Solution { ${method} };` : "" };
  },
});
