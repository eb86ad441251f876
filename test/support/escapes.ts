/** Each tries to leave its place in generated code and set a global. */
export const ESCAPES = ['"', "'", "`", "\\`", "*/", "\n", "\u2028"]
  .map((quote) => `${quote}+(globalThis.escaped=1)+${quote}`)
  .concat("${globalThis.escaped=1}", "\\${globalThis.escaped=1}");
