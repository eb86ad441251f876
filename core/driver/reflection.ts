// What a host must know to launch a module's kernels. docs/reflection.md describes each key.

import { Op } from "../../generated/opcodes.ts";
import { hasMark, withEffect } from "../ir/attributes.ts";
import { isFunctionPointer } from "../ir/function-pointers.ts";
import { linkName } from "../ir/linkage.ts";
import type { Program } from "../ir/program.ts";
import { spell } from "../ir/spell.ts";
import type { FunctionDecl, Subobject, Variable } from "../ir/tree.ts";
import {
  alignUp,
  innermostElement,
  Qual,
  spaceName,
  spaceOf,
  subSpaceOf,
  TypeKind,
  type BitRange,
  type Type,
} from "../ir/types.ts";
import { declaredAttributes, declaredParameter, type DeclaredParameter } from "../lower/argument-info.ts";
import type { Specialisable } from "../lower/specialisation.ts";

export interface Reflection {
  readonly format: 1;
  readonly kernels: readonly KernelReflection[];
  /** Those that a host can find in the module by name. */
  readonly variables: readonly (Layout & { readonly name: string; readonly sourceName: string })[];
  /** Absent if the module has none. */
  readonly specConstants?: readonly SpecConstantReflection[];
}

export interface SpecConstantReflection extends Layout {
  readonly id: number;
  /** Its bytes as a little-endian number in hexadecimal, which holds any type exactly. */
  readonly default: string;
}

export interface KernelReflection {
  /** Of its entry point. */
  readonly name: string;
  readonly sourceName: string;
  readonly parameters: readonly ParameterReflection[];
  /** The integer arguments of the attributes that constrain a launch, by the attribute's name. */
  readonly attributes: Readonly<Record<string, readonly number[]>>;
  readonly specials?: readonly SubobjectReflection[];
  /** For OpenCL's own languages: what a driver's own compiler would answer to a host's questions. */
  readonly declared?: { readonly attributes: string; readonly parameters: readonly DeclaredParameter[] };
}

export interface Layout {
  readonly type: string;
  readonly size: number;
  readonly align: number;
  /** For an array, with the members of one element. */
  readonly length?: number;
  readonly members?: readonly (Layout & {
    readonly name: string | null;
    readonly offset: number;
    readonly bits?: BitRange;
  })[];
}

export interface ParameterReflection extends Layout {
  readonly name: string;
  /** How it is set: bytes, a buffer, a size of local memory, or an object of the runtime such as an image. */
  readonly kind: "value" | "pointer" | "local" | "object";
  /** Its place if all the arguments are laid end to end, each aligned. */
  readonly offset: number;
  readonly addressSpace?: string;
  /** The part of that space which the spec declares, if it points to one. */
  readonly subSpace?: string;
  readonly origin?: SubobjectReflection;
}

export interface SubobjectReflection {
  readonly parameter: number;
  readonly path: string;
  readonly offset: number;
  readonly type: string;
}

export function reflect({ unit, environment }: Program, constants: ReadonlyMap<number, Specialisable>): Reflection {
  const isOpenCL = environment.dialect === undefined || environment.dialect.opencl !== undefined;
  const specConstants = [...constants].sort(([a], [b]) => a - b).map(([id, one]) => specConstant(id, one));
  return {
    format: 1,
    kernels: unit.functions
      .filter(({ isKernel, body }) => isKernel && body)
      .map((one) => ({ ...kernel(one), declared: isOpenCL ? declared(one) : undefined })),
    variables: unit.variables.flatMap(({ symbol, name, type, isDefined }) =>
      symbol && isDefined ? { name: symbol, sourceName: name, ...layout(type) } : [],
    ),
    specConstants: specConstants.length > 0 ? specConstants : undefined,
  };
}

function specConstant(id: number, { opcode, type, words }: Specialisable): SpecConstantReflection {
  const [low = Number(opcode === Op.SpecConstantTrue), high = 0] = words;
  return { id, ...layout(type), default: `0x${((BigInt(high) << 32n) | BigInt(low)).toString(16)}` };
}

function kernel(declaration: FunctionDecl): KernelReflection {
  const { name, parameters, attributes, kernelInfo } = declaration;
  const constraints = attributes.filter(
    (one) => (hasMark(one, "ExecutionMode") || withEffect([one], "launch_bounds")) && typeof one.args[0] === "number",
  );
  let end = 0;
  const placed = (variable: Variable): ParameterReflection => {
    const offset = alignUp(end, variable.type.align);
    const origin = kernelInfo?.origins.get(variable);
    end = offset + variable.type.size;
    return {
      name: variable.name,
      ...passing(variable.type),
      offset,
      ...layout(variable.type),
      origin: origin && subobject(origin),
    };
  };
  return {
    name: linkName(declaration),
    sourceName: kernelInfo?.sourceName ?? name,
    parameters: parameters.map(placed),
    attributes: Object.fromEntries(constraints.map(({ name, args }) => [name, args.map(Number)])),
    specials: kernelInfo?.specials.length ? kernelInfo.specials.map(subobject) : undefined,
  };
}

const declared = (kernel: FunctionDecl): KernelReflection["declared"] => ({
  attributes: declaredAttributes(kernel),
  parameters: kernel.parameters.map(declaredParameter),
});

function passing(type: Type): Pick<ParameterReflection, "kind" | "addressSpace" | "subSpace"> {
  if (isFunctionPointer(type) && spaceOf(type.quals) === Qual.Generic) return { kind: "value" };
  if (type.kind !== TypeKind.Pointer) return { kind: type.kind === TypeKind.Opaque ? "object" : "value" };
  const space = spaceOf(type.quals);
  const part = subSpaceOf(type.quals);
  return {
    kind: space === Qual.Local ? "local" : "pointer",
    addressSpace: spaceName(space),
    ...(part && { subSpace: part.name }),
  };
}

function layout(type: Type): Layout {
  const element = innermostElement(type);
  const members =
    element.kind === TypeKind.Record
      ? element.fields.map((field) => ({
          name: field.name ?? null,
          offset: field.offset,
          bits: field.bits,
          ...layout(field.type),
        }))
      : undefined;
  const length = type.kind === TypeKind.Array ? type.length : undefined;
  return { type: spell(type), size: Math.max(type.size, 0), align: type.align, length, members };
}

const subobject = ({ type, ...place }: Subobject): SubobjectReflection => ({ ...place, type: spell(type) });
