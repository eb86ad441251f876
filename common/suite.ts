// The generated test cases of one spec file: what the generator writes and the harness runs.

import type { Side, Verdict } from "./dialects.ts";
import type { Effects } from "./effects.ts";
import type { AttributeRow, AttributeSubject } from "./tables.ts";

export interface Suite {
  readonly spec: string;
  readonly extension?: string;
  /** The language of the probes and examples, if not OpenCL C. */
  readonly dialect?: string;
  readonly groups: readonly OverloadGroup[];
  readonly examples: readonly ExampleCase[];
  /** The file's own example. */
  readonly program?: ProgramCase;
  readonly constants?: readonly ConstantCase[];
  /** The attributes and pragmas of OpenCL C. */
  readonly marks?: readonly MarkCase[];
  readonly types?: readonly TypeCase[];
  readonly calls?: readonly CallCase[];
  readonly attributes?: readonly AttributeCase[];
}

/** A complete program, with flags that compile it. */
export interface Sample {
  readonly code: string;
  readonly flags: string;
  /** A SPIR-V extension that its module must declare. */
  readonly declares?: string;
}

export interface ProgramCase extends Sample, Pick<ExampleCase, "line" | "prints" | "skip_on"> {}

/** A program that uses a type in each way that its kind allows. */
export interface TypeCase extends Sample {
  readonly type: string;
}

/** A call with a constant at the edge of what its parameter takes, or just past it. */
export interface ConstantCase extends Setup {
  readonly call: string;
  /** What the error must mention. Absent if the call must compile. */
  readonly refusal?: string;
}

/** An attribute or a pragma, to be tried on each of its subjects. */
export interface MarkCase {
  /** With sample arguments. */
  readonly written: string;
  readonly subjects: readonly AttributeSubject[];
  /** What the module must then have, each as `Kind.Name`. */
  readonly emits: readonly string[];
  /** Absent for one that never has an effect. */
  readonly accept?: Setup;
  readonly refuse: readonly MarkRefusal[];
}

export interface MarkRefusal extends Refusal {
  /** A warning says that it is ignored, and the program compiles. */
  readonly warns?: boolean;
}

/** One cell of a dialect's call matrix. */
export interface CallCase {
  readonly caller: Side;
  readonly callee: Side | "launch";
  readonly verdict: Verdict;
}

export interface AttributeCase extends Pick<AttributeRow, "subjects" | "arguments" | "effect"> {
  readonly name: string;
  readonly flags: string;
}

export interface Setup {
  readonly flags: string;
  readonly targetFeatures: readonly string[];
  readonly pragmas?: readonly string[];
}

export interface Refusal extends Setup {
  /** The error must mention one of these. */
  readonly reasons: readonly string[];
}

/** Overloads that are accepted and refused under the same flags. */
export interface OverloadGroup {
  /** Absent for builtins that are declared only. */
  readonly accept?: Setup;
  readonly refuse: readonly Refusal[];
  /** Signatures separated by "; ", with the instructions that each must lower to separated by spaces. */
  readonly calls: readonly { readonly emits: string; readonly effects?: Effects; readonly overloads: string }[];
}

export interface ExampleCase {
  /** Absent in a file of generated tests, where every edit of the spec file would change it. */
  readonly line?: number;
  /** Statements, then a condition that must hold in every lane of every work-item. */
  readonly code: string;
  /** One command line for each lowering rule that the example can reach. */
  readonly flags: readonly string[];
  readonly global?: readonly number[];
  readonly local?: readonly number[];
  readonly offset?: readonly number[];
  readonly image?: ExampleImage;
  readonly pipe?: { readonly type: string; readonly capacity: number };
  /** Code that runs in a kernel of its own, before or after `code`, on the same memory. */
  readonly before?: string;
  readonly after?: string;
  readonly prints?: string;
  /** For the kernel, as they stand inside __attribute__((…)). */
  readonly attributes?: string;
  /** By a word of a runtime's name: why that runtime cannot be trusted with the example. */
  readonly skip_on?: Readonly<Record<string, string>>;
}

export interface ExampleImage {
  readonly type: string;
  readonly order?: string;
  readonly data_type?: string;
  readonly size: readonly number[];
  readonly pixels?: readonly number[];
}

/** An example's statements, and its condition, which is what follows the last of them. */
export function splitExample(code: string): [statements: string, condition: string] {
  const masked = code.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|\/\/.*|\/\*[^]*?\*\//g, (text) =>
    " ".repeat(text.length),
  );
  let [depth, start] = [0, 0];
  for (const { 0: character, index } of masked.matchAll(/[(){};]/g)) {
    if ("({".includes(character)) depth++;
    else if (")}".includes(character)) depth--;
    if (depth === 0 && ";}".includes(character)) start = index + 1;
  }
  return [code.slice(0, start), code.slice(start)];
}
