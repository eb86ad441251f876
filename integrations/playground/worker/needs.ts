// What a kernel requires of a device, as rows.

import { listing, requirements, type Cause, type KernelReport, type Options, type Report } from "clspec";
import type { Need, NeedsOf, Output, Remark } from "../protocol.ts";

/** Nothing if no options make the kernel compile. */
export function needsOf(kernel: string, options: Options): Output | undefined {
  const found = requirements(kernel, options);
  if ("errors" in found) return undefined;
  if ("dialect" in found) return declaredNeeds(kernel, options);
  const { kernels, language } = found.report;
  const subjects = kernels.map((one) => rowsOf(one, language));
  const notes = language?.driver_extension
    ? [`To build the source itself, a driver needs ${language.driver_extension}.`]
    : [];
  if (subjects.length > 0) return { kind: "needs", subjects, notes };
  return { kind: "nothing", notes: ["The source has no kernel and exports no function."] };
}

function rowsOf(kernel: KernelReport, dialect: Report["language"]): NeedsOf {
  const rows = (label: string, needs: KernelReport["features"]): Need[] =>
    needs.map(({ name, alternatives = [], causes }) => ({
      label,
      value: [name, ...alternatives].join(" or "),
      causes: causes.map(remarkOf),
    }));
  const { opencl_c: language, spirv } = kernel;
  const needs = [
    ...rows(dialect ? "Standard" : "OpenCL C", [
      { name: dialect?.standards[language.version] ?? language.version, causes: language.causes },
    ]),
    ...rows("SPIR-V", [{ name: spirv.version, causes: spirv.causes }]),
    ...rows("Feature", kernel.features),
    ...rows("Extension", kernel.extensions),
    ...rows("Target feature", kernel.target_features),
    ...rows("SPIR-V extension", kernel.spirv_extensions),
    ...rows("Capability", kernel.capabilities),
  ];
  return { subject: `${kernel.kind} ${kernel.name}`, needs };
}

function remarkOf({ file, line = 1, column = 1, source, message, through }: Cause): Remark {
  return {
    message: (source || message) + (through ? ` (through ${through.join(" > ")})` : ""),
    at: file === undefined ? undefined : { file, line, column },
  };
}

const DECLARATIONS = [
  ["SPIR-V", /^; Version: (.*)/],
  ["SPIR-V extension", /^ *OpExtension "(.*)"/],
  ["Capability", /^ *OpCapability (.*)/],
] as const;

function declaredNeeds(kernel: string, options: Options): Output | undefined {
  const lines = listing(kernel, options);
  if (!lines) return undefined;
  const needs = DECLARATIONS.flatMap(([label, pattern]) =>
    lines.flatMap(({ text }) => pattern.exec(text)?.[1] ?? []).map((value) => ({ label, value, causes: [] })),
  );
  const note = "This is what the module declares. Needs are traced to their lines only in OpenCL's languages.";
  return { kind: "needs", subjects: [{ subject: "the module", needs }], notes: [note] };
}
