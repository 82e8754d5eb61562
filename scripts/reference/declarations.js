// Reads a table of options or columns from the source: its values by running it, its prose by the compiler.
import { createRequire } from "node:module";
import path from "node:path";

import { buildSync } from "esbuild";
import ts from "typescript";

const config = ts.parseJsonConfigFileContent(
  ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
  ts.sys,
  ".",
);
export const program = ts.createProgram(config.fileNames, config.options);
export const checker = program.getTypeChecker();

export function run(file) {
  const [{ text }] = buildSync({
    entryPoints: [file],
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
  }).outputFiles;
  const module = {};
  new Function("module", "require", text)(module, createRequire(import.meta.url));
  return module.exports;
}

const oneLine = (parts) => ts.displayPartsToString(parts).replace(/\s+/g, " ").trim();

/** The first object that is passed somewhere within an expression, as to `switchOr`. */
function objectIn(node) {
  if (ts.isIdentifier(node)) {
    const type = checker.getTypeAtLocation(node);
    return type.symbol?.flags & ts.SymbolFlags.ObjectLiteral ? type : undefined;
  }
  if (ts.isObjectLiteralExpression(node)) return checker.getTypeAtLocation(node);
  return ts.isCallExpression(node) ? node.arguments.map(objectIn).find(Boolean) : undefined;
}

export function tagOf(symbol, name) {
  const tag = symbol.getJsDocTags(checker).find((each) => each.name === name);
  return tag && oneLine(tag.text);
}

function entriesOf(type, values) {
  const entries = Object.entries(values).map(([name, value]) => {
    const symbol = type.getProperty(name);
    const prose = oneLine(symbol.getDocumentationComment(checker));
    const inner =
      value.entries && entriesOf(objectIn(symbol.valueDeclaration.initializer), value.entries);
    return [name, { ...value, prose, defaultInWords: tagOf(symbol, "default"), inner }];
  });
  return Object.fromEntries(entries);
}

/** The file that exports a constant of this name, among those whose path matches `where`. */
export function fileDeclaring(name, where) {
  const declaration = new RegExp(`^export const ${name}\\b`, "m");
  return program
    .getSourceFiles()
    .find(({ fileName, text }) => where.test(fileName) && declaration.test(text)).fileName;
}

const modules = new Map();

export function valueOf(file, ...names) {
  if (!modules.has(file)) modules.set(file, run(file));
  return names.reduce((outer, name) => outer[name], modules.get(file));
}

export function exportedType(file, first, ...rest) {
  const source = checker.getSymbolAtLocation(
    program.getSourceFile(path.resolve(file)) ?? program.getSourceFile(file),
  );
  const exported = checker.getTypeOfSymbol(
    checker.getExportsOfModule(source).find(({ name }) => name === first),
  );
  return rest.reduce((outer, name) => checker.getTypeOfSymbol(outer.getProperty(name)), exported);
}

/** `names` is an export of the file, and then any properties within it. */
export const declared = (file, ...names) =>
  entriesOf(exportedType(file, ...names), valueOf(file, ...names));
