// The typed tree, which a front end builds and lowering reads. Every conversion is explicit, and whatever is constant is already folded.

import type { AttributeRow, FormRow, LoweringReference, Tables } from "../../common/tables.ts";
import type { Bindings } from "../../common/terms.ts";
import type { Location } from "../base/sources.ts";
import type { Tok } from "../base/tokens.ts";
import { ERROR, type Field, type FunctionType, type Qual, type RecordType, type Type } from "./types.ts";

export interface Attribute {
  readonly name: string;
  readonly row: AttributeRow;
  readonly args: readonly (number | string | Type)[];
  readonly at: Location;
}

export interface NamedType {
  readonly name: string;
  readonly type: Type;
}

export class Variable {
  readonly is = "variable";
  /** Converted to the variable's type. */
  initializer: Expr | undefined = undefined;
  /** Whether it has to live in memory. */
  isAddressTaken = false;
  /** Whether anything but its declaration writes it. */
  isAssigned = false;
  /** False for an `extern` declaration alone. */
  isDefined = true;
  isExternal = false;
  /** Whether it is a compound literal, which only the expression that makes it can name. */
  isLiteral = false;
  /** The name by which a host finds it. A variable that has one is exported from any module. */
  symbol: string | undefined = undefined;
  /** What a linker knows it by, where it has no symbol and that is not its name. */
  mangledName: string | undefined = undefined;
  attributes: readonly Attribute[] = [];
  /** The variable that it is only another name for. */
  target: Variable | undefined = undefined;
  /** For a variable length array: what holds its length, and what gives a pointer to that many new elements. */
  allocation: { readonly count: Variable; readonly start: Expr } | undefined = undefined;
  /** For a parameter whose declaration starts with the name of a type. */
  namedType: NamedType | undefined = undefined;

  constructor(
    readonly name: string,
    public type: Type,
    /** With its address space. Any but private means static storage. */
    readonly quals: Qual,
    readonly at: Location,
    /** The function that it is declared in, if any. */
    readonly owner: FunctionDecl | undefined,
  ) {}
}

export class FunctionDecl {
  parameters: readonly Variable[] = [];
  body: Stmt | undefined = undefined;
  isKernel = false;
  isStatic = false;
  /** Whether every declaration of it says `inline` and none `extern`, so that it offers no external definition. */
  isInline = true;
  isOverloadable = false;
  /** Whether it is a builtin's body or import, and so no function of the program's own. */
  isFromSpec = false;
  /** For such a one: what the spec says of the builtin. */
  form: FormRow | undefined = undefined;
  /** Whether aggregates go in and out as values, as for the intrinsics that `import` rules name. */
  passesValues = false;
  /** Whether it only passes on a call through a pointer, and so has no attributes on its parameters. */
  isRelay = false;
  attributes: readonly Attribute[] = [];
  /** Those that are in force anywhere in its body. */
  pragmas: readonly Attribute[] = [];
  hasGoto = false;
  /** Each function that it calls, with the place of the first call. */
  readonly calls = new Map<FunctionDecl, Location>();
  /** One call for each `op` rule that its own code uses, and its calls of instructions. */
  operations: Map<object, BuiltinCall | InstructionCall> | undefined = undefined;
  /** The type of each pointer that it calls through, with the place of the first such call. */
  indirectCalls: Map<FunctionType, Location> | undefined = undefined;
  /** Its name in the module, where that is not `name`. Worked out only if it is needed. */
  symbol: (() => string) | undefined = undefined;
  /** For a C++ kernel: what its source says, for hosts. */
  kernelInfo: KernelInfo | undefined = undefined;
  /** Its last parameter, if callers pass that on from their own without a word in the source. */
  ambient: Variable | undefined = undefined;
  /** For a block's body. */
  block: BlockInfo | undefined = undefined;

  constructor(
    readonly name: string,
    public type: FunctionType,
    public at: Location,
    public targetFeatures: ReadonlySet<string>,
  ) {}
}

export interface KernelInfo {
  /** As the source would name it, with its template arguments. */
  readonly sourceName: string;
  /** For each extra parameter that a hook asked for, the special object that it belongs to, if that is known. */
  readonly origins: ReadonlyMap<Variable, Subobject>;
  /** The special objects in the parameters, in the order that the hooks see them. */
  readonly specials: readonly Subobject[];
}

/** A part of a kernel's parameter. */
export interface Subobject {
  readonly parameter: number;
  /** As in `job.slots[2]`. */
  readonly path: string;
  readonly offset: number;
  readonly type: Type;
}

export interface BlockInfo {
  readonly parent: FunctionDecl | undefined;
  /** Each captured variable of the parent, and the block's own copy of it. */
  readonly captures: Map<Variable, { readonly copy: Variable; readonly value: Expr }>;
  /** The literal's layout, once the body has been read. The captures are its last fields. */
  readonly context: RecordType;
}

