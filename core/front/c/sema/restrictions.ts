// Where each kind of type may stand (OpenCL C, "Restrictions").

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
  spaceOf,
  TypeKind,
  type Qualified,
  type Type,
} from "../../../ir/types.ts";
import { checkValueType } from "../../shared/sema/conversions.ts";
import type { Sema } from "../../shared/sema/sema.ts";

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
