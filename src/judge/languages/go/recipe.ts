import { notInstalled } from "../../refusal";
import type { Job, Language } from "../language";
import { C_NON_CODE, findDefinition, lengthPlace } from "../source-text";
import { checkMade, complaintsOf, findTool, launch, refusalFor } from "../toolchain";
import wrapper from "./wrapper.go?raw";

const SITE_IMPORTS =
  `bytes cmp container/heap container/list fmt maps math math/big math/bits math/rand
  slices sort strconv strings`.split(/\s+/);

// The packages of the library gods, which LeetCode imports too.
const GODS_PACKAGES = `arraylist singlylinkedlist doublylinkedlist arraystack linkedliststack
  arrayqueue linkedlistqueue priorityqueue hashmap hashset linkedhashmap linkedhashset
  treemap treeset redblacktree avltree btree binaryheap`.split(/\s+/);

// Nothing is fetched, and no module or workspace around the folder counts.
const ENV = {
  GOPROXY: "off",
  GOTOOLCHAIN: "local",
  GOWORK: "off",
  GOENV: "off",
  GO111MODULE: "on",
  CGO_ENABLED: "0",
};

/** Go. The compiler says which names are undefined, and those that the site has are supplied. */
export const go: Language = {
  id: "go",
  extensions: [".go"],
  copy: "solution.go",
  nonCode: C_NON_CODE,
  missingPackage:
    /no required module provides package ([^\s:;]+)|package (\S+) is not in (?:GOROOT|std)/,
  otherVersions: [
    [
      /cannot range over .*\b(?:type int\d*|int constant)\)|undefined: clear$|requires go1\.\d+/m,
      "a newer Go",
    ],
  ],

  async build(job) {
    const { workspace } = job;
    const isFunction = job.kind === "function";
    const served = isFunction ? wrapper + callee(job) : "package main\n";
    const command = [...findTool(["go"]), "build", "-gcflags=-e", "-o", "solution", this.copy];
    const build = (imports: string[], builtIns: string[]): Promise<string | undefined> => {
      const supplied = served + builtIns.map(builtIn).join("");
      workspace.write({ [this.copy]: adapted(job, imports), "wrapper.go": supplied });
      return complaintsOf(workspace, launch(workspace, [...command, "wrapper.go"], ENV));
    };

    let complaints = await build([], []);
    const lacks = (name: string): boolean =>
      new RegExp(`undefined: ${name.split("/").at(-1)}$`, "m").test(complaints ?? "");
    const imports = isFunction ? SITE_IMPORTS.filter(lacks) : [];
    const builtIns = ["min", "max"].filter(lacks);
    if (imports.length + builtIns.length > 0) complaints = await build(imports, builtIns);
    if (GODS_PACKAGES.some(lacks)) throw notInstalled("gods", complaints ?? "");
    if (complaints !== undefined) throw refusalFor(complaints, this.copy);
    checkMade(workspace, "solution");
    return launch(workspace, ["./solution"]);
  },
};

// Go has min and max only since 1.21.
function builtIn(name: string): string {
  return `
func ${name}[T ~int | ~int32 | ~int64 | ~uint | ~uint64 | ~float64](best T, others ...T) T {
	for _, other := range others {
		if other ${name === "min" ? "<" : ">"} best {
			best = other
		}
	}
	return best
}`;
}

function callee(job: Job): string {
  const { name, match } = findDefinition(
    job,
    (name) => `\\bfunc\\s*(?:\\([^()]*?(\\w+)\\s*\\)\\s*)?\\b${name}\\s*\\(`,
  );
  const target = match[1] === undefined ? name : `new(${match[1]}).${name}`;
  return `
var wrapperLengthAt = ${lengthPlace(job)}
func wrapperCallee() interface{} { return ${target} }
`;
}

// Makes it part of package main, beside a wrapper that has the only main.
// Every line keeps its number.
function adapted({ text, code, kind }: Job, imports: readonly string[]): string {
  const main = kind === "function" ? /\bfunc\s+main\b/.exec(code) : null;
  let source = text;
  if (main !== null) {
    // Go allows a function with the blank name, and never calls it.
    const end = main.index + main[0].length;
    source = `${text.slice(0, end - "main".length)}_${text.slice(end)}`;
  }

  const head = ["package main", ...imports.map((path) => `import "${path}"`)].join(";");
  const clause = /\bpackage[ \t]+[^\s;]+/.exec(code);
  if (clause === null) return `${head};${source}`;
  return source.slice(0, clause.index) + head + source.slice(clause.index + clause[0].length);
}