export interface TranslationUnit {
  readonly functions: FunctionDecl[];
  readonly variables: Variable[];
  /** The functions whose address is taken. */
  readonly addressed: Set<FunctionDecl>;
}

// prettier-ignore
export const enum ExprKind {
  // Lvalues, or parts of their bases.
  Variable, Dereference, Temporary, Member, Element, Swizzle, Lane,
  // Values.
  Error, Constant, Zero, Composite, Address, Convert, Reinterpret, Unary, Binary, Compare, Logical, Conditional, Select,
  Offset, Difference, Assign, Update, Slot, Sequence, Construct, Shuffle, Statements, Call, Builtin, Instruction, Block,
  // Only where the spec can lower them.
  Function, IndirectCall, Assembly,
  // Only from C++. Overloads never reach lowering.
  Build, Initialize, Overloads,
}

interface Node<Kind extends ExprKind> {
  readonly kind: Kind;
  readonly type: Type;
  readonly at: Location;
}

interface Lvalue<Kind extends ExprKind> extends Node<Kind> {
  readonly quals: Qual;
}

/** A scalar: a bigint for an integer or a bool, and a number for a float. */
export type Constant = Node<ExprKind.Constant> & { readonly value: bigint | number };

/** One element for each lane, array element or field; a missing one is zero. A union has at most one. */
export type Composite = Node<ExprKind.Composite> & {
  readonly elements: (Expr | undefined)[];
  /** What the missing elements come from instead, as after `.a = x, .a.b = 1`: a value, or the enclosing list's base. */
  readonly base?: Expr | "enclosing";
};

export type BlockLiteral = Node<ExprKind.Block> & { readonly invoke: FunctionDecl; readonly info: BlockInfo };

/** A call that the generated switch lowers. */
export type BuiltinCall = Node<ExprKind.Builtin> & {
  readonly name: string;
  readonly layer: Tables;
  readonly lowering: LoweringReference;
  readonly bindings: Bindings;
  /** A SPIR-V version that the rule needs beyond what its instructions show. */
  readonly version?: number;
  readonly args: readonly Expr[];
  /** For each argument that must be a string literal, its text. */
  readonly texts?: readonly (string | undefined)[];
  /** What the spec says of the builtin, if the program called one. */
  readonly form?: FormRow;
};

/** A SPIR-V instruction that the program calls by name. `set` is the prefix of an extended instruction's set. */
export type InstructionCall = Node<ExprKind.Instruction> & {
  readonly set: string | undefined;
  readonly opcode: number;
  readonly operands: readonly (Expr | number | string)[];
};

export type FunctionAddress = Node<ExprKind.Function> & { readonly target: FunctionDecl };

export type IndirectCall = Node<ExprKind.IndirectCall> & {
  readonly signature: FunctionType;
  readonly pointer: Expr;
  readonly args: readonly Expr[];
};

/** An asm statement. Its text and constraints are in LLVM's notation, which is what consumers read. */
export type Assembly = Node<ExprKind.Assembly> & {
  readonly text: string;
  readonly constraints: string;
  readonly hasSideEffects: boolean;
  /** Those that are read too follow the inputs as arguments. */
  readonly outputs: readonly { readonly target: Expr; readonly isRead: boolean }[];
  readonly inputs: readonly Expr[];
};

export type Designator =
  | (Lvalue<ExprKind.Variable> & { readonly variable: Variable })
  | (Lvalue<ExprKind.Dereference> & { readonly pointer: Expr })
  /** A compound literal in a function, initialised each time that it is evaluated. */
  | (Lvalue<ExprKind.Temporary> & { readonly variable: Variable })
  | (Lvalue<ExprKind.Member> & { readonly base: Expr; readonly field: Field })
  | (Lvalue<ExprKind.Element> & { readonly base: Expr; readonly index: Expr })
  /** A lane past the end is the undefined fourth of a 3-vector. */
  | (Lvalue<ExprKind.Swizzle> & { readonly base: Expr; readonly lanes: readonly number[] })
  | (Lvalue<ExprKind.Lane> & { readonly base: Expr; readonly index: Expr });

export interface Operation<Kind extends ExprKind> extends Node<Kind> {
  readonly operator: Tok;
  readonly left: Expr;
  readonly right: Expr;
  /** For floating-point arithmetic: the pragmas that are in force where it stands, if any are. */
  readonly region?: readonly Attribute[];
  /** What an extension's rule lowers it as, in terms of slot 0, the left operand, and slot 1, the right. */
  readonly rule?: Expr;
}

