// What each top-level statement of a file does with the file's names, for src/judge/loading.ts.
const { analyze, parse } = require("./parsers.cjs");

/** The statements after any directives, each with the place at which it starts. */
function outline(code, format) {
  const tree = parse(code, { ecmaVersion: "latest", sourceType: format, ranges: true });
  const { scopes } = analyze(tree, { ecmaVersion: 2022, sourceType: "module" });
  const top = scopes[1];
  const references = scopes
    .flatMap((scope) => scope.references)
    .filter(({ resolved }) => resolved === null || resolved.scope === top);
  const declared = top.variables.flatMap(({ identifiers }) => identifiers);

  const statements = tree.body.filter(({ directive }) => directive === undefined);
  return statements.map(({ start, end, type, declaration }) => {
    const isWithin = (node) => node.start >= start && node.end <= end;
    const own = references.filter(({ identifier }) => isWithin(identifier));
    const writes = own.filter((reference) => reference.isWrite());
    const namesOf = (some) => some.map(({ identifier }) => identifier.name);
    const properties = (pattern) => code.slice(start, end).match(pattern) ?? [];
    return {
      start,
      isHoisted: /^(?:Function|Import)Declaration/.test(declaration?.type ?? type),
      sets: [
        ...declared.filter(isWithin).map(({ name }) => name),
        ...namesOf(writes.filter(({ from }) => from.variableScope === top)),
        ...properties(/\.[\w$]+(?=\s*[?|]*=[^=>])/g),
      ],
      uses: [...namesOf(own), ...properties(/\.[\w$]+|\beval\(/g)],
      variables: namesOf(writes.filter(({ writeExpr }) => !/Function|Class/.test(writeExpr?.type))),
    };
  });
}

module.exports = { outline };
