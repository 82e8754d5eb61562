import { transformSync } from "esbuild";

/** Turns each `css` template into a plain, minified one. Lines keep their numbers, for the source map. */
export function minifyStyles(code) {
  return code.replace(/(?<=\s)css`([^`]*)`/g, (_, sheet) => {
    const parsable = sheet.replace(/\$\{(\w+)\}/g, "VALUE-$1-");
    const { code: rules, warnings } = transformSync(parsable, {
      loader: "css",
      charset: "utf8",
      minifyWhitespace: true,
    });
    if (warnings.length > 0)
      throw new Error(`${warnings[0].text}: ${warnings[0].location.lineText}`);
    const minified = rules.trim().replace(/VALUE-(\w+)-/g, "$${$1}");
    return `\`${minified}\`${sheet.replace(/.+/g, "")}`;
  });
}
