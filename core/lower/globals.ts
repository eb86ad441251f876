// Variables that live as long as the module. Each is declared when something first reaches it.

import { Decoration, StorageClass } from "../../generated/opcodes.ts";
import { requestedAlignment } from "../ir/attributes.ts";
import { isExportedVariable } from "../ir/linkage.ts";
import type { Attribute, Variable } from "../ir/tree.ts";
import { alignmentOf, Qual, spaceOf, type Type } from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import type { Image } from "./constants.ts";
import type { ModuleLowering } from "./module.ts";
import { storageClassOf } from "./types.ts";

/** Its `type` is that of what it holds. */
interface Global extends Image {
  /** The variables that its initialiser points to. */
  readonly reaches: ReadonlySet<Variable>;
}

export const alignmentOfVariable = ({ type, quals, attributes }: Variable): number =>
  Math.max(alignmentOf(type, quals), requestedAlignment(attributes), ...attributes.flatMap(markedAlignments));

const markedAlignments = ({ row, args }: Attribute): number[] =>
  (row.marks ?? []).flatMap(({ kind, value, operands: [bytes] }) => {
    if (kind !== "Decoration" || value !== Decoration.Alignment) return [];
    return Number(typeof bytes === "object" && "argument" in bytes ? args[bytes.argument] : bytes);
  });

export class Globals {
  private readonly declared = new Map<Variable, Global | undefined>();
  private readonly inputs = new Map<number, Id>();

  constructor(private readonly m: ModuleLowering) {}

  of(variable: Variable): Global {
    if (variable.target) return this.of(variable.target);
    const known = this.declared.get(variable);
    if (known) return known;
    if (this.declared.has(variable)) {
      const message = `the initializer of '${variable.name}' leads back to its own address, which SPIR-V cannot express`;
      this.m.program.diagnostics.fatal("declaration", variable.at, message);
    }
    this.declared.set(variable, undefined);
    const global = this.declare(variable);
    this.declared.set(variable, global);
    return global;
  }

  builtIn(builtIn: number, type: Type): Id {
    const { module, types } = this.m;
    let id = this.inputs.get(builtIn);
    if (id === undefined) {
      id = module.variable(types.pointerToId(types.inMemory(type), StorageClass.Input), [StorageClass.Input]);
      module.decorate(id, [Decoration.BuiltIn, builtIn]);
      module.decorate(id, [Decoration.Constant]);
      this.inputs.set(builtIn, id);
    }
    return id;
  }

  private declare(variable: Variable): Global {
    const { module, types, constants } = this.m;
    const { name, quals, owner, isDefined, symbol } = variable;
    const reaches = new Set<Variable>();
    const image =
      isDefined && spaceOf(quals) !== Qual.Local
        ? constants.image(variable.initializer, variable.type, reaches)
        : undefined;
    const type = image?.type ?? types.inMemory(variable.type);
    const storage = storageClassOf(quals);
    const id = module.variable(types.pointerToId(type, storage), image ? [storage, image.id] : [storage]);

    const own = [[Decoration.Alignment, alignmentOfVariable(variable)]];
    if (spaceOf(quals) === Qual.Constant) own.push([Decoration.Constant]);
    for (const decoration of own) module.decorate(id, decoration);
    this.m.marks.decorateVariable(id, variable, spaceOf(quals), own);
    if (!isDefined || symbol || isExportedVariable(variable, this.m.isLibrary))
      this.m.link(id, symbol ?? variable.mangledName ?? name, isDefined, variable.attributes);
    else if (name) this.m.keepInside(id, `${owner?.name ?? "var"}.${name}`, variable.attributes);
    return { id, type, reaches };
  }
}
