// The module to run, from a source or as it is, and the kernel in it.

import { didYouMean } from "../../common/nearest.ts";
import { decodeText } from "../../common/text.ts";
import { compile, renderDiagnostic, type CompileOptions, type KernelReflection } from "../../core/index.ts";
import { usage } from "../command-line.ts";
import { Failure, printError, readBytes, readIfPresent, readText, wantsColour } from "../io.ts";
import { loadSpec } from "../layers.ts";
import { isModule, kernelsOf, type Kernel } from "./module-kernels.ts";
import { signatureOf } from "./slots.ts";

export interface Program {
  readonly module: Uint32Array;
  readonly kernels: readonly Kernel[];
}

export interface Compilation {
  readonly options: CompileOptions;
  readonly specs: readonly string[];
  readonly tables: readonly string[];
}

/** Nothing if the source has errors, which have been shown. */
export function loadProgram(path: string, { options, specs, tables }: Compilation): Program | undefined {
  const bytes = readBytes(path);
  if (isModule(bytes) || /\.spv$/i.test(path)) {
    if (!isModule(bytes) || bytes.length % 4 !== 0) throw new Failure(`'${path}' is not a SPIR-V module`);
    if (Object.keys(options).length > 0) throw usage(`'${path}' is already compiled, so it takes no compile options`);
    const module = new Uint32Array(Uint8Array.from(bytes).buffer);
    return { module, kernels: kernelsOf(path, module) };
  }
  if (options.stopAfter) throw usage("-E and -fsyntax-only leave nothing to run");
  const [fileName, source] = path === "-" ? ["<stdin>", decodeText(bytes)] : [path, readText(path)];
  const result = compile(loadSpec(specs, tables), source, { ...options, fileName, readFile: readIfPresent });
  for (const diagnostic of result.diagnostics) printError(renderDiagnostic(diagnostic, wantsColour()));
  const { module } = result;
  if (!module) return undefined;
  const sizes = new Map(kernelsOf(path, module).map(({ name, groupSize }) => [name, groupSize]));
  const reflected = result.reflection()?.kernels ?? [];
  return { module, kernels: reflected.map((kernel) => ({ ...kernel, groupSize: sizes.get(kernel.name) })) };
}

export const listKernels = (kernels: readonly KernelReflection[]): string =>
  kernels.map((kernel, i) => `  ${i + 1}. ${signatureOf(kernel)}`).join("\n");

/** By its name, by its number in the list, or by a name inside its mangled one. */
export function findKernel(path: string, kernels: readonly Kernel[], wanted: string): Kernel {
  if (kernels.length === 0) throw new Failure(`'${path}' has no kernels`);
  const exact = kernels.filter(({ name, sourceName }, i) => [name, sourceName, String(i + 1)].includes(wanted));
  const isMangled = ({ name }: Kernel): boolean => name.startsWith("_Z") && name.includes(`${wanted.length}${wanted}`);
  const own = kernels.filter(({ sourceName }) => sourceName.split("<")[0].split("::").at(-1) === wanted);
  const found = [exact, own, kernels.filter(isMangled)].find(({ length }) => length > 0) ?? [];
  if (found.length === 1) return found[0];
  const hint =
    didYouMean(
      wanted,
      kernels.map(({ sourceName }) => sourceName),
    ) || ".";
  const fault =
    found.length > 1 ? `several kernels called '${wanted}'; give one's number.` : `no kernel '${wanted}'${hint}`;
  throw new Failure(`'${path}' has ${fault} Its kernels are:\n${listKernels(kernels)}`);
}
