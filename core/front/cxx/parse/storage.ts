// The memory that each kind of variable lives in, and for how long (C++17 6.7).

import type { Fault } from "../../../base/diagnostics.ts";
import { Tok } from "../../../base/tokens.ts";
import { withEffect } from "../../../ir/attributes.ts";
import { EMPTY, StmtKind, variableExpr, type Stmt } from "../../../ir/tree.ts";
import { ERROR, innermostElement, Qual, spaceOf } from "../../../ir/types.ts";
import { variableSpace } from "../../shared/sema/restrictions.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import type { Var } from "../model/scope.ts";
import { cleanupOf, inOrderOfMaking, withCleanups } from "../sema/full-expressions.ts";
import { isEmpty } from "../sema/layout.ts";
import { extendedBy } from "../sema/lifetimes.ts";
import { nextOrdinal } from "../sema/ordinals.ts";
import { checkStanding, withoutIdleSpace } from "../sema/restrictions.ts";
import { exportVariable, isHostCode } from "../sema/sides.ts";
import { destruction } from "../sema/special-members.ts";
import type { Declared } from "./declarators.ts";

export interface Storage {
  /** With const, for what OpenCL makes so. */
  readonly space: Qual;
  /** The address space that its constructor is chosen for. */
  readonly destination: Qual;
  readonly isStatic: boolean;
  readonly isExtern: boolean;
  readonly isConstexpr: boolean;
  /** Whether, without an initialiser, the definition is somewhere else. */
  readonly isOnlyDeclaration: boolean;
}

export function storageOf(c: Cxx, declared: Declared): Storage {
  const {
    attributes,
    specifiers: { words },
  } = declared;
  const isShared = withEffect(attributes, "shared") !== undefined;
  const [isExtern, isConstexpr] = [words.includes(Tok.Extern), words.includes(Tok.Constexpr)];
  const isStatic = c.scope.home.kind !== "block" || isShared || isExtern || words.includes(Tok.Static);
  const space = isShared ? Qual.Local : isStatic ? Qual.Global : Qual.Private;
  const place = c.isOpenCL ? openclPlace(c, declared, isStatic) : { space, destination: space };
  return {
    ...place,
    isStatic: spaceOf(place.space) !== Qual.Private,
    isExtern,
    isConstexpr,
    isOnlyDeclaration: isExtern || (c.scope.kind === "class" && !words.includes(Tok.Inline) && !isConstexpr),
  };
}

function openclPlace(c: Cxx, declared: Declared, isStatic: boolean): Pick<Storage, "space" | "destination"> {
  const {
    type,
    name,
    at,
    specifiers: { words },
  } = declared;
  const quals =
    spaceOf(declared.quals) === Qual.Generic && c.scope.isTemplated ? withoutIdleSpace(declared.quals) : declared.quals;
  if (!checkStanding(c, type, isStatic ? "program_scope" : "variable", at) || type === ERROR)
    return { space: isStatic ? Qual.Global : Qual.Private, destination: Qual.Private };

  // A C++ program is full of constants, and where there are no global variables they can still be had.
  const isConstant = quals & Qual.Const || words.includes(Tok.Constexpr);
  if (isStatic && isConstant && !spaceOf(quals) && !c.sema.has("program_scope_variables"))
    return { space: Qual.Constant, destination: Qual.Private };

  const automatic = c.scope.function?.isKernel ? "kernel" : "block";
  const standing = words.includes(Tok.Extern) ? "extern" : isStatic ? "static" : automatic;
  const space = variableSpace(c.sema, { name: name?.text ?? "", type, quals, at }, standing);
  return { space, destination: spaceOf(space) };
}

/** What OpenCL asks of a variable with static storage, once it has all that its declaration gives it. */
export function checkStatic(c: Cxx, { name, type, quals, at, initializer, isDefined }: Var): void {
  if (!c.isOpenCL || !isDefined || type === ERROR || spaceOf(quals) === Qual.Local) return;
  const owner = classOf(innermostElement(type));
  if (owner?.hasTrivialDestructor === false)
    c.error("declaration", at, `nothing runs after a kernel, so the destructor of '${name}' would never be called`);
  else if (spaceOf(quals) === Qual.Constant && !initializer && !isEmpty(type))
    c.error("declaration", at, `variable '${name}' in the constant address space must be initialized`);
}

/** Settles who can use a variable with static storage, and whether a host can find it. */
export function placeStatic(
  c: Cxx,
  variable: Var,
  { specifiers: { words }, name }: Declared,
  isDynamic: boolean,
  fault: Fault | undefined,
): void {
  const { type, quals, attributes } = variable;
  const home = name?.qualifier ?? c.scope.home;
  const isMarked = c.isOpenCL || withEffect(attributes, "device") !== undefined || spaceOf(quals) === Qual.Local;
  const isConstant = (quals & Qual.Const || isEmpty(innermostElement(type))) && !isDynamic && variable.isDefined;
  const isInDeviceCode = !!c.body && !isHostCode(c) && c.dialect.unmarked === "host" && !isDynamic;
  variable.side = isMarked || isInDeviceCode ? "device" : isConstant ? "both" : "host";
  variable.fault = fault;
  if (fault && isMarked && home.kind === "namespace" && !c.scope.isTemplated) c.raise(fault);
  if (variable.symbol ?? variable.mangledName) return;
  variable.home = c.isExternC && home.kind === "namespace" ? c.global : home;
  if (home.kind === "block") variable.ordinal = nextOrdinal(c, `static ${variable.name}`);
  if (home.kind !== "namespace") return;
  variable.isExternal = !words.includes(Tok.Static) && (!(quals & Qual.Const) || words.includes(Tok.Extern));
  // A specialisation of a variable template is exported once its arguments are known.
  if (!c.scope.isTemplated && !name?.args) exportVariable(c, variable);
}

/** A cleanup with an empty body stands for the rest of its block. */
export function declareLocal(c: Cxx, variable: Var, out: Stmt[]): void {
  const temporaries = inOrderOfMaking(c.body?.temporaries.splice(0) ?? [], variable.initializer);
  const kept = extendedBy(variable, temporaries);
  const others = temporaries.filter((one) => !kept.includes(one));
  for (const { isAlive } of kept) out.push({ kind: StmtKind.Declaration, variable: isAlive });
  out.push(withCleanups({ kind: StmtKind.Declaration, variable }, others));
  // Temporaries were made before the variable was complete, so they outlive it.
  for (const cleanup of [...kept.map(cleanupOf), destruction(c, variableExpr(variable, variable.at))])
    if (cleanup) out.push({ kind: StmtKind.Cleanup, body: EMPTY, cleanup });
}
