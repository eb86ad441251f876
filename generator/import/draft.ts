// What the importers that draft a spec file share.

import { Document, isCollection, isMap, isScalar, visit } from "yaml";
import { escapeToAscii } from "../../common/text-rows.ts";
import type { SpecDocument } from "../documents.ts";

export interface Origin {
  /** The name of the file that is imported. */
  readonly source: string;
  /** The path of the schema, for an editor. */
  readonly schema: string;
}

export interface Draft {
  readonly text: string;
  /** What the source has and the draft lacks. */
  readonly leftOut: readonly string[];
}

export const unlessEmpty = <Entries extends object>(entries: Entries): Entries | undefined =>
  Object.keys(entries).length > 0 ? entries : undefined;

const ON_ONE_LINE: unknown[] = ["for", "uses", "extensions"];

/** The file opens with what was left out, so that its reader knows too. */
export function renderDraft(spec: SpecDocument, { schema }: Origin, leftOut: readonly string[]): Draft {
  const document = new Document(spec, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isCollection(value)) return;
      const isItem = isMap(value) && ["opcode", "value"].some((name) => value.has(name));
      if (isItem || ON_ONE_LINE.includes(key.value) || (key.value === "instructions" && !isMap(value)))
        value.flow = true;
    },
  });
  const comments = [
    `yaml-language-server: $schema=${schema}`,
    ...leftOut.map((what) => `Left out: ${escapeToAscii(what)}.`),
  ];
  const yaml = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return { text: comments.map((line) => `# ${line}\n`).join("") + yaml, leftOut };
}
