// What OpenCL C's names mean in a dialect that has them all. They count as declared in the global namespace.

import { openclNames } from "../../../../common/dialects.ts";
import { innermostElement, Qual, TypeKind, type RecordType } from "../../../ir/types.ts";
import { specName } from "../../shared/sema/primaries.ts";
import type { Cxx } from "../context.ts";
import { Access, Class, classOf, type Member } from "../model/class.ts";
import type { Entity, TypeName } from "../model/scope.ts";
import { Template, typeArgument } from "../model/template.ts";
import { completeClass } from "./classes.ts";
import type { Wanted } from "./lookup.ts";

export const SPACE_REMOVER = "__remove_address_space";

export function openclEntity(c: Cxx, name: string, wanted: Wanted): Entity | undefined {
  const { specTypes, builtins, environment } = c.sema;
  const type = specTypes.declared(name);
  if (type) return { ...typeArgument(type), gate: specTypes.gateOfName(name) };
  if (name === SPACE_REMOVER) return (c.spaceRemover ??= spaceRemover(c));
  if (wanted === "type") return undefined;
  if (builtins.formsOf(name).length > 0) return { is: "functions", functions: [], builtin: name };
  if (!environment.spec.constants.get(name)) return undefined;
  // Its gate is asked only if the name is used.
  const at = c.locationAt(c.position - 1);
  return { is: "lazy", force: () => ({ is: "value", value: specName(c.sema, name, at) }) };
}

/** For suggesting a spelling. */
export function openclVocabulary({ sema: { environment, builtins } }: Cxx): string[] {
  const { spec } = environment;
  const functions = openclNames(spec.builtins.keys()).filter((name) => builtins.formsOf(name).length > 0);
  return [...functions, ...spec.types.keys(), ...spec.constants.keys()];
}

/** `template <class T> struct __remove_address_space { using type = … }` */
function spaceRemover(c: Cxx): Template {
  const parameters = [{ kind: "type", name: "T", isPack: false, position: 0 } as const];
  const template = new Template("class", SPACE_REMOVER, 0, c.global, {
    header: { parameters, scope: c.global },
    position: 0,
  });
  template.define = (instance): void => {
    const { type, quals } = instance.args[0] as TypeName;
    instance.scope.declare("type", typeArgument({ type, quals: quals & ~Qual.Space }));
    completeClass(instance);
  };
  return template;
}

/** Makes a class of a struct that the spec declares, which was read as OpenCL C and is laid out already. */
export function adoptStruct(c: Cxx, record: RecordType): void {
  const owner = Object.assign(new Class(record.alias ?? record.tag ?? "", c.global, 0), { type: record });
  Object.assign(record, { class: owner });
  for (const field of record.fields) {
    const member: Member = Object.assign(field, { access: Access.Public, attributes: field.attributes ?? [] });
    const inner = innermostElement(field.type);
    if (inner.kind === TypeKind.Record && !classOf(inner)) adoptStruct(c, inner);
    owner.members.push(member);
    if (field.name !== undefined) owner.scope.declare(field.name, { is: "member", owner, path: [member] });
    for (const [name, { entity }] of field.name === undefined ? (classOf(inner)?.scope.names ?? []) : [])
      if (entity.is === "member") owner.scope.declare(name, { is: "member", owner, path: [member, ...entity.path] });
  }
  owner.state = "complete";
}
