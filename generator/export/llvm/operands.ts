// The entries of SPIRVSymbolicOperands.td: extensions, capabilities and other enumerants.

import type { EnumerantModel, SpirvModel } from "../../../generated/schemas/model.ts";
import { digestOf } from "../../host.ts";
import type { Grammar } from "../../model/grammar.ts";
import type { Omission } from "../format.ts";
import { CAPABILITY } from "../model/spirv-use.ts";
import { omittingPart } from "../tablegen.ts";
import { kindIn, type LlvmKind, type Vocabulary } from "./vocabulary.ts";

export interface OperandEntries {
  readonly extensions: readonly { readonly name: string; readonly number: number; readonly environment: string }[];
  readonly kinds: readonly {
    readonly def: string;
    readonly enumerants: readonly { readonly record: string; readonly arguments: string }[];
  }[];
}

/** Past the numbers that the back end has given out. */
const FIRST_FREE_NUMBER = 1000;

export class Operands {
  readonly leftOut: Omission[] = [];
  private readonly defined = new Set<string>();
  /** By record, its definition as one of the back end's own. */
  private readonly used = new Map<string, string>();

  constructor(
    private readonly grammar: Grammar,
    private readonly vocabulary: Vocabulary,
  ) {}

  entriesOf({ extensions, capabilities, operandKinds }: SpirvModel): OperandEntries {
    for (const { name } of extensions) this.defined.add(name);
    const kinds = [{ name: CAPABILITY, enumerants: this.impliedFirst(capabilities) }, ...operandKinds];
    return {
      extensions: extensions.map(({ name }) => ({ name, number: numberOf(name), environment: this.environment(name) })),
      kinds: kinds.flatMap(({ name, enumerants }) => {
        if (enumerants.length === 0) return [];
        const kind = kindIn(this.vocabulary, name);
        if (kind) return { def: kind.def, enumerants: enumerants.map((one) => this.entry(name, kind, one)) };
        this.leftOut.push({ name, reason: "the back end lacks these operand kinds, so their operands are numbers" });
        return [];
      }),
    };
  }

  /** The record of an enumerant that an entry uses. */
  refer(kind: string, alias: string): string {
    const { name = alias, entry } = this.grammar.findEnumerant(kind, alias) ?? {};
    const record = this.recordOf(kind, name);
    this.used.set(record, `${kind}<"${name}", ${entry?.value}>`);
    return record;
  }

  /** The records that the entries use, and leave to the back end to define. */
  expected(): { record: string; definition: string }[] {
    return [...this.used].flatMap(([record, definition]) => (this.defined.has(record) ? [] : { record, definition }));
  }

  private referToExtension(name: string): string {
    this.used.set(name, `Extension<${numberOf(name)}>`);
    return name;
  }

  /** Capabilities keep their names, and the other named records make way. */
  private recordOf(kindName: string, name: string): string {
    const { isNamed, prefix = "" } = this.vocabulary.kinds[kindName];
    const clashes = isNamed && kindName !== CAPABILITY && this.grammar.capabilities.find(prefix + name);
    return prefix + name + (clashes ? kindName : "");
  }

  private entry(
    kindName: string,
    { takes, isNamed }: LlvmKind,
    one: EnumerantModel,
  ): { record: string; arguments: string } {
    const written = {
      mnemonic: `"${one.name}"`,
      versions: `${versionWord(one.version)}, ${versionWord(one.lastVersion)}`,
      extensions: `[${one.extensions.slice(0, 1).map((name) => this.referToExtension(name))}]`,
      capabilities: `[${one.capabilities.map((name) => this.refer(CAPABILITY, name)).join(", ")}]`,
    };
    const name = [`${kindName}.${one.name}`];
    if (one.extensions.length > 1 && takes.includes("extensions"))
      this.leftOut.push(...omittingPart(name, "all but the first extension that brings them, since an entry has one"));
    const required = one.capabilities.length > 0 ? "capabilities" : "extensions";
    if (one[required].length > 0 && !takes.includes(required))
      this.leftOut.push(...omittingPart(name, "what they require, which SPIRVModuleAnalysis.cpp must ask for"));
    const record = this.recordOf(kindName, one.name);
    if (isNamed) this.defined.add(record);
    return { record, arguments: [one.value, ...takes.map((key) => written[key])].join(", ") };
  }

  private canonical(capabilities: readonly string[]): string[] {
    return capabilities.map((name) => this.grammar.capabilities.find(name)?.name ?? name);
  }

  /** TableGen wants a record defined before it is used. */
  private impliedFirst(capabilities: readonly EnumerantModel[]): EnumerantModel[] {
    const waiting = new Map(capabilities.map((one) => [one.name, one]));
    const take = (name: string): EnumerantModel[] => {
      const one = waiting.get(name);
      waiting.delete(name);
      return one ? [...this.canonical(one.capabilities).flatMap(take), one] : [];
    };
    return capabilities.flatMap(({ name }) => take(name));
  }

  /** An extension is for graphics if it brings capabilities, and a kernel can have none of them. */
  private environment(extension: string): string {
    const brought = [...this.grammar.capabilities].filter(({ entry }) => entry.extensions?.includes(extension));
    const isGraphics =
      brought.length > 0 && brought.every(({ name }) => this.grammar.needsOfCapability(name).gate === false);
    return isGraphics ? "EnvVulkan" : "EnvOpenCL";
  }
}

/** From the name alone, so that exports made apart can go into one back end. */
const numberOf = (extension: string): number =>
  FIRST_FREE_NUMBER + parseInt(digestOf("sha256", extension).slice(0, 6), 16);

/** As in a module's header; 0 sets no limit. */
function versionWord(version = "1.0"): string {
  const [major, minor] = version.split(".").map(Number);
  return version === "1.0" ? "0" : `0x${((major << 16) | (minor << 8)).toString(16)}`;
}
