/** What systems, Excel and JATOS leave beside data. Nobody needs to be told of these. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|~\$|__MACOSX\/|(Thumbs\.db|desktop\.ini|metadata\.json)$)/.test(path);
}

/** By its name alone, so that it need not be read. */
export function isNeverData(name: string): boolean {
  return /\.(png|jpe?g|gif|svg|webp|mp[34]|wav|webm|pdf|docx?|odt|pptx?|psydat|rds|rdata|jzip)$/i.test(
    name,
  );
}
