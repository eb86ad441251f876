// Every export format, by the name that `clspec export` and a project file give it.

import { exportHeader, leftOutOfHeader } from "../reference/c-header.ts";
import { exportPages, INDEX_PAGE } from "../reference/pages.ts";
import { CLANG_FORMAT } from "./clang/index.ts";
import type { Exported, ExportFormat, Files } from "./format.ts";
import { LIT_FORMAT } from "./lit/index.ts";
import { LLVM_FORMAT } from "./llvm/index.ts";
import { exportJson } from "./model/index.ts";
import { exportPortable } from "./portable/index.ts";
import { renderUserTemplate } from "./template/index.ts";

const whole = <Content>(content: Content): Exported<Content> => ({ content, leftOut: [] });

/** One document has no use for the index, whose links lead to files. */
const joined = (pages: Files): string =>
  [...pages].flatMap(([name, text]) => (name === INDEX_PAGE ? [] : text)).join("\n");

const FORMATS: Readonly<Record<string, ExportFormat>> = {
  header: {
    summary: "a C header of prototypes under their guards, for another compiler",
    text: ({ root, selection }) => ({ content: exportHeader(root, selection), leftOut: leftOutOfHeader(selection) }),
  },
  portable: {
    summary: "the portable bodies as plain OpenCL C, for a compiler that lacks their extensions",
    text: ({ root, selection, plainWriter }) => exportPortable(root, selection, plainWriter()),
  },
  docs: {
    summary: "reference pages in Markdown",
    takesDialects: true,
    text: ({ root, selection }) => whole(joined(exportPages(root, selection))),
    folder: ({ root, selection }) => whole(exportPages(root, selection)),
    index: INDEX_PAGE,
  },
  json: {
    summary: "the resolved model, as spec/schema/model.json describes it",
    takesDialects: true,
    text: ({ selection }) => whole(exportJson(selection)),
  },
  template: {
    summary: "your own Handlebars template, rendered over that model",
    settings: ["template", "partials"],
    takesDialects: true,
    text: (request) => whole(renderUserTemplate(request)),
  },
  clang: CLANG_FORMAT,
  llvm: LLVM_FORMAT,
  lit: LIT_FORMAT,
};

export const EXPORT_FORMATS: ReadonlyMap<string, ExportFormat> = new Map(Object.entries(FORMATS));
