// The instructions and enumerants that lower a construct of the core.

import { CONSTRUCTS, type ConstructName, type ConstructRow, type Role } from "../../common/constructs.ts";
import { allOf, type Gate } from "../../common/gate.ts";
import { SpecError, type Place } from "../source.ts";
import { gateOfFile } from "./gates.ts";
import type { Scope } from "./scope.ts";

export interface Construct {
  readonly row: ConstructRow;
  readonly place: Place;
}

export function resolveConstructs(scope: Scope): Construct[] {
  return scope.files.flatMap((file) =>
    Object.entries(file.document.constructs ?? {}).map(([key, entry]) => {
      const name = key as ConstructName;
      const place = file.root.at("constructs", name);
      return { place, row: { name, ...resolveRoles<string>(scope, CONSTRUCTS[name], entry, place) } };
    }),
  );
}

/** The gate is the file's, with what the instructions and enumerants need. */
export function resolveRoles<Name extends string>(
  scope: Scope,
  wanted: Readonly<Record<Name, Role>>,
  entry: Readonly<Record<NoInfer<Name>, string>>,
  place: Place,
): { gate: Gate; roles: Record<Name, number> } {
  const gates = [gateOfFile(scope, place.file)];
  const roles = {} as Record<Name, number>;
  for (const name in wanted) {
    scope.faults.attempt(place.at(name), () => {
      const { value, gate = true } = resolveRole(scope, wanted[name], entry[name], place);
      roles[name] = value;
      gates.push(gate);
    });
  }
  return { gate: allOf(...gates), roles };
}

function resolveRole({ grammar }: Scope, role: Role, name: string, { file }: Place): { value: number; gate?: Gate } {
  if (typeof role === "string") {
    const { entry } = grammar.enumerants(role).get(name, file);
    if (entry.parameters?.length) throw new SpecError(`expected a ${role} without parameters`, name);
    return { value: entry.value, gate: grammar.needsOf(entry).gate };
  }
  const { entry } = grammar.instructions.get(name, file);
  const kinds = (entry.operands ?? []).map((operand) => operand.split(" ")[0]);
  if (entry.set || kinds.join() !== role.join())
    throw new SpecError(`expected an instruction with the operands ${role.join(", ")}`, name);
  return { value: entry.opcode, gate: grammar.needsOf(entry).gate };
}
