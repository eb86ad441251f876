// Resolves an `op:` rule against the SPIR-V grammar. Each operand is read as the kind that the grammar expects there,
// so `Workgroup` is a scope in one place and a storage class in another.

import { allOf, type Gate } from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import type { CapabilityNeed, OperandRow, TypePattern, TypingRow } from "../../common/tables.ts";
import { TERM_FUNCTIONS, type Term } from "../../common/terms.ts";
import { enumerationOf, isDeclaration, meaningIn, refusalIn } from "../../common/typings.ts";
import { SpecError, type Place, type SpecFile } from "../source.ts";
import { checkWord, parseOpStep, type OpCall, type OpNode } from "../syntax/op.ts";
import type { TypeContext } from "../syntax/signature.ts";
import { parseOperands } from "./grammar.ts";
import { enumerationOfSet, type Code, type LoweringFunction } from "./lowerings.ts";
import { integerNamed, resolveMap } from "./maps.ts";
import { checkTerm, termsIn } from "./patterns.ts";
import { capabilitiesByType } from "./requirements.ts";
import type { Scope } from "./scope.ts";

export interface OpContext {
  readonly parameters: readonly string[];
  readonly pack?: string;
  readonly variables: readonly string[];
  readonly returnsValue: boolean;
  /** The types of the result and of the parameters, where the rule is a builtin's. */
  readonly types?: { readonly result: TypePattern; readonly parameters: readonly TypePattern[] };
  isSpace(word: string): boolean;
}

export interface OpRule {
  readonly lowering: LoweringFunction;
  /** What the instructions and enumerants need of the target. */
  readonly gate: Gate;
  readonly instructions: readonly string[];
  /** What they need of a device. */
  readonly capabilities: readonly CapabilityNeed[];
  /** Parameters that become literal operands, and so must be constant. */
  readonly literals: readonly string[];
  /** Parameters that fill an enumerant's or a string's place as they are, each with the enumeration or `string`. */
  readonly enumerated: readonly (readonly [parameter: string, kind: string])[];

  /** Terms that must have a value for each overload that the rule covers. */
  readonly terms: readonly Term[];
  /** The variables that it uses as address spaces. */
  readonly spaces: readonly string[];
}

type Primitive = Extract<Code, { call: unknown }>["call"];

/** Primitives whose operands are all plain: the method, whether it takes `<type>`, and its operands' kinds. */
const PRIMITIVES = new Map<string, readonly [method: Primitive, typed: boolean, ...kinds: string[]]>([
  ["cast", ["cast", true, "IdRef"]],
  ["reinterpret", ["reinterpret", true, "IdRef"]],
  ["null", ["null", true]],
  ["type", ["typeId", true]],
  ["size_of", ["sizeOf", true]],
  ["align_of", ["alignOf", true]],
  ["variable", ["variable", true, "BuiltIn"]],
  ["lane", ["lane", false, "IdRef", "IdRef", "IdRef"]],
  ["address", ["address", false, "IdRef"]],
  ["kernel_mode", ["kernelMode", false, "ExecutionMode"]],
  ["block_kernel", ["blockKernel", false, "IdRef"]],
  ["block_context", ["blockContext", false, "IdRef"]],
  ["block_size", ["blockSize", false, "IdRef"]],
  ["block_align", ["blockAlign", false, "IdRef"]],
]);

/** All that a rule can call besides instructions. */
export const PRIMITIVE_NAMES = [...PRIMITIVES.keys(), "constant", "decorate"];

const call = (method: Primitive, ...args: Code[]): Code => ({ call: method, args });
const data = (value: unknown): Code => ({ data: value });

export function resolveOpRule(scope: Scope, steps: string[], context: OpContext, place: Place): OpRule | undefined {
  return scope.faults.attempt(place, () => new OpResolver(scope, context, place.file).rule(steps));
}

class OpResolver {
  private readonly locals: string[];
  private readonly gates: (Gate | undefined)[] = [];
  private readonly instructions: string[] = [];
  private readonly capabilities: CapabilityNeed[] = [];
  private readonly literals: string[] = [];
  private readonly enumerated: [string, string][] = [];

  private readonly terms: Term[] = [];
  /** Parameters that stand where a typing may have something to say of a constant's value. */
  private readonly inspected = new Set<OpNode>();

  constructor(
    private readonly scope: Scope,
    private readonly context: OpContext,
    private readonly file: SpecFile,
  ) {
    this.locals = [...context.parameters];
  }

