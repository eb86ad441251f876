// `export clang`: entries for clang's OpenCLBuiltins.td, and the lines that its other files need for them.

import { ADDRESS_SPACES } from "../../../common/terms.ts";
import { renderTemplate } from "../../emit/text.ts";
import { addedRulesOf } from "../../model/catalog.ts";
import { isOperator } from "../../model/extensions.ts";
import type { Resolved } from "../../model/model.ts";
import type { Selection } from "../../reference/selection.ts";
import type { Place } from "../../source.ts";
import type { Exported, ExportFormat, ExportRequest, Files, Omission } from "../format.ts";
import {
  commentedOut,
  constructsIn,
  contentsOf,
  firstLine,
  omissionComments,
  omitting,
  prefixOf,
  readVocabulary,
} from "../tablegen.ts";
import { baseHeaderLines, extensionLines, opaqueTypeLines } from "./companions.ts";
import { Conditions } from "./conditions.ts";
import { Entries } from "./entries.ts";
import { GenericTypes } from "./generic-types.ts";
import { ClangTypes, spaceDef } from "./types.ts";
import type { Vocabulary } from "./vocabulary.ts";

const BUILTINS_FILE = "OpenCLBuiltins.td";

export const CLANG_FORMAT: ExportFormat = {
  summary: "entries for clang's OpenCLBuiltins.td, with the lines for its other files",
  settings: ["standalone"],
  text(request) {
    const { content, leftOut } = partsOf(request);
    const parts = [...content].map(([file, text]) =>
      file === BUILTINS_FILE ? text : text && `\n${commentedOut(`For ${file}:\n\n${text}`)}`,
    );
    return { content: firstLine("clang", contentsOf(request.selection)) + parts.join(""), leftOut };
  },
  folder(request) {
    const { content, leftOut } = partsOf(request);
    const head = firstLine("clang", contentsOf(request.selection));
    return { content: new Map([...content].map(([file, text]) => [file, head + text])), leftOut };
  },
};

/** By the name of the file in clang that each is for. */
function partsOf({ root, selection, standalone = false }: ExportRequest): Exported<Files> {
  const vocabulary = readVocabulary<Vocabulary>(root, "clang");
  const prefix = prefixOf(selection);
  const conditions = new Conditions(selection.model, vocabulary, !standalone);
  const types = new ClangTypes(selection.model, vocabulary, prefix, standalone);
  const generics = new GenericTypes(vocabulary, prefix);
  const entries = new Entries(conditions, types, generics, prefix);

  const blocks = entries.of(selection.callables);
  const leftOut = [...entries.leftOut, ...beyondTables(selection, types, conditions)];
  const table = [
    standalone ? `\n${classesOf(root, vocabulary)}\n` : "",
    renderTemplate(root, "clang/builtins.td", {
      definitions: [entries, types, generics].map(({ definitions }) => [...definitions]),
      blocks,
    }),
    omissionComments("Left out", leftOut),
  ];
  const textOf = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");
  const content = new Map([
    [BUILTINS_FILE, table.join("")],
    ["OpenCLExtensions.def", textOf(extensionLines(selection, conditions, vocabulary))],
    ["OpenCLExtensionTypes.def", textOf(opaqueTypeLines(selection, types))],
    ["opencl-c-base.h", textOf(baseHeaderLines(selection, conditions))],
  ]);
  return { content, leftOut };
}

const classesOf = (root: string, vocabulary: Vocabulary): string =>
  renderTemplate(root, "clang/classes.td", {
    ...vocabulary,
    versions: vocabulary.versions.filter(({ def }) => /^\w+$/.test(def)),
    spaces: ADDRESS_SPACES.map((name) => ({ name, def: spaceDef(name) })),
  });

function beyondTables(selection: Selection, types: ClangTypes, conditions: Conditions): Omission[] {
  const { model } = selection;
  const isOwn = ({ place }: { place: Place }): boolean => selection.files.includes(place.file);
  const operators = addedRulesOf(model).filter(({ builtin, overload }) => isOwn(builtin) && isOperator(overload.name));
  const ofNoExtension = selection.files.filter(({ document }) => !document.extension && !document.dialect);
  const keysOf = <Row>(rows: Resolved<Row>, files = selection.files): string[] => [...selection.of(rows, files).keys()];
  return [
    omitting(
      keysOf(model.features).filter((name) => conditions.versionsWith(name).length === 0),
      "no version of OpenCL C that clang has declares it",
    ),
    omitting(
      keysOf(model.types).filter((name) => types.refusalOf(name) !== undefined),
      "these types need C++ in clang",
    ),
    omitting(
      [model.constants, model.macros].flatMap((rows) => keysOf<unknown>(rows, ofNoExtension)),
      "only the constants and macros of OpenCL extensions are written",
    ),
    omitting(keysOf(model.addressSpaces), "an address space needs C++ in clang"),
    omitting(keysOf(model.buildOptions), "a build option needs an entry in Options.td"),
    omitting(
      [model.targets, model.targetFeatures, model.processors].flatMap((rows) => keysOf<unknown>(rows)),
      "targets, their features and their processors need C++ in clang",
    ),
    omitting(keysOf(model.attributes), "an attribute needs an entry in Attr.td, and C++ in Sema and CodeGen"),
    omitting(keysOf(model.pragmas), "a pragma needs a handler in C++"),
    omitting(
      operators.map(({ overload }) => overload.name),
      "rules for operators need C++ in Sema and CodeGen",
    ),
    omitting(constructsIn(selection), "these constructs need C++ in the parser, Sema and CodeGen"),
    omitting(selection.dialects, "clang's table is for OpenCL C"),
  ].flat();
}
