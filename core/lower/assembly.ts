// An asm statement is a call of its text, which returns the outputs: one as itself, and several as a struct.

import type { Roles } from "../../common/constructs.ts";
import { Op } from "../../generated/opcodes.ts";
import type { Assembly } from "../ir/tree.ts";
import { VOID } from "../ir/types.ts";
import { literal } from "../spirv/function-builder.ts";
import type { Id } from "../spirv/module.ts";
import { encodeString } from "../spirv/words.ts";
import { lowerPlace, lowerValue } from "./expressions.ts";
import type { FunctionLowering } from "./function.ts";
import { load, store } from "./places.ts";

export function lowerAssembly(f: FunctionLowering, assembly: Assembly): Id {
  const { outputs, inputs, hasSideEffects, at } = assembly;
  const { module, types, program } = f.m;
  const roles = program.environment.rolesOf("inline_assembly") as Roles<"inline_assembly">;
  const places = outputs.map(({ target }) => lowerPlace(f, target));
  const read = places.filter((_, i) => outputs[i].isRead);
  const args = [...inputs.map((input) => lowerValue(f, input)), ...read.map((place) => load(f, place))];

  module.requirements.at = at;
  const results = places.map(({ type }) => types.value(type));
  const result = results.length > 1 ? module.type(Op.TypeStruct, results) : (results.at(0) ?? types.value(VOID));
  const signature = module.type(Op.TypeFunction, [
    result,
    ...[...inputs, ...read].map(({ type }) => types.value(type)),
  ]);
  const { triple } = program.environment.configuration.choices;
  const target = module.type(roles.target, encodeString(triple.includes("-") ? triple : `${triple}-unknown-unknown`));
  const strings = [assembly.text, assembly.constraints].flatMap((text) => encodeString(text));
  const declared = module.global(roles.declare, result, [signature, target, ...strings]);
  if (hasSideEffects) module.decorate(declared, [roles.side_effects]);

  const value = f.builder.value(roles.call, result, [declared, ...args]);
  places.forEach((place, i) => {
    store(f, place, places.length > 1 ? f.op(Op.CompositeExtract, place.type, value, literal(i)) : value);
  });
  return 0;
}