  rule(texts: string[]): OpRule {
    const { parameters, pack, isSpace, returnsValue } = this.context;
    const spaces: string[] = [];
    const types: TypeContext = {
      isSpace: (word) => {
        if (isSpace(word)) spaces.push(word);
        return isSpace(word);
      },
      opcodeOf: (name) => this.scope.grammar.instructions.get(name, this.file).entry.opcode,
      parameterIndex: (name) => {
        if (parameters.includes(name)) return parameters.indexOf(name);
        throw new SpecError(`unknown parameter '${name}'${didYouMean(name, parameters)}`, name);
      },
    };
    const steps = texts.map((text, index) => {
      const { local, value } = parseOpStep(text, types);
      if (local !== undefined && this.locals.includes(local))
        throw new SpecError(`'${local}' is already defined`, local);
      const used = local !== undefined || (returnsValue && index === texts.length - 1);
      const code = value.kind === "call" ? this.call(value, used) : this.value(value);
      if (local !== undefined) this.locals.push(local);
      return { local, code };
    });
    const { instructions, capabilities, literals, terms } = this;
    return {
      lowering: { parameters, pack, steps },
      enumerated: this.enumerated,
      gate: allOf(...this.gates),
      instructions,
      capabilities,
      literals,

      terms,
      spaces,
    };
  }

  /** An id. `kind` names the enumeration that a bare word may come from. */
  private value(node: OpNode, kind?: string): Code {
    switch (node.kind) {
      case "number":
        return call("constant", data(node.value), ...(node.isFloat ? [call("type", data("float"))] : []));
      case "name":
        if (kind !== undefined) this.enumerated.push([node.name, kind]);
        return this.locals.includes(node.name) ? { local: node.name } : call("constant", this.number(node.name, kind));
      case "or":
        return node.parts.map((part) => this.value(part, kind)).reduce((a, b) => call("or", a, b));
      case "map": {
        const { isFlags, pairs, mask } = resolveMap(this.scope, node.name, this.file);
        const key = this.value(node.key);
        const map: Code = { data: pairs, map: node.name };
        if (isFlags) return call("mapFlags", key, map);
        return call("mapValue", key, map, ...(mask === undefined ? [] : [data(mask)]));
      }
      case "call":
        return TERM_FUNCTIONS.has(node.name) ? call("constant", this.literal(node)) : this.call(node, true);
      default:
        throw new SpecError(`a ${node.kind === "string" ? "string" : "pack"} does not fit this operand`);
    }
  }

  /** A word that stands for a number: an enumerant, a variable, a constant or a macro. */
  private number(name: string, kind?: string): Code {
    const { grammar, constants, macros } = this.scope;
    const [qualifier, member] = name.split(".");
    if (member !== undefined) return this.enumerant(grammar.kinds.get(qualifier, this.file).name, member).code;
    if (kind !== undefined && grammar.enumerants(kind).find(name)) return this.enumerant(kind, name).code;
    if (this.context.variables.includes(name)) return call("number", data(this.term({ kind: "name", name })));
    if (constants.find(name) ?? macros.find(name)) return data(integerNamed(this.scope, name, this.file));
    const known = [...this.locals, ...this.context.variables, ...(kind ? grammar.enumerants(kind).names() : [])];
    throw new SpecError(`unknown ${kind ?? "parameter"} '${name}'${didYouMean(name, known)}`, name);
  }

  private enumerant(
    kind: string,
    name: string,
  ): { code: Code; value: number; member: string; parameters: OperandRow[] } {
    const { name: member, entry } = this.scope.grammar.enumerants(kind).get(name, this.file);
    const { gate, capabilities } = this.scope.grammar.needsOf(entry);
    this.gates.push(gate);
    if (capabilities) this.capabilities.push({ anyOf: capabilities });
    return { code: { enum: kind, member }, value: entry.value, member, parameters: parseOperands(entry.parameters) };
  }

  private literal(node: OpNode): Code {
    if (node.kind === "number" && !node.isFloat) {
      checkWord(node.value);
      return data(node.value >>> 0);
    }
    if (node.kind === "call" && TERM_FUNCTIONS.has(node.name)) return call("number", data(this.term(node)));
    if (node.kind === "name" && !this.locals.includes(node.name)) return this.number(node.name);
    const source = node.kind === "map" ? node.key : node;
    if (source.kind !== "name" || !this.context.parameters.includes(source.name)) {
      throw new SpecError("this operand is a literal: give a number, a parameter or a map of one");
    }
    this.literals.push(source.name);
    return call("literal", this.value(node));
  }

  /** A literal that has a type. */
  private encoded(node: OpNode, type: TypePattern | undefined): Code {
    const given = node.kind === "number" ? data(node.value) : this.literal(node);
    const isValue = "call" in given && given.call === "literal";
    const value = isValue ? given.args[0] : call("constant", given, this.type(type));
    return { spread: call("encoded", this.type(type), value) };
  }

