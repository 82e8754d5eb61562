import path from "node:path";

import ts from "typescript";

/**
 * The compiler drops the doc comment of a property that was spread into an object. This puts it back,
 * so that an editor can say what each option means.
 */
const keepSpreadDocs = (checker) => (context) => (file) => {
  function visit(node) {
    if (!ts.isVariableDeclaration(node) || !node.type || !ts.isTypeLiteralNode(node.type))
      return ts.visitEachChild(node, visit, context);
    const type = checker.getTypeAtLocation(ts.getOriginalNode(node));
    for (const member of node.type.members) {
      const property = type.getProperty(member.name?.text ?? "");
      const prose = ts.displayPartsToString(property?.getDocumentationComment(checker));
      if (!prose) continue;
      ts.setEmitFlags(member, ts.EmitFlags.NoLeadingComments);
      ts.addSyntheticLeadingComment(
        member,
        ts.SyntaxKind.MultiLineCommentTrivia,
        `* ${prose} `,
        true,
      );
    }
    return node;
  }
  return ts.visitNode(file, visit);
};

const outDir = ".cache/types";

/**
 * One run declares all that the entries import, which is far quicker than a run for each. Gives the
 * function from a source file to its declarations.
 */
export function declareTypes(entries) {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
    ts.sys,
    process.cwd(),
  );
  const program = ts.createProgram(entries, {
    ...options,
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true,
    types: [],
    rootDir: ".",
    outDir,
  });
  const afterDeclarations = [keepSpreadDocs(program.getTypeChecker())];
  const { diagnostics } = program.emit(undefined, undefined, undefined, true, {
    afterDeclarations,
  });
  if (diagnostics.length)
    throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n"));
  return (source) => path.resolve(outDir, source.replace(/\.ts$/, ".d.ts"));
}
