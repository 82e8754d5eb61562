/** A name from code as a form's label: `blank_duration` is "Blank duration". */
export const inWords = (name: string): string =>
  name.replaceAll("_", " ").replace(/^.(?=.)/, (first) => first.toUpperCase());