  private text(node: OpNode): Code {
    if (node.kind === "string") return data(node.value);
    if (node.kind !== "name" || !this.context.parameters.includes(node.name))
      throw new SpecError("this operand is a string: give one in quotes, or a parameter");
    this.literals.push(node.name);
    this.enumerated.push([node.name, "string"]);
    return call("text", { local: node.name });
  }

  private term(node: OpNode): Term {
    const convert = (part: OpNode): Term => {
      if (part.kind === "call") return [part.name, ...part.args.map(convert)];
      if (part.kind === "name") return part.name;
      if (part.kind === "number") return part.value;
      throw new SpecError("expected a type or a number");
    };
    const term = convert(node);
    checkTerm(this.scope, term, this.context.variables, this.file);
    this.terms.push(term);
    return term;
  }

  private type(pattern: TypePattern | undefined): Code {
    if (pattern === undefined) return { result: true };
    for (const term of termsIn(pattern)) checkTerm(this.scope, term, this.context.variables, this.file);
    this.terms.push(...termsIn(pattern));
    return call("type", data(pattern));
  }

  private call(node: OpCall, used: boolean): Code {
    const primitive = PRIMITIVES.get(node.name);
    if (primitive) {
      const [method, typed, ...kinds] = primitive;
      if (used && method === "kernelMode") throw new SpecError(`${node.name} has no result`, node.name);
      const operands = this.operands(node, kinds.map(operandOf));
      return call(method, ...(typed ? [this.type(node.type)] : []), ...operands);
    }
    if (node.name === "constant" && node.args.length === 1) {
      const [number] = node.args;
      const code = number.kind === "number" ? data(number.value) : this.literal(number);
      // A parameter keeps its whole value, which a literal would cut down to a word.
      if ("call" in code && code.call === "literal") return call("cast", this.type(node.type), code.args[0]);
      return call("constant", code, this.type(node.type));
    }
    if (node.name === "decorate") {
      const [target, ...decorations] = node.args;
      if (decorations.length === 0) throw new SpecError("decorate() takes a value and its decorations", node.name);
      const real = decorations.filter((decoration) => decoration.kind !== "name" || decoration.name !== "none");
      return real.reduce(
        (code, one) => call("decorate", code, { list: this.enumOperand(one, "Decoration") }),
        this.value(target),
      );
    }
    return this.instruction(node, used);
  }

  private instruction(node: OpCall, used: boolean): Code {
    const { grammar } = this.scope;
    if (!grammar.instructions.find(node.name)) {
      const known = [...PRIMITIVES.keys(), "constant", "decorate", ...grammar.instructions.names()];
      throw new SpecError(`unknown instruction or primitive '${node.name}'${didYouMean(node.name, known)}`, node.name);
    }
    const declared = grammar.instructions.get(node.name, this.file);
    const { set, opcode } = declared.entry;
    const row = grammar.row(declared);
    const typings = this.scope.typed.typingsOf(declared.name);
    const refusal = refusalIn(typings);
    if (refusal !== undefined) throw new SpecError(`${node.name} cannot be used in a rule: ${refusal}`, node.name);
    this.demandConstants(node.args, row.operands, typings, isDeclaration(row, meaningIn(grammar.classes, row)));
    this.gates.push(row.gate, set && grammar.needsOf(set.entry).gate);
    this.instructions.push(declared.name);
    if (row.capabilities) this.capabilities.push({ anyOf: row.capabilities });
    if (!set)
      this.capabilities.push(...capabilitiesByType(this.scope, opcode, (position) => this.typeAt(node, position)));
    const hasType = set !== undefined || row.hasType;
    if (!hasType && ((used && !row.hasResult) || node.type))
      throw new SpecError(`${node.name} has no result`, node.name);

    const operands: Code = { list: this.operands(node, row.operands) };
    if (set) {
      const { prefix } = set.entry;
      const named: Code = { enum: enumerationOfSet(prefix), member: declared.name.slice(prefix.length + 1) };
      return call("extended", data(prefix), named, this.type(node.type), operands);
    }
    const member = declared.name.slice("Op".length);
    return call("instruction", { enum: "Op", member }, hasType ? this.type(node.type) : data(undefined), operands);
  }

  /** A parameter must be constant at the call if it is in a declaration, or every typing wants a constant where it stands. */
  private demandConstants(
    args: readonly OpNode[],
    expected: readonly OperandRow[],
    typings: readonly TypingRow[],
    isDeclared = false,
  ): void {
    const ids = args.filter((_, index) => (expected.at(index) ?? expected.at(-1))?.kind === "IdRef");
    ids.forEach((node, index) => {
      if (node.kind !== "name" || !this.context.parameters.includes(node.name)) return;
      const patterns = typings.flatMap(({ types = [] }) => types.slice(0, -1).slice(index, index + 1));
      if (patterns.some(wantsConstant)) this.inspected.add(node);
      if (isDeclared || (patterns.length > 0 && patterns.every(wantsConstant))) this.literals.push(node.name);
    });
  }

