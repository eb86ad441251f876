// Constants that the host may replace before it builds a module. Each is one instruction, however often it is named.

import { Decoration, Op } from "../../generated/opcodes.ts";
import type { Location } from "../base/sources.ts";
import { quoted } from "../ir/spell.ts";
import type { Type } from "../ir/types.ts";
import type { Id } from "../spirv/module.ts";
import type { ModuleLowering } from "./module.ts";

/** A scalar's instruction, before it is known whether it gets a SpecId. */
export interface Specialisable {
  readonly opcode: Op;
  readonly type: Type;
  readonly words: readonly number[];
}

export interface SpecialisationConstant extends Specialisable {
  readonly id: Id;
  readonly at: Location;
}

export const isSpecialisable = (opcode: Op): boolean =>
  opcode === Op.SpecConstant || opcode === Op.SpecConstantTrue || opcode === Op.SpecConstantFalse;

export class Specialisation {
  readonly bySpecId = new Map<number, SpecialisationConstant>();

  constructor(private readonly m: ModuleLowering) {}

  declare(specId: number, constant: Specialisable, at: Location): Id {
    const { module, types, program } = this.m;
    const { opcode, type, words } = constant;
    const earlier = this.bySpecId.get(specId);
    if (!earlier) {
      const id = module.global(opcode, types.value(type), words);
      module.decorate(id, [Decoration.SpecId, specId]);
      this.bySpecId.set(specId, { ...constant, id, at });
      return id;
    }
    const hasSameType = types.value(earlier.type) === types.value(type);
    if (hasSameType && earlier.opcode === opcode && earlier.words.join() === words.join()) return earlier.id;
    const difference = hasSameType ? "another default" : `the type ${quoted(earlier.type)}`;
    const message = `specialisation constant ${specId} already has ${difference}`;
    program.diagnostics.error("declaration", at, message, ["it is first used here", earlier.at]);
    return module.global(opcode, types.value(type), words);
  }
}
