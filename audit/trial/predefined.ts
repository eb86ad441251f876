// Two ways to learn which macros a compiler defines, neither of which needs a flag of that compiler.

import { INPUT_NAME } from "../../harness/pool/pool.ts";
import type { Fault, Predefined, Unit } from "./candidate.ts";
import { addressBitsOf, kernelsOf } from "./module.ts";

export const EMPTY_KERNEL = "kernel void works(void) {}\n";

/** Compiles a kernel for each macro that is defined, and reads the kernels' names. */
export function predefinedByKernels(
  compile: (units: readonly Unit[]) => (Uint32Array | Fault)[],
  versions: readonly number[],
  macros: readonly string[],
): (Predefined | Fault)[] {
  const source =
    EMPTY_KERNEL + macros.map((name) => `#ifdef ${name}\nkernel void has_${name}(void) {}\n#endif\n`).join("");
  return compile(versions.map((version) => ({ version, source }))).map((module) => {
    if (!(module instanceof Uint32Array)) return module;
    const kernels = new Set(kernelsOf(module));
    return { macros: macros.filter((name) => kernels.has(`has_${name}`)), addressBits: addressBitsOf(module) };
  });
}

const NARROW_POINTERS = "typedef char wide_pointers[sizeof(size_t) == 8 ? 1 : -1];";

/**
 * Has an error on a line of its own for each macro that is defined. Compilers stop after so many errors, so those that
 * were reported are taken out, until the rest compiles.
 */
export function predefinedByErrors(
  check: (units: readonly Unit[]) => (Fault | undefined)[],
  versions: readonly number[],
  macros: readonly string[],
): (Predefined | Fault)[] {
  const questions = [...macros.map((name, index) => `#ifdef ${name}\n${onLine(index)}#error\n#endif\n`)];
  questions.push(`${onLine(macros.length)}${NARROW_POINTERS}\n`);
  const inquiries = versions.map((version): Inquiry => ({ version, affirmed: new Set() }));

  for (let open = inquiries; open.length > 0;) {
    const faults = check(
      open.map(({ version, affirmed }) => ({
        version,
        source: EMPTY_KERNEL + questions.filter((_, index) => !affirmed.has(index)).join(""),
      })),
    );
    open = open.filter((inquiry, i) => {
      const before = inquiry.affirmed.size;
      for (const line of faults[i]?.errors?.keys() ?? [])
        if (line >= FIRST_LINE) inquiry.affirmed.add(line - FIRST_LINE);
      inquiry.fault = faults[i];
      return inquiry.affirmed.size > before;
    });
  }
  return inquiries.map(
    ({ affirmed, fault }) =>
      fault ?? {
        macros: macros.filter((_, index) => affirmed.has(index)),
        addressBits: affirmed.has(macros.length) ? 32 : 64,
      },
  );
}

interface Inquiry {
  readonly version: number;
  /** The indices of the questions that have given an error. */
  readonly affirmed: Set<number>;
  fault?: Fault;
}

const FIRST_LINE = 1000;
const onLine = (index: number): string => `#line ${FIRST_LINE + index} "${INPUT_NAME}"\n`;