  /** That of an instruction's result, at -1, or of an operand that is a parameter. */
  private typeAt({ type, args }: OpCall, position: number): TypePattern | undefined {
    const { types, parameters, returnsValue } = this.context;
    if (position < 0 && (type ?? returnsValue)) return type ?? types?.result;
    const operand = args.at(position);
    return operand?.kind === "name" ? types?.parameters[parameters.indexOf(operand.name)] : undefined;
  }

  private operands({ name, args, type }: Omit<OpCall, "kind">, expected: readonly OperandRow[]): Code[] {
    const least = expected.filter(({ quantifier }) => !quantifier).length;
    const most = expected.at(-1)?.quantifier === "*" ? Infinity : expected.length;
    if (args.length < least || args.length > most) {
      const labels = expected.map((operand) => (operand.name ?? operand.kind) + (operand.quantifier ?? ""));
      throw new SpecError(`${name} takes (${labels.join(", ")}), but has ${args.length} operands here`, name);
    }
    return args.flatMap((node, index) => this.operand(node, expected[Math.min(index, expected.length - 1)], type));
  }

  /** `type` is the result type that the instruction names. */
  private operand(node: OpNode, { kind, quantifier }: OperandRow, type: TypePattern | undefined): Code[] {
    if (node.kind === "spread" && quantifier === "*") return [{ spread: this.pack(node.pack) }];
    switch (this.scope.grammar.categoryOf(kind)) {
      case "Id": {
        const enumeration = enumerationOf(kind) === kind ? undefined : enumerationOf(kind);
        const value = this.value(node, enumeration);
        const isInspected = this.inspected.has(node) || (enumeration !== undefined && this.hasParameter(node));
        return [isInspected ? call("inspect", value) : value];
      }
      case "Literal":
        if (kind === "LiteralFloat") return [this.encoded(node, "float")];
        if (kind === "LiteralContextDependentNumber") return [this.encoded(node, type)];
        return [kind === "LiteralString" ? this.text(node) : this.literal(node)];
      case "Composite":
        throw new SpecError(`operands of kind ${kind} cannot be written in a rule`);
      default:
        return this.enumOperand(node, kind);
    }
  }

  private hasParameter(node: OpNode): boolean {
    if (node.kind === "or") return node.parts.some((part) => this.hasParameter(part));
    return node.kind === "name" && this.context.parameters.includes(node.name);
  }

  private pack(node: OpNode): Code {
    if (node.kind === "name" && node.name === this.context.pack) return { local: node.name };
    if (node.kind === "call" && node.name === "addresses" && node.args.length === 1) {
      return call("addresses", this.pack(node.args[0]));
    }
    throw new SpecError("'...' takes the builtin's argument pack, or addresses() of it", "...");
  }

  /** The enumerant or mask, then the parameters of each of its bits, lowest first. */
  private enumOperand(node: OpNode, kind: string): Code[] {
    const isParameter = node.kind === "name" && this.locals.includes(node.name);
    if (isParameter) this.enumerated.push([node.name, kind]);
    if (node.kind === "map" || node.kind === "number" || isParameter) return [this.literal(node)];
    if (node.kind === "or" && this.scope.grammar.categoryOf(kind) !== "BitEnum") {
      throw new SpecError(`${kind} is not a mask, so its values do not combine`, "|");
    }
    const parts = (node.kind === "or" ? node.parts : [node]).map((part) => {
      if (part.kind !== "name" && part.kind !== "call") throw new SpecError(`expected a ${kind}`);
      const { code, value, member, parameters } = this.enumerant(kind, part.name);
      const use = { args: [], ...part };
      this.demandConstants(use.args, parameters, this.scope.typed.typingsOf(`${kind}.${member}`));
      return { code, value, rest: this.operands(use, parameters) };
    });
    parts.sort((a, b) => a.value - b.value);
    if (parts.some(({ value }, index) => value !== 0 && value === parts[index - 1]?.value))
      throw new SpecError(`this ${kind} has one of its bits twice`, "|");
    return [{ bits: parts.map(({ code }) => code) }, ...parts.flatMap(({ rest }) => rest)];
  }
}

const wantsConstant = (pattern: Term): boolean =>
  typeof pattern === "object" && (pattern[0] === "?" ? wantsConstant(pattern[1]) : pattern[0] === "constant");

const operandOf = (kind: string): OperandRow => ({ kind });