export type Expr =
  | Designator
  | Node<ExprKind.Error>
  | Constant
  | Node<ExprKind.Zero>
  | Composite
  /** Of the operand; or, with a pointer to its element as the type, of an array's start. */
  | (Node<ExprKind.Address> & { readonly operand: Expr })
  | (Node<ExprKind.Convert> & { readonly operand: Expr })
  | (Node<ExprKind.Reinterpret> & { readonly operand: Expr })
  | (Node<ExprKind.Unary> & { readonly operator: Tok; readonly operand: Expr })
  | Operation<ExprKind.Binary>
  /** Gives bools. */
  | Operation<ExprKind.Compare>
  /** A chain of && or of ||, on scalar bools. */
  | (Node<ExprKind.Logical> & { readonly operator: Tok; readonly operands: Expr[] })
  /** A Conditional evaluates one arm, and a Select both. */
  | (Node<ExprKind.Conditional | ExprKind.Select> & { readonly condition: Expr; readonly yes: Expr; readonly no: Expr })
  | (Node<ExprKind.Offset> & { readonly pointer: Expr; readonly index: Expr })
  | Operation<ExprKind.Difference>
  | (Node<ExprKind.Assign> & { readonly target: Expr; readonly value: Expr })
  /** `value` is in terms of slot 0, the target's old value, and slot 1, the operand. */
  | (Node<ExprKind.Update> & {
      readonly target: Expr;
      readonly operand: Expr;
      readonly value: Expr;
      readonly givesOld: boolean;
    })
  | (Node<ExprKind.Slot> & { readonly index: 0 | 1 })
  | (Node<ExprKind.Sequence> & { readonly operands: Expr[] })
  /** A vector from scalars and vectors. */
  | (Node<ExprKind.Construct> & { readonly parts: readonly Expr[] })
  | (Node<ExprKind.Shuffle> & { readonly left: Expr; readonly right: Expr; readonly lanes: readonly number[] })
  | (Node<ExprKind.Statements> & { readonly body: Stmt; readonly result: Expr | undefined })
  /** A block's context is its first argument. */
  | (Node<ExprKind.Call> & { readonly callee: FunctionDecl; readonly args: readonly Expr[] })
  | FunctionAddress
  | IndirectCall
  | Assembly
  /** An object that `effect` makes where it is wanted, with `self` pointing there. It is never copied on the way. */
  | (Node<ExprKind.Build> & { readonly self: Variable; readonly effect: Expr })
  /** Gives a new object its first value. */
  | (Node<ExprKind.Initialize> & { readonly target: Expr; readonly value: Expr })
  | Node<ExprKind.Overloads>
  | BuiltinCall
  | InstructionCall
  | BlockLiteral;

export const isDesignator = (expr: Expr): expr is Designator => expr.kind <= ExprKind.Lane;

/** Stands for an expression whose fault has been reported. Whatever is built from it is an error too, silently. */
export const INVALID: Expr = { kind: ExprKind.Error, type: ERROR, at: 0 };

// prettier-ignore
export const enum StmtKind { Compound, Expression, Declaration, If, Loop, Switch, Label, Goto, Break, Continue, Return, Cleanup }

/** A named label, a case or a default. It stands alone, before the statement that it labels. */
export interface Label {
  readonly kind: StmtKind.Label;
  at: Location;
  /** How many cleanups are around it, where the front end has counted them. */
  depth?: number;
}

export interface Loop {
  readonly kind: StmtKind.Loop;
  readonly condition: Expr | undefined;
  readonly step: Expr | undefined;
  readonly body: Stmt;
  readonly testsFirst: boolean;
  /** Its pragmas too. */
  readonly attributes: readonly Attribute[];
}

export interface Switch {
  readonly kind: StmtKind.Switch;
  readonly selector: Expr;
  readonly cases: Map<bigint, Label>;
  otherwise: Label | undefined;
  body: Stmt;
}

export type Stmt =
  | { readonly kind: StmtKind.Compound; readonly body: readonly Stmt[] }
  | { readonly kind: StmtKind.Expression; readonly expr: Expr }
  | { readonly kind: StmtKind.Declaration; readonly variable: Variable }
  /** A whole else-if chain. */
  | {
      readonly kind: StmtKind.If;
      readonly arms: readonly { condition: Expr; body: Stmt }[];
      readonly otherwise: Stmt | undefined;
    }
  | Loop
  | Switch
  | Label
  | { readonly kind: StmtKind.Goto; readonly label: Label }
  | { readonly kind: StmtKind.Break | StmtKind.Continue }
  /** Evaluates `cleanup` on every way out of `body`. */
  | { readonly kind: StmtKind.Cleanup; readonly body: Stmt; readonly cleanup: Expr }
  | { readonly kind: StmtKind.Return; readonly at: Location; readonly value: Expr | undefined };

export const EMPTY: Stmt = { kind: StmtKind.Compound, body: [] };

export const variableExpr = (variable: Variable, at: Location): Designator => ({
  kind: ExprKind.Variable,
  type: variable.type,
  at,
  quals: variable.quals,
  variable,
});
