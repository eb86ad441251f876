// Colouring. The colours themselves are variables of style.css.

import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const QUALIFIER = /^(__)?(kernel|global|local|constant|private|generic|restrict|(read|write)_(only|write))$|^__\w+__$/;
const NUMERIC_TYPE = /^(u?(char|short|int|long)|half|float|double)\d*$/;

/** C++ with the words of kernels. It does for the other languages with braces as well. */
const code = StreamLanguage.define({
  ...cpp,
  token(stream, state) {
    const style = cpp.token(stream, state);
    if (style !== "variable" && style !== "def") return style;
    if (QUALIFIER.test(stream.current())) return "keyword";
    if (NUMERIC_TYPE.test(stream.current())) return "type";
    return stream.peek() === "(" ? "variableName.function" : null;
  },
});

const ASSEMBLY_TOKENS = [
  [/^;.*/, "comment"],
  [/^"(\\.|[^"])*"/, "string"],
  [/^%\w+/, null],
  [/^Op\w+/, "keyword"],
  [/^[-!]?\d[\w.+-]*/, "number"],
  [/^\w+/, "typeName"],
] as const;

const assembly = StreamLanguage.define({
  token(stream) {
    const found = ASSEMBLY_TOKENS.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  },
});

const specSyntax = yaml();

export function syntaxOf(fileName: string): Extension {
  if (fileName.endsWith(".yaml")) return specSyntax;
  if (fileName.endsWith(".spvasm")) return assembly;
  return /\.(md|py)$/.test(fileName) ? [] : code;
}

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, color: "var(--comment)" },
    { tag: [tags.keyword, tags.meta], color: "var(--keyword)" },
    { tag: [tags.propertyName, tags.function(tags.variableName)], color: "var(--name)" },
    { tag: tags.typeName, color: "var(--type)" },
    { tag: tags.string, color: "var(--string)" },
    { tag: [tags.number, tags.atom, tags.labelName], color: "var(--number)" },
    { tag: [tags.separator, tags.bracket], color: "var(--muted)" },
  ]),
);
