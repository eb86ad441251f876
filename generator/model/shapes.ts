// The shapes of the types that signatures and rules name.

import { rangeOf } from "../../common/attributes.ts";
import {
  arrayShape,
  BLOCK_SHAPE,
  numericShape,
  pointerShape,
  shapeOf,
  structShape,
  UINT_SHAPE,
  vectorShape,
  VOID_SHAPE,
  type Shape,
} from "../../common/shapes.ts";
import type { InstructionTypeRow, TypePattern, TypeRow } from "../../common/tables.ts";
import {
  ACCESS_QUALIFIERS,
  evaluate,
  splitInstanceName,
  TermError,
  type Bindings,
  type Term,
} from "../../common/terms.ts";
import { declaredShape } from "../../common/typings.ts";
import { SpecError } from "../source.ts";
import { isTerm, type Speller } from "./patterns.ts";
import type { ModelGrammar } from "./typed-grammar.ts";

/** What the options of a compile do to types. */
export interface Layout {
  readonly addressBits: 32 | 64;
  /** Of a pointer that names none. */
  readonly space: "generic" | "private";
}

/** A type in a rule. The language converts nothing to or from an opaque one, whatever its shape. */
export interface RuleType {
  readonly shape: Shape;
  readonly isOpaque?: boolean;
  readonly isBlock?: boolean;
}

/** Stands for a program's own struct where a variable is deduced. */
export const SOME_STRUCT = "struct";

const PIPE_ACCESS = ["ReadOnly", "WriteOnly", "ReadWrite"];

export class Shapes {
  /** Rises with each answer that the layout has had a say in. */
  layoutUses = 0;
  private readonly known = new Map<string, { readonly type?: RuleType; readonly usesLayout?: boolean }>();

  constructor(
    private readonly grammar: ModelGrammar,
    private readonly types: ReadonlyMap<string, TypeRow>,
    private readonly speller: Speller,
    private readonly chosen: Layout,
  ) {}

  get layout(): Layout {
    this.layoutUses++;
    return this.chosen;
  }

  /** The one place where a type's name becomes its shape. Nothing if it names no type. */
  named(name: string, access?: string): RuleType | undefined {
    const key = access === undefined ? name : `${access} ${name}`;
    let known = this.known.get(key);
    if (!known) {
      const { layoutUses } = this;
      // The placeholder ends a type that is made of itself.
      this.known.set(key, {});
      known = { type: this.make(name, access), usesLayout: this.layoutUses > layoutUses };
      this.known.set(key, known);
    }
    if (known.usesLayout) this.layoutUses++;
    return known.type;
  }

  value(term: Term, bindings: Bindings): string | number | boolean {
    try {
      return evaluate(term, bindings, (name) => this.speller.declaredNumeric(name) ?? this.resolveAlias(name));
    } catch (error) {
      throw error instanceof TermError ? new SpecError(error.message) : error;
    }
  }

  /** `parameters` are the types of the builtin's parameters, for `typeof`. */
  of(pattern: TypePattern, bindings: Bindings, parameters: readonly RuleType[] = []): RuleType {
    const shape = (part: TypePattern): Shape => this.of(part, bindings, parameters).shape;
    if (isTerm(pattern)) return this.required(String(this.value(pattern, bindings)));
    if ("to" in pattern) return this.required(String(this.value(pattern.to, bindings)), pattern.access);
    if ("argument" in pattern) return parameters[pattern.argument];
    if ("block" in pattern) return { shape: BLOCK_SHAPE, isOpaque: true, isBlock: true };
    if ("pointer" in pattern) {
      const space = pattern.space === undefined ? this.layout.space : (bindings[pattern.space] ?? pattern.space);
      return { shape: pointerShape(shape(pattern.pointer), space) };
    }
    if ("packet" in pattern)
      return { shape: shapeOf("OpTypePipe", [PIPE_ACCESS[accessNumber(pattern.access)]]), isOpaque: true };
    if ("array" in pattern) {
      const length = this.value(pattern.length, bindings);
      if (typeof length !== "number" || length < 1)
        throw new SpecError("an array's length is a positive number", "array");
      return { shape: arrayShape(shape(pattern.array), length) };
    }
    const operands = pattern.operands.map((operand) => (typeof operand === "number" ? operand : shape(operand)));
    return { shape: declaredShape(this.grammar, pattern.opcode, operands), isOpaque: true };
  }

  private required(name: string, access?: string): RuleType {
    const type = this.named(name, access);
    if (type) return type;
    throw new SpecError(`'${name}' is not a type`, name);
  }

  private readonly resolveAlias = (name: string): string => {
    const row = this.types.get(name);
    if (row?.kind === "alias" || row?.kind === "atomic") return this.resolveAlias(row.of);
    if (row?.kind === "pointer_sized")
      return (row.signed ? "" : "u") + (this.layout.addressBits === 64 ? "long" : "int");
    return row?.kind === "enum" ? UINT_SHAPE.text : name;
  };

  private make(name: string, access: string | undefined): RuleType | undefined {
    if (name === "void") return { shape: VOID_SHAPE };
    if (name === SOME_STRUCT) return { shape: structShape(name, undefined) };
    const numeric = numericShape(this.resolveAlias(name));
    if (numeric) return { shape: numeric };
    const declared = this.speller.declaredNumeric(name);
    if (declared && declared.lanes > 1)
      return { shape: vectorShape(this.required(declared.element).shape, declared.lanes) };
    const row = this.speller.rowOf(name);
    if (row?.kind === "struct") return { shape: structShape(name, this.members(row.members.text)) };
    if (row?.kind !== "opaque" && row?.kind !== "scalar") return undefined;
    const qualifiers = row.kind === "opaque" ? Object.keys(row.access ?? {}) : [];
    const operands = row.operands.map((operand) =>
      operand === "access" ? accessNumber(access ?? qualifiers[0]) : this.operand(operand, row, name),
    );
    return { shape: declaredShape(this.grammar, row.opcode, operands), isOpaque: row.kind === "opaque" };
  }

  /** `name` has the arguments, if the type takes any. */
  private operand(
    operand: number | TypePattern,
    { parameters = [] }: InstructionTypeRow,
    name: string,
  ): number | Shape {
    if (typeof operand === "number") return operand;
    const position = parameters.findIndex((parameter) => parameter.name === operand);
    const argument = splitInstanceName(name)?.args[position];
    if (argument === undefined) return this.of(operand, {}).shape;
    const { kind } = parameters[position];
    if (kind === "type") return this.required(argument).shape;
    return rangeOf(kind) ? Number(argument) : this.grammar.enumerantValue(kind, argument);
  }

  /** The members of a struct, if each is a named type or an array of one. */
  private members(text: string): Shape[] | undefined {
    const declarations = text.replace(/\/\/.*|\/\*[^]*?\*\//g, "").split(";");
    const members = declarations.slice(0, -1).flatMap((declaration) => {
      const [, name = "", declarators = ""] = /^\s*(\w+)\s([^]*)$/.exec(declaration) ?? [];
      const shape = this.named(name)?.shape;
      return declarators.split(",").map((declarator) => {
        const parts = /^\s*\w+\s*(?:\[(\d+)\])?\s*$/.exec(declarator);
        return shape && parts ? (parts.at(1) ? arrayShape(shape, Number(parts[1])) : shape) : undefined;
      });
    });
    return members.every((member) => member !== undefined) ? members : undefined;
  }
}

const accessNumber = (access: string): number => (ACCESS_QUALIFIERS as readonly string[]).indexOf(access);
