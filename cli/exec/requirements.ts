// What `clspec requires` would say of each of an application's programs, added up.

import { isAbsolute, join } from "node:path";
import type { KernelReport } from "../../audit/requires/report.ts";
import { findRequirements } from "../../audit/requires/requires.ts";
import { parseCompileFlags, profileOptions, type Profile, type Spec } from "../../core/index.ts";
import { plural } from "../command-line.ts";
import { readIfPresent, readText } from "../io.ts";

const EXAMPLES = 3;

const named = (needs: readonly { readonly name: string }[]): string[] => needs.map(({ name }) => name);

const KINDS: Readonly<Record<string, (kernel: KernelReport) => string[]>> = {
  "OpenCL C": ({ opencl_c }) => [opencl_c.version],
  "SPIR-V": ({ spirv }) => [spirv.version],
  feature: ({ features }) => named(features),
  extension: ({ extensions, spirv_extensions }) => named([...extensions, ...spirv_extensions]),
  capability: ({ capabilities }) => named(capabilities),
};

export class Requirements {
  private readonly kernels: KernelReport[] = [];
  private unexamined = 0;

  constructor(private readonly spec: Spec) {}

  /** The source keeps the device's extensions, so that it takes the branches that it took in the build. */
  add(folder: string, fileName: string, flags: readonly string[], profile: Profile): void {
    const options = parseCompileFlags(flags);
    const { extensions } = profileOptions([profile], this.spec, options);
    const readFile = (path: string): string | undefined => readIfPresent(isAbsolute(path) ? path : `${folder}/${path}`);
    const given = { ...options, extensions, fileName, readFile };
    const found = findRequirements(this.spec, readText(join(folder, fileName)), given);
    if ("report" in found) this.kernels.push(...found.report.kernels);
    else this.unexamined++;
  }

  /** A line for each need, with the kernels that have it. */
  text(): string {
    const rows = Object.entries(KINDS).flatMap(([kind, needsOf]) =>
      [...new Set(this.kernels.flatMap(needsOf))].sort().map((need) => {
        const names = [...new Set(named(this.kernels.filter((kernel) => needsOf(kernel).includes(need))))];
        const more = names.length > EXAMPLES ? ` and ${names.length - EXAMPLES} more` : "";
        return [kind, need, names.slice(0, EXAMPLES).join(", ") + more];
      }),
    );
    const width = Math.max(...rows.map(([, need]) => need.length));
    const lines = rows.map(([kind, need, names]) => `  ${kind.padEnd(10)}  ${need.padEnd(width)}  ${names}\n`);
    if (this.unexamined > 0) lines.push(`  This leaves out ${plural(this.unexamined, "program")}.\n`);
    return lines.length > 0 ? `clspec: the kernels require\n${lines.join("")}` : "";
  }
}
