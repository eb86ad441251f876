// Where each kind of type and variable may stand (OpenCL C, "Restrictions" and "Address Space Qualifiers").

import type { Placement } from "../../../../common/tables.ts";
import type { Location } from "../../../base/sources.ts";
import { isFunctionPointer } from "../../../ir/function-pointers.ts";
import { quoted } from "../../../ir/spell.ts";
import type { Variable } from "../../../ir/tree.ts";
import {
  BOOL,
  innermostElement,
  placementsOf,
  Qual,
  spaceName,
  spaceOf,
  TypeKind,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import { checkValueType } from "./conversions.ts";
import type { Sema } from "./sema.ts";

const ROLES: Record<Placement | "parameter", string> = {
  parameter: "a parameter",
  kernel_parameter: "a kernel parameter",
  variable: "a variable",
  program_scope: "a program-scope or static variable",
  member: "a member of a struct or union",
  element: "an array element",
  pointee: "the target of a pointer",
  result: "a function's result",
};

export function checkPlacement(s: Sema, whole: Type, placement: keyof typeof ROLES, at: Location): boolean {
  const type = placement === "result" ? whole : innermostElement(whole);
  if (!mayStand(type, placement)) {
    s.error("declaration", at, `${quoted(type)} cannot be the type of ${ROLES[placement]}`);
    return false;
  }
  return placement === "pointee" || placement === "element" || placement === "member" || checkValueType(s, type, at);
}

function mayStand(type: Type, placement: keyof typeof ROLES): boolean {
  const placements = placementsOf(type);
  if (placements) return placement === "parameter" || placements.includes(placement);
  switch (type.kind) {
    case TypeKind.Block:
      return placement === "variable" || placement === "program_scope";
    case TypeKind.Void:
      return placement === "pointee" || placement === "result";
    default:
      return type.kind !== TypeKind.Function && type.kind !== TypeKind.Array;
  }
}

/** Whether each level of a pointer points to memory that the host or the work-group can name. */
function leadsToNamedSpaces(type: Type): boolean {
  if (type.kind !== TypeKind.Pointer || type.pointee.kind === TypeKind.Function) return true;
  const space = spaceOf(type.quals);
  return space !== Qual.Private && space !== Qual.Generic && leadsToNamedSpaces(type.pointee);
}

/** `quals` are those that the parameter was declared with. */
export function checkKernelParameter(
  s: Sema,
  { name, type, quals, at }: Pick<Variable, "name" | "type" | "quals" | "at">,
): void {
  const subject = name ? `kernel parameter '${name}'` : "a kernel parameter";
  if (isFunctionPointer(type)) {
    s.error("declaration", at, `${subject} cannot be a pointer to a function`);
  } else if (type.kind === TypeKind.Pointer) {
    if (!leadsToNamedSpaces(type)) {
      s.error("declaration", at, `${subject} must point to the global, constant or local address space`);
    } else if (type.pointee.kind === TypeKind.Pointer) {
      s.requireConstruct("kernel_pointers_to_pointers", at, `a pointer to a pointer as ${subject}`);
    }
  } else if (checkPlacement(s, type, "kernel_parameter", at)) {
    const part = unportablePart(s, { type, quals });
    if (!part) return;
    const { path, what } = part;
    s.error(
      "declaration",
      at,
      `${subject} cannot ${path ? `hold ${what}, as its member '${path.slice(1)}' does` : `be ${what}`}`,
    );
  }
}

/** Something whose size the host cannot know, and the members that lead to it. */
function unportablePart(s: Sema, { type: whole, quals }: Qualified): { path: string; what: string } | undefined {
  const type = innermostElement(whole);
  if (type === BOOL) return { path: "", what: "a bool" };
  if (quals & Qual.PointerSized) return { path: "", what: "an integer whose size is the device's pointer size" };
  if (type.kind === TypeKind.Pointer && !s.has("kernel_pointers_to_pointers")) return { path: "", what: "a pointer" };
  if (type.kind !== TypeKind.Record) return undefined;
  for (const field of type.fields) {
    const part = unportablePart(s, field);
    if (part) return { path: (field.name ? `.${field.name}` : "") + part.path, what: part.what };
  }
  return undefined;
}

/** Where a variable is declared. Only the outermost block of a kernel can have memory that work-items share. */
export type Standing = "static" | "extern" | "kernel" | "block";

/** The address space that a variable is in, given the one that it is declared with, if any. */
export function variableSpace(
  s: Sema,
  { name, type: whole, quals, at }: Pick<Variable, "name" | "type" | "quals" | "at">,
  standing: Standing,
): Qual {
  const isStatic = standing === "static" || standing === "extern";
  const type = innermostElement(whole);
  const space = spaceOf(quals);
  const reject = (message: string): Qual => {
    s.error("declaration", at, message);
    return space || Qual.Private;
  };

  if (quals & Qual.SubSpace)
    return reject(`only what a pointer points to can be in the ${spaceName(quals)} address space`);
  // Blocks and samplers are fixed values more than objects in memory.
  if (type.kind === TypeKind.Block || (type.kind === TypeKind.Opaque && type.row.immutable)) {
    if (standing === "extern" && type.kind === TypeKind.Block) return reject("a block variable cannot be extern");
    if (space === Qual.Local || (space === Qual.Global && type.kind !== TypeKind.Block))
      return reject(`${quoted(type)} cannot be in the ${spaceName(space)} address space`);
    return isStatic || space === Qual.Constant
      ? Qual.Constant
      : Qual.Private | (type.kind === TypeKind.Opaque ? Qual.Const : 0);
  }
  if (space > Qual.Private && placementsOf(type)?.includes("program_scope") === false) {
    // What a struct can hold is plain data, which a work-group can share.
    if (!mayStand(type, "member")) return reject(`${quoted(type)} can only be in the private address space`);
    if (space !== Qual.Local) return reject(`${quoted(type)} can only be in the private or the local address space`);
  }
  if (isStatic) {
    if (space === Qual.Constant) return space;
    if (space && space !== Qual.Global)
      return reject(`a program-scope or static variable cannot be in the ${spaceName(space)} address space`);
    s.requireConstruct(
      "program_scope_variables",
      at,
      `'${name}', a program-scope or static variable outside the constant address space,`,
    );
    return Qual.Global;
  }
  if (space === Qual.Global || space === Qual.Generic)
    return reject(`an automatic variable cannot be in the ${spaceName(space)} address space`);
  if (space > Qual.Private && s.specDepth === 0 && standing !== "kernel") {
    return reject(
      `a variable in the ${spaceName(space)} address space must be declared in the outermost scope of a kernel`,
    );
  }
  return space || Qual.Private;
}
