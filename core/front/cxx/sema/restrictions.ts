// OpenCL's restrictions (OpenCL C, "Restrictions"; C++ for OpenCL, "Difference to C++" and "Kernel functions").
// Each check passes in a dialect that is not bound by them.

import type { Placement } from "../../../../common/tables.ts";
import type { Location } from "../../../base/sources.ts";
import { quoted } from "../../../ir/spell.ts";
import { ERROR, innermostElement, Qual, spaceOf, TypeKind, type Qualified, type Type } from "../../../ir/types.ts";
import { hasFunctionPointers } from "../../shared/sema/function-pointers.ts";
import { checkKernelParameter, checkPlacement } from "../../shared/sema/restrictions.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { Func } from "../model/function.ts";
import { isStandardLayout, isTriviallyCopyable } from "./class-traits.ts";
import { instantiated } from "./classes.ts";

export function checkStanding(c: Cxx, type: Type, placement: Placement | "parameter", at: Location): boolean {
  if (!c.isOpenCL || type === ERROR) return true;
  if (type.kind === TypeKind.Function) return placement !== "pointee" || hasFunctionPointers(c.sema, at);
  return checkPlacement(c.sema, type, placement, at);
}

/** A template's argument often brings an address space with it that says nothing of a new object. */
export const withoutIdleSpace = (quals: Qual): Qual =>
  spaceOf(quals) === Qual.Generic || spaceOf(quals) === Qual.Private ? quals & ~Qual.Space : quals;

export function checkParameter(c: Cxx, type: Type, quals: Qual, at: Location): Type {
  if (c.isOpenCL && spaceOf(withoutIdleSpace(quals)))
    c.error("declaration", at, "a parameter is private: only what it points to can be in another address space");
  return checkStanding(c, type, "parameter", at) ? type : ERROR;
}

export function checkMember(c: Cxx, { type, quals }: Qualified, isBitField: boolean, at: Location): void {
  if (!c.isOpenCL) return;
  checkStanding(c, type, "member", at);
  if (isBitField) c.error("declaration", at, "OpenCL has no bit-fields");
  if (spaceOf(withoutIdleSpace(quals))) c.error("declaration", at, "a member cannot have an address space of its own");
}

/** `result` is as it was written. */
export function checkRestrictions(c: Cxx, func: Func, result: Qualified): void {
  if (!c.isOpenCL) return;
  const refuse = (message: string): unknown => c.error("declaration", func.at, message);
  const { name, home, role, signature, isMethod, isConstexpr } = func;
  checkStanding(c, result.type, "result", func.at);
  if (spaceOf(withoutIdleSpace(result.quals)) && !c.scope.isTemplated)
    refuse("a function's result cannot have an address space");
  if (name === "main" && home === c.global) refuse("a function cannot be called 'main'");
  if (spaceOf(signature.objectQuals) && !isMethod)
    refuse("only a method can have an address space after its parameters");
  if (role === "constructor" && spaceOf(signature.objectQuals) === Qual.Constant && !isConstexpr)
    refuse("a constructor for the constant address space must be constexpr");
  // One that is only declared serves to choose among templates, and a program may repeat the prototype of printf.
  if (signature.isVariadic && func.definition) refuse("OpenCL has no variadic functions");
  if (func.isKernel) checkKernel(c, func);
}

function checkKernel(c: Cxx, { home, isInternal, signature, at }: Func): void {
  const obstacle = home.class ? "a member" : c.scope.isTemplated ? "a template" : isInternal && "static";
  if (obstacle) c.error("declaration", at, `a kernel cannot be ${obstacle}`);
  for (const parameter of obstacle ? [] : signature.parameters) {
    checkKernelParameter(c.sema, parameter);
    const { type } = parameter;
    const isPointer = type.kind === TypeKind.Pointer;
    const owner = classOf(isPointer ? innermostElement(type.pointee) : type);
    if (!owner || instantiated(c, owner).state !== "complete") continue;
    const isTrivial = isTriviallyCopyable(owner) && owner.hasTrivialDefault;
    const lack = !isStandardLayout(owner) ? "has no standard layout" : !isPointer && !isTrivial && "is not trivial";
    if (lack)
      c.error("declaration", parameter.at, `a kernel cannot take ${quoted(type)}, since ${quoted(owner.type)} ${lack}`);
  }
}
