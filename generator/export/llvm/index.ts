// `export llvm`: entries for the TableGen files of LLVM's SPIR-V back end.

import type { SpirvModel } from "../../../generated/schemas/model.ts";
import { renderTemplate } from "../../emit/text.ts";
import { addedRulesOf } from "../../model/catalog.ts";
import type { Selection } from "../../reference/selection.ts";
import type { ExportFormat, ExportRequest, Files, Omission } from "../format.ts";
import { exportModel } from "../model/index.ts";
import {
  constructsIn,
  contentsOf,
  firstLine,
  omissionComments,
  omitting,
  omittingPart,
  prefixOf,
  readVocabulary,
} from "../tablegen.ts";
import { additionsIn } from "./additions.ts";
import { builtinEntries, typeEntries, type BuiltinEntry } from "./builtins.ts";
import { instructionEntry } from "./instructions.ts";
import { Operands } from "./operands.ts";
import { kindIn, type Vocabulary } from "./vocabulary.ts";

interface Parts {
  /** What stands in for the back end's own files, for llvm-tblgen to read the others alone. */
  readonly prelude: string;
  /** By the name of the back end's file that each goes at the end of. */
  readonly files: Files;
  readonly leftOut: readonly Omission[];
}

export const LLVM_FORMAT: ExportFormat = {
  summary: "entries for the TableGen files of LLVM's SPIR-V back end",
  settings: ["standalone"],
  // One document is for three files, so it cannot be appended to any, and always stands alone.
  text(request) {
    const { prelude, files, leftOut } = partsOf(request);
    const sections = [...files].map(([file, text]) => text && `\n//===--- For ${file} ---===//\n${text}`);
    return { content: headOf(request) + prelude + sections.join(""), leftOut };
  },
  folder(request) {
    const { prelude, files, leftOut } = partsOf(request);
    const includes = [...files.keys()].map((file) => `include "${file}"\n`).join("");
    const all = request.standalone ? [...files, ["SPIRV.td", `${prelude}\n${includes}`]] : [...files];
    return { content: new Map(all.map(([file, text]) => [file, headOf(request) + text])), leftOut };
  },
};

const headOf = ({ selection }: ExportRequest): string => firstLine("llvm", contentsOf(selection));

function partsOf({ root, selection }: ExportRequest): Parts {
  const { grammar } = selection.model.scope;
  const vocabulary = readVocabulary<Vocabulary>(root, "llvm");
  const { spirv } = exportModel(selection);
  const added = additionsIn(spirv, selection);
  const instructionsIn = (instructions: SpirvModel["instructions"]): string =>
    renderTemplate(root, "llvm/instructions.td", {
      instructions: instructions.filter(({ set }) => !set).map((one) => instructionEntry(grammar, vocabulary, one)),
    });

  const operands = new Operands(grammar, vocabulary);
  const operandText = renderTemplate(root, "llvm/operands.td", operands.entriesOf(added));
  const [builtins, builtinsLeftOut] = builtinEntries(selection, vocabulary);
  const [types, typesLeftOut] = typeEntries(selection);
  const ofKind = (kind: BuiltinEntry["kind"]): BuiltinEntry[] => builtins.filter((one) => one.kind === kind);
  const builtinText = renderTemplate(root, "llvm/builtins.td", {
    set: vocabulary.builtinSet.def,
    group: `${prefixOf(selection)}Builtins`,
    natives: ofKind("native"),
    extended: ofKind("extended"),
    variables: ofKind("variable").map(({ name, target }) => ({ name, target: operands.refer("BuiltIn", target) })),
    types,
  });

  const sections: [file: string, text: string, leftOut: Omission[]][] = [
    ["SPIRVSymbolicOperands.td", operandText, [...operands.leftOut, ...leftOutOfOperands(added)]],
    ["SPIRVInstrInfo.td", instructionsIn(added.instructions), leftOutOfInstructions(added, vocabulary)],
    ["SPIRVBuiltins.td", builtinText, [...builtinsLeftOut, ...typesLeftOut, ...beyondTables(selection)]],
  ];
  const core = spirv.instructions.filter((one) => !added.instructions.includes(one));
  const own = renderTemplate(root, "llvm/expected.td", { records: operands.expected() });
  return {
    prelude: `\n${classesOf(root, vocabulary)}${own}${instructionsIn(core)}`,
    files: new Map(sections.map(([file, text, leftOut]) => [file, text + omissionComments("Left out", leftOut)])),
    leftOut: sections.flatMap(([, , leftOut]) => leftOut),
  };
}

const classesOf = (root: string, vocabulary: Vocabulary): string =>
  renderTemplate(root, "llvm/classes.td", {
    ...vocabulary,
    kinds: Object.entries(vocabulary.kinds).map(([name, { takes }]) => ({
      ...kindIn(vocabulary, name),
      takes: Object.fromEntries(takes.map((key) => [key, true])),
    })),
  });

const leftOutOfOperands = ({ extensions }: SpirvModel): Omission[] =>
  omittingPart(
    extensions.map(({ name }) => name),
    "their names for --spirv-ext, which go in SPIRVCommandLine.cpp",
  );

function leftOutOfInstructions({ instructions }: SpirvModel, { builtinSet }: Vocabulary): Omission[] {
  const demanding = instructions.filter((one) => !one.set && one.capabilities.length + one.extensions.length > 0);
  const sets = instructions.flatMap(({ set }) => (set === undefined || set === builtinSet.name ? [] : set));
  return [
    ...omittingPart(
      demanding.map(({ name }) => name),
      "what they require, which SPIRVModuleAnalysis.cpp must ask for",
    ),
    ...omitting(new Set(sets), "an extended instruction set needs C++"),
  ];
}

function beyondTables(selection: Selection): Omission[] {
  const { model, files } = selection;
  const marks = [...selection.of(model.attributes), ...selection.of(model.pragmas)].filter(([, { row }]) => row.marks);
  const rules = addedRulesOf(model).filter(({ builtin }) => files.includes(builtin.place.file));
  return [
    omitting(
      marks.map(([name]) => name),
      "the front end must pass on what an attribute or a pragma emits",
    ),
    omitting(new Set(rules.map(({ overload }) => overload.name)), "added rules need C++ in the instruction selector"),
    omitting(selection.of(model.addressSpaces).keys(), "an address space needs C++ in SPIRVUtils.cpp"),
    omitting(constructsIn(selection), "these constructs need C++"),
    omitting(selection.dialects, "the back end's table of builtins is for OpenCL C"),
  ].flat();
}
