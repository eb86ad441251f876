// The SPIR-V instruction behind an opaque or a scalar type, and the parameters that fill its operands.

import { rangeOf } from "../../common/attributes.ts";
import { allOf, type Gate } from "../../common/gate.ts";
import type { InstructionTypeRow, OperandRow, TypePattern } from "../../common/tables.ts";
import type { TypeEntry } from "../documents.ts";
import { SpecError, type Place } from "../source.ts";
import { parseCondition } from "../syntax/condition.ts";
import { parseOpStep } from "../syntax/op.ts";
import { checkTerm, enumerantNames } from "./patterns.ts";
import type { Scope } from "./scope.ts";

export type InstructionShape = Omit<InstructionTypeRow, "placements">;

type Parameter = NonNullable<InstructionTypeRow["parameters"]>[number];

/** The widths that OpenCL C's own numbers have. Any other needs an encoding or a capability. */
const STANDARD_WIDTHS: Readonly<Record<string, readonly number[]>> = {
  OpTypeInt: [8, 16, 32, 64],
  OpTypeFloat: [16, 32, 64],
};

/** Those that the compiler alone makes, since it has to know what is in them. */
const STRUCTURAL = ["OpTypeVoid", "OpTypeBool", "OpTypeFunction", "OpTypeStruct", "OpTypeArray", "OpTypeRuntimeArray"];

export function instructionType(scope: Scope, entry: TypeEntry, place: Place): InstructionShape {
  const { grammar } = scope;
  const { value: node } = parseOpStep(entry.opaque ?? entry.scalar ?? "", { isSpace: () => false });
  if (node.kind !== "call") throw new SpecError("expected a type instruction, such as OpTypeSampler()");
  const instruction = grammar.instructions.get(node.name, place.file);
  const { operands: expected, hasType, hasResult, gate } = grammar.row(instruction);
  if (hasType || !hasResult || STRUCTURAL.includes(instruction.name))
    throw new SpecError(`${node.name} does not declare an opaque type`, node.name);
  if (node.args.length > expected.length || node.args.length < expected.filter(({ quantifier }) => !quantifier).length)
    throw new SpecError(`${node.name} takes ${expected.length} operands`, node.name);

  const parameters = parametersOf(scope, entry);
  const gates = [gate];
  const operands = node.args.map((arg, index): number | TypePattern => {
    const operand = expected[index];
    const wanted = kindOf(scope, operand);
    const misfit = (given: string): SpecError =>
      new SpecError(
        `the operand '${operand.name ?? operand.kind}' is ${wanted === "integer" ? "an" : "a"} ${wanted}, not ${given}`,
        given,
      );
    if (arg.kind !== "name" && (arg.kind !== "number" || arg.isFloat))
      throw new SpecError("a type's operands are numbers, enumerants, types and parameters");
    const text = arg.kind === "name" ? arg.name : String(arg.value);
    const parameter = parameters?.find(({ name }) => name === text);
    if (parameter && parameter.kind !== wanted && (wanted !== "integer" || parameter.kind === "type"))
      throw misfit(text);
    if (parameter || (text === "access" && entry.access)) return text;
    if (wanted === "type") {
      if (arg.kind === "number") throw misfit(text);
      if (text !== "void" && scope.types.get(text, place.file).entry.parameters)
        throw new SpecError(`'${text}' needs arguments`, text);
      return text;
    }
    if (wanted === "integer") {
      if (arg.kind === "name" || arg.value < 0) throw misfit(text);
      return arg.value;
    }
    const enumerants = grammar.enumerants(wanted);
    const found =
      arg.kind === "name"
        ? enumerants.get(text, place.file)
        : [...enumerants].find((one) => one.entry.value === arg.value);
    if (!found) throw misfit(text);
    gates.push(grammar.needsOf(found.entry).gate);
    return found.entry.value;
  });

  const unused = parameters?.find(({ name }) => !operands.includes(name));
  if (unused) throw new SpecError(`the parameter '${unused.name}' fills no operand`, unused.name);
  const shape = {
    opcode: instruction.entry.opcode,
    operands,
    parameters,
    where: conditionOf(scope, entry, parameters, place),
  };
  return { ...shape, gate: allOf(...gates, ...widthGates(scope, instruction.name, shape)) };
}

/** `type`, `integer`, or the name of an enumeration. The grammar tells a type from a constant only by the operand's name. */
function kindOf({ grammar }: Scope, { kind, name = "" }: OperandRow): string {
  if (kind === "IdRef") return /Type$/.test(name) ? "type" : "integer";
  const enumeration = grammar.categoryOf(kind) === "Id" ? kind.slice("Id".length) : kind;
  if (grammar.categoryOf(enumeration)?.endsWith("Enum")) return enumeration;
  if (kind === "LiteralInteger") return "integer";
  throw new SpecError(`a type cannot have an operand of kind ${kind}`);
}

// parameter: kind name
function parametersOf({ grammar }: Scope, entry: TypeEntry): Parameter[] | undefined {
  return entry.parameters?.map((text) => {
    const [kind, name] = text.split(" ");
    if (!/^\w+$/.test(name ?? "")) throw new SpecError("a parameter is a kind and a name, as in 'positive rows'", text);
    const range = rangeOf(kind);
    if (range ? range[0] >= 0 : kind === "type" || grammar.categoryOf(kind) === "ValueEnum") return { name, kind };
    throw new SpecError("a parameter's kind is type, integer, positive, a range or an enumeration", kind);
  });
}

function conditionOf(
  scope: Scope,
  { where }: TypeEntry,
  parameters: readonly Parameter[] = [],
  place: Place,
): InstructionShape["where"] {
  if (where === undefined) return undefined;
  const term = parseCondition(where);
  const words = parameters.flatMap(({ name, kind }) => [name, ...enumerantNames(scope, kind)]);
  checkTerm(scope, term, words, place.file);
  return { term, text: where };
}

/** The least and the greatest width of an OpTypeInt or an OpTypeFloat. */
export function widthsOf({ operands: [width], parameters }: Omit<InstructionShape, "gate">): readonly [number, number] {
  if (typeof width === "number") return [width, width];
  return rangeOf(parameters?.find(({ name }) => name === width)?.kind ?? "") ?? [0, Infinity];
}

/** What an unusual width needs. With a parameter for the width, that is known only for each instance. */
function widthGates(scope: Scope, instruction: string, shape: Omit<InstructionShape, "gate">): (Gate | undefined)[] {
  const isEncoded = instruction === "OpTypeFloat" && shape.operands.length > 1;
  if (!Object.hasOwn(STANDARD_WIDTHS, instruction) || isEncoded) return [];
  const [least, greatest] = widthsOf(shape);
  if (greatest > 4096) throw new SpecError("the width needs a range, such as 1..64");
  const widths = Array.from({ length: greatest - least + 1 }, (_, index) => least + index);
  return widths.flatMap((width) => {
    if (STANDARD_WIDTHS[instruction].includes(width)) return [];
    const capability = scope.requirements.find(
      ({ key, row }) =>
        key === String(shape.opcode) && row.literals?.some(([at, values]) => at === 0 && values.includes(width)),
    )?.row.capability;
    if (!capability) throw new SpecError(`no capability allows a width of ${width}; name one under spirv.requirements`);
    return least === greatest ? [scope.grammar.needsOfCapability(capability).gate] : [];
  });
}
