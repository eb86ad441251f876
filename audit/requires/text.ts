// The report as templates/requires.txt.hbs takes it: rows, with their columns aligned.

import type { Cause, Fit, KernelReport, Need, Report } from "./report.ts";

const MAX_CAUSES = 3;
const MAX_SOURCE = 72;

type Row = readonly [label: string, value: string, causes: readonly Cause[]];

export function textView({ file, kernels, device, language }: Report): object {
  const devices = device?.names.join(" and ");
  const verdict = ({ fits, reasons }: Fit): object => {
    const distinct = reasons.filter((one, i) => reasons.findIndex(({ message }) => message === one.message) === i);
    return { fits, devices, reasons: distinct.map((one) => ({ place: placeText(one), message: one.message })) };
  };
  const isExplained = kernels.some((kernel) => kernel.device?.fits === false);
  return {
    file,
    kernels: kernels.map((kernel) => ({
      ...kernel,
      rows: aligned(rowsOf(kernel, language)),
      device: kernel.device && { ...verdict(kernel.device), without: kernel.device.without.join(", ") },
    })),
    driver: language?.driver_extension && {
      extension: language.driver_extension,
      without: language.devices_without?.join(" and "),
    },
    rest: device && !device.fits && !isExplained && verdict(device),
  };
}

function rowsOf(kernel: KernelReport, dialect: Report["language"]): Row[] {
  const named = (version: string): string => dialect?.standards[version] ?? version;
  const { opencl_c: language, compiled_as: compiledAs, spirv } = kernel;
  const rows = (label: string, needs: readonly Need[]): Row[] =>
    needs.map(({ name, alternatives = [], causes }) => [label, [name, ...alternatives].join("\nor "), causes]);
  const universal = kernel.capabilities.filter(({ causes }) => causes.length === 0).map(({ name }) => name);
  return [
    [
      dialect ? "standard" : "OpenCL C",
      named(language.version) + (compiledAs === language.version ? "" : `, compiled as ${named(compiledAs)}`),
      language.causes,
    ],
    ["SPIR-V", spirv.version, spirv.causes],
    ...rows("feature", kernel.features),
    ...rows("extension", kernel.extensions),
    ...rows("target feature", kernel.target_features),
    ...rows("SPIR-V extension", kernel.spirv_extensions),
    ["capability", universal.join(", "), []],
    ...rows(
      "capability",
      kernel.capabilities.filter(({ name }) => !universal.includes(name)),
    ),
  ];
}

function aligned(rows: readonly Row[]): string[] {
  const lines = rows.flatMap(([label, value, causes]) => {
    const values = value.split("\n");
    const shown = causes.slice(0, MAX_CAUSES).map(causeText);
    if (causes.length > MAX_CAUSES) shown.push(`and ${causes.length - MAX_CAUSES} more`);
    const height = Math.max(values.length, shown.length);
    return Array.from({ length: height }, (_, i) => [i === 0 ? label : "", values[i] ?? "", shown[i] ?? ""]);
  });
  const widths = [0, 1].map((column) => Math.max(...lines.map((cells) => cells[column].length)));
  return lines.map((cells) =>
    cells
      .map((cell, i) => cell.padEnd(widths[i] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

const placeText = ({ file, line, column }: Cause): string => (file === undefined ? "" : `${file}:${line}:${column}: `);

function causeText(cause: Cause): string {
  const { source = "", message, through } = cause;
  const printable = source.replace(/[\s\p{Cc}]+/gu, " ");
  const code = printable.length > MAX_SOURCE ? `${printable.slice(0, MAX_SOURCE - 3)}...` : printable;
  return `${placeText(cause)}${code || message}${through ? `  (through ${through.join(" > ")})` : ""}`;
}
