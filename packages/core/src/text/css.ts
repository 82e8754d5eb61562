/** Marks a style sheet, so that Prettier formats it and the build minifies it. Its values can only be names or selectors. */
export function css(parts: TemplateStringsArray, ...selectors: string[]): string {
  return String.raw({ raw: parts }, ...selectors);
}
