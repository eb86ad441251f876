// What another compiler says that it has. No flag for extensions is common to all compilers, so a trial sets none. It
// compiles a program that has a kernel for each extension macro that is defined, and reads the kernels' names.

import { DEFAULT_VERSION, inlineGates, type Configuration } from "../../common/configuration.ts";
import type { FeatureRequest } from "../../common/features.ts";
import { allOf, leavesOf, type Gate } from "../../common/gate.ts";
import { numericNamed } from "../../common/terms.ts";
import { configurationOf, groupBy, type Callable } from "../../generator/model/catalog.ts";
import type { Model } from "../../generator/model/model.ts";
import { Unusable } from "../unusable.ts";
import type { Fault, OtherCompiler, Unit } from "./command.ts";
import { addressBitsOf, kernelsOf } from "./module.ts";

/** A language version that the compiler takes. */
export interface Claim {
  readonly version: number;
  /** With the extensions and features that it defines there. */
  readonly claimed: Configuration;
  /** With all that the spec has there. */
  readonly complete: Configuration;
}

/** From the default version up, and then the older ones. */
export function claimsOf(model: Model, compiler: OtherCompiler): Claim[] {
  const names = [...model.features.keys()];
  const questions = names.map((name) => `#ifdef ${name}\nkernel void has_${name}(void) {}\n#endif\n`);
  const source = `kernel void works(void) {}\n${questions.join("")}`;
  const versions = model.versions.toSorted((a, b) => Number(a < DEFAULT_VERSION) - Number(b < DEFAULT_VERSION));
  const attempts = compiler.compile(versions.map((version) => ({ version, source })));

  const claims = versions.flatMap((version, index) => {
    const module = attempts[index];
    if (!(module instanceof Uint32Array)) return [];
    const [kernels, bits] = [new Set(kernelsOf(module)), addressBitsOf(module)];
    const defined = names.filter((name) => kernels.has(`has_${name}`)).map((name): FeatureRequest => [name, true]);
    return {
      version,
      claimed: configurationOf(model, version, [["all", false], ...defined], bits),
      complete: configurationOf(model, version, [["all", true]], bits),
    };
  });
  if (claims.length > 0) return claims;
  throw new Unusable(`the command cannot compile an empty kernel: ${(attempts[0] as Fault).detail}`);
}

/** Gives a source the pragmas for the extensions behind its types and builtins, which some compilers insist on. */
export class Pragmas {
  private readonly byName: ReadonlyMap<string, readonly Callable[]>;
  private readonly known = new Map<string, readonly string[]>();

  constructor(
    private readonly model: Model,
    callables: readonly Callable[],
  ) {
    this.byName = groupBy(callables, ({ overload }) => overload.name);
  }

  unit({ version, claimed }: Claim, text: string, buildOptions?: readonly string[]): Unit {
    const extensions = new Set([...new Set(text.match(/\w+/g))].flatMap((word) => this.extensionsBehind(word)));
    const pragmas = [...extensions].flatMap((name) =>
      claimed.has(name) ? `#pragma OPENCL EXTENSION ${name} : enable\n` : [],
    );
    return { version, buildOptions, source: `${pragmas.join("")}#line 1\n${text}` };
  }

  private extensionsBehind(word: string): readonly string[] {
    const { types, gates, scope } = this.model;
    let extensions = this.known.get(word);
    if (extensions) return extensions;
    const type = types.get(numericNamed(word)?.element ?? word)?.row;
    const forms = new Set(this.byName.get(word)?.map(({ form }) => form));
    const needed: (Gate | undefined)[] = [type?.gate, type?.kind === "numeric" ? type.valueGate : undefined];
    const leaves = [...needed, ...[...forms].map(({ row }) => row.gate)].flatMap((gate) =>
      leavesOf(inlineGates(allOf(gate), gates)),
    );
    extensions = leaves.filter(
      (leaf): leaf is string => typeof leaf === "string" && scope.atoms.find(leaf)?.entry.kind === "extension",
    );
    this.known.set(word, extensions);
    return extensions;
  }
}
