// The contract between the generator, which writes tables, and the core, which reads them.

import type { AddressSpaceRow } from "./address-spaces.ts";
import type { AttributeRow, PragmaRow } from "./attributes.ts";
import type { ConstructRow } from "./constructs.ts";
import type { DialectRow } from "./dialects.ts";
import type { Gate } from "./gate.ts";
import type { Guarantee } from "./guarantees.ts";
import type { CallPrefixes } from "./instruction-calls.ts";
import type { Passage } from "./passages.ts";
import type { Lowering } from "./primitives.ts";
import type { Axes, Bindings, Term } from "./terms.ts";

/**
 * A large table, kept as text so that loading it costs nothing: rows of "key<TAB>JSON", as text-rows.ts has them.
 * `Row` only documents what the JSON holds.
 */
export type TextTable<Row> = (string | StoredTable) & { readonly row?: Row };

/** A TextTable that is fetched a little at a time. */
export interface StoredTable {
  /** The row's JSON. */
  rowOf(key: string): string | undefined;
  keys(): string[];
}

export type ByName<Row> = Readonly<Record<string, Row>>;

/** What a Map has, for rows that are fetched when they are asked for. */
export interface NamedRows<Row> {
  get(name: string): Row | undefined;
  keys(): Iterable<string>;
}

export type Entries<Row> = (readonly [name: string, row: Row])[];

/** One layer of the spec: the built-in one, or a user's files on top of it. */
export interface Tables {
  readonly versions: readonly number[];
  /** The commands keep them as a list, which is quicker to load. */
  readonly features: ByName<FeatureRow> | Entries<FeatureRow>;
  /** Named gates. Where layers repeat a name, any one of them opens it. */
  readonly gates: ByName<Gate>;
  readonly macros: ByName<MacroRow> | NamedRows<MacroRow>;
  readonly buildOptions: ByName<BuildOptionRow>;
  readonly targets: ByName<TargetRow>;
  readonly types: TextTable<TypeRow>;
  readonly constants: TextTable<ConstantRow>;
  readonly attributes: TextTable<AttributeRow>;
  /** By the first word. Tables of format 1 have none. */
  readonly pragmas?: TextTable<readonly PragmaRow[]>;
  readonly builtins: TextTable<readonly FormReference[]>;
  /** The builtins and operators that forms under `extensionKey` add rules to, each with where any of those may apply. */
  readonly extended?: TextTable<Gate>;
  /** In a row here, `{"shared": KEY}` stands for an axis's values or a rule's body. */
  readonly forms: TextTable<FormRow>;
  /** What many forms have in common: lists of types, and bodies. */
  readonly shared: TextTable<unknown>;
  /**
   * Where each piece of SpecCode starts, by `lineKey`. Bundling adds this, as it would a source map: in generated code,
   * one new line of YAML would change the rows of all that is below it.
   */
  readonly lines?: TextTable<number>;
  readonly processors: TextTable<readonly string[]>;
  /** Each target feature, with all that it implies. */
  readonly targetFeatures: TextTable<readonly string[]>;
  /** By the name that -x takes. A layer from before there were dialects has neither this nor `headers`. */
  readonly dialects?: TextTable<DialectRow>;
  /** The text of each header that a dialect ships, by "FOLDER/NAME". */
  readonly headers?: TextTable<string>;
  /** What the build has preprocessed of those, by `headerKey`. It only saves time, and only the commands have it. */
  readonly passagesOf?: (key: string) => readonly Passage[] | undefined;
  readonly addressSpaces?: readonly AddressSpaceRow[];
  readonly constructs?: readonly ConstructRow[];
  /** By an extension's or a feature's name. The first release's tables have none of these four. */
  readonly guarantees?: TextTable<readonly Guarantee[]>;
  /** Where `__has_feature` is true of each name. */
  readonly languageFeatures?: TextTable<Gate>;
  readonly callPrefixes?: CallPrefixes;
  readonly instructionClasses?: InstructionClasses;
  readonly grammar: GrammarTables;
  readonly lowering: (reference: LoweringReference) => Lowering;
}

/** The key in `builtins` of the forms that add rules to a builtin, or to an operator such as "operator+". */
export const extensionKey = (name: string): string => `extends::${name}`;

export const CAST_OPERATOR = "operator cast";

/** An OpenCL extension or optional feature: something that -cl-ext turns on and off. */
export interface FeatureRow {
  /** Where it can exist at all. */
  readonly available?: Gate;
  /** Where it is on without being asked for. */
  readonly byDefault?: Gate;
  /** Where it survives `-all`. */
  readonly assumed?: Gate;
  /** Where it cannot be turned off. */
  readonly mandatory?: Gate;
  readonly requires?: readonly string[];
  /** The extension that declares this feature, and comes on with it. */
  readonly extension?: string;
  /** Another name for the same thing; the two are on or off together. */
  readonly sameAs?: string;
}

export interface MacroRow {
  readonly parameters?: readonly string[];
  /** Whether its gates name pragmas, so that it can change as the source goes on. */
  readonly followsPragmas?: boolean;
  /** The first whose gate holds is the definition. */
  readonly values: readonly (readonly [text: string, gate?: Gate])[];
}

export interface BuildOptionRow {
  readonly effect?: "single_precision_constants" | "keep_argument_names";
  /** Bits of FPFastMathMode for floating-point arithmetic. */
  readonly fastMath?: number;
  readonly implies?: readonly string[];
  /** A pragma that the source is taken to start with. */
  readonly pragma?: string;
  readonly gate?: Gate;
}

export interface TargetRow {
  readonly addressBits: 32 | 64;
  readonly isDefault?: boolean;
  readonly aliases?: readonly string[];
  readonly spirvExtensions?: readonly string[];
  readonly defaultProcessor?: string;
  /** The extended instruction that records a function's target features, and the attribute name that it carries. */
  readonly featureRecord?: ExtendedInstruction & { readonly attribute: string };
  /** What `a * b + c` is contracted to. */
  readonly multiplyAdd?: ExtendedInstruction;
}

export interface ExtendedInstruction {
  /** Its set's prefix. */
  readonly set: string;
  readonly instruction: number;
}

/** Where a declaration may use an opaque type. Every one may be a parameter of an ordinary function. */
export type Placement = "kernel_parameter" | "variable" | "program_scope" | "member" | "element" | "pointee" | "result";

export type TypeRow = { readonly gate?: Gate } & (
  | { readonly kind: "numeric"; readonly valueGate?: Gate }
  | { readonly kind: "alias"; readonly of: string }
  | { readonly kind: "pointer_sized"; readonly signed: boolean }
  | { readonly kind: "enum" }
  | { readonly kind: "atomic"; readonly of: string }
  | { readonly kind: "struct"; readonly members: SpecCode }
  | OpaqueRow
  | ScalarRow
  /** The name of a vector of a ScalarRow. */
  | { readonly kind: "vector"; readonly of: string; readonly lanes: number }
);

/** A type that is one SPIR-V instruction. */
export interface InstructionTypeRow {
  readonly gate?: Gate;
  readonly opcode: number;
  /** Numbers, types and the names of parameters. The word "access" stands for the access qualifier. */
  readonly operands: readonly (number | TypePattern)[];
  /** Each kind is `type`, or one that an attribute's integer argument can have. */
  readonly parameters?: readonly { readonly name: string; readonly kind: string }[];
  /** Which arguments it can have, with the text of that for messages. */
  readonly where?: { readonly term: Term; readonly text: string };
  readonly placements: readonly Placement[];
}

/** How a float is encoded: a sign, then an exponent, then a fraction. */
export interface FloatFormat {
  readonly exponentBits: number;
  readonly fractionBits: number;
  /** With `nan_only` there is no infinity, and all ones are the only NaN. With `none` every encoding is a number. */
  readonly specials: "ieee" | "nan_only" | "none";
}

/** A number that OpenCL C lacks. The first operand is its width. */
export interface ScalarRow extends InstructionTypeRow {
  readonly kind: "scalar";
  readonly signed: boolean;
  /** Absent for an integer. */
  readonly format?: FloatFormat;
  readonly lanes?: readonly number[];
}

export interface OpaqueRow extends InstructionTypeRow {
  readonly kind: "opaque";
  /** In bytes, where it is not what the instruction implies. */
  readonly size?: number;
  /** The access qualifiers that it takes, the default first, each with its own gate. */
  readonly access?: ByName<Gate>;
  readonly immutable?: boolean;
  /** Whether 0 converts to it, and values compare for equality. */
  readonly nullable?: boolean;
  /** Its name in mangled names. */
  readonly mangled?: string;
  /** How an integer constant converts to it. */
  readonly fromConstant?: LoweringReference;
}

export interface ConstantRow {
  readonly type: string;
  readonly value: number | "Infinity" | "NaN";
  readonly gate?: Gate;
}

/** The type of a parameter or result, in terms of a form's variables. */
export type TypePattern =
  | Term
  | { readonly pointer: TypePattern; readonly space?: string; readonly const?: true; readonly volatile?: true }
  | { readonly access: string; readonly to: Term }
  | { readonly access: string; readonly packet: Term }
  | { readonly block: TypePattern | null }
  | { readonly array: TypePattern; readonly length: Term }
  | { readonly opcode: number; readonly operands: readonly TypePattern[] }
  | { readonly argument: number };

/** A form, and the values that a builtin's name gives to its variables (`convert_int4` binds one to int4). */
export type FormReference = readonly [form: string, bindings?: Bindings];

export type ArgumentRule = "exact" | "constant" | "power_of_two" | "one_per_block_parameter" | "c_format";

export interface ParameterRow {
  readonly name: string;
  readonly type: TypePattern;
  readonly rules?: readonly ArgumentRule[];
  /** What the argument must be, if it is a constant. These are as in an attribute's `arguments`. */
  readonly kinds?: readonly string[];
}

/** A generic signature with its gate and its lowering. Its overloads are the combinations of its axes. */
export interface FormRow {
  readonly result: TypePattern;
  readonly parameters: readonly ParameterRow[];
  /** Trailing parameters that calls of this form leave out, each with its value. */
  readonly omitted?: readonly (ParameterRow & { readonly value: number })[];
  /** Any number of further arguments, converted to `type` or else promoted. */
  readonly pack?: Partial<Omit<ParameterRow, "name">>;
  readonly axes?: Axes;
  /** Variables that take whatever type the arguments give them. */
  readonly deduced?: readonly string[];
  readonly where?: Term;
  readonly gate?: Gate;
  /** Whether it adds rules to a builtin or an operator, and declares nothing. */
  readonly extends?: boolean;
  /** Whether only spec bodies can call it. */
  readonly internal?: boolean;
  /** Whether a dialect's code names it as a variable, without a call. */
  readonly variable?: boolean;
  /** Whether C++ sees a 64-bit integer result as `long long`. If this is absent, the arguments decide. */
  readonly longLong?: boolean;
  /** Whether a call does nothing but give its result. */
  readonly pure?: boolean;
  readonly neverReturns?: boolean;
  readonly rules: readonly RuleRow[];
  /** Why overloads that no rule covers have no lowering. */
  readonly unsupported?: string;
}

/** OpenCL C from the spec, with the place that errors in it point to. */
export interface SpecCode {
  readonly text: string;
  readonly file: string;
  /** It has either a line, or a name under which `Tables.lines` has that. */
  readonly line?: number;
  readonly name?: string;
  readonly indent: number;
}

/** A spec file, and one of its op rules. Tables of version 0.1.0 number those. */
export type LoweringReference = readonly [group: string, rule: string | number];

/** Any one of these capabilities, for the overloads that satisfy `where`. */
export interface CapabilityNeed {
  readonly anyOf: readonly string[];
  readonly where?: Term;
}

export interface RuleConditions {
  readonly where?: Term;
  readonly when?: Gate;
  /** The positions of arguments that must be constant for the rule to apply. */
  readonly ifConstant?: readonly number[];
  /** What a device must take for the rule to be chosen over a later one. */
  readonly capabilities?: readonly CapabilityNeed[];
}

export type RuleRow = RuleConditions &
  (
    | {
        readonly op: LoweringReference;
        /** The SPIR-V version that its own `when` asks for. */ readonly version?: number;
      }
    | { readonly body: SpecCode; readonly words?: Bindings }
    | { readonly import: string }
  );

/** What using an instruction, an enumerant or a capability asks of a module. */
export interface Needs {
  /** Any one of these, leaving out what OpenCL never or always has. For a capability: all that it implies. */
  readonly capabilities?: readonly string[];
  /** Any one of these, unless `version` is within reach. */
  readonly extensions?: readonly string[];
  readonly version?: number;
  /** All of the above, as a gate. */
  readonly gate?: Gate;
}

export interface OperandRow {
  readonly kind: string;
  readonly name?: string;
  readonly quantifier?: "?" | "*";
}

export interface InstructionRow extends Needs {
  readonly name: string;
  readonly class?: string;
  readonly hasType?: boolean;
  readonly hasResult?: boolean;
  /** The operands after the result type and the result. */
  readonly operands: readonly OperandRow[];
}

export interface EnumerantRow extends Needs {
  readonly name: string;
  readonly parameters?: readonly OperandRow[];
}

export interface CapabilityRow extends Needs {
  readonly value: number;
}

/** A capability that the grammar cannot tie to its cause. */
export interface RequirementRow {
  /** What the module then has: a capability, an extension that has none, or an execution mode on every kernel. */
  readonly capability?: string;
  readonly extension?: string;
  readonly mode?: number;
  /** Where the rule holds. */
  readonly when?: Gate;
  /** Literal operands, by position, and the values that trigger the rule. */
  readonly literals?: readonly (readonly [position: number, values: readonly number[]])[];
  /** The type of the operand at a position, or -1 for the instruction's own, and the names that trigger the rule. */
  readonly types?: readonly (readonly [position: number, names: readonly string[]])[];
  /** A capability that makes this one unnecessary. */
  readonly unless?: string;
}

/** One way to use an instruction or an enumerant. */
export interface TypingRow {
  /** Patterns for the IdRef operands, and then for the result or for what the enumerant is on. */
  readonly types?: readonly Term[];
  /** Patterns for other operands by their names, and for the id parameters of enumerants by theirs. */
  readonly operands?: ByName<Term>;
  readonly variables: readonly string[];
  readonly where?: Term;
  /** Where an enumerant may stand: subjects of attributes, instructions, and names of operands. */
  readonly on?: readonly string[];
  /** Enumerants of the same kind that cannot go with it. */
  readonly excludes?: readonly string[];
  /** Whether the instruction ends its block, and never goes on. */
  readonly terminates?: boolean;
  /** Whether a subject may have it once for each first operand. */
  readonly repeats?: boolean;
  /** Why it cannot be used; with `on`, in those places alone. */
  readonly refused?: string;
  /** As the spec writes it. */
  readonly text: string;
}

/** That the instructions of a class give bools, or else the section outside functions where they stand. */
export type InstructionClasses = ByName<"constant" | "truth" | "global" | "mode" | "annotation" | "debug">;

export interface GrammarTables {
  /** Capabilities that every module declares. */
  readonly baseline: readonly string[];
  readonly extensions: TextTable<true>;
  /** Instruction names and their aliases, without "Op". An extended instruction is "PREFIX.name". */
  readonly opcodes: TextTable<number>;
  /** By opcode, or by "PREFIX.number". */
  readonly instructions: TextTable<InstructionRow>;
  /** Extended instruction sets by prefix, with the gate on importing them. */
  readonly sets: ByName<Needs & { readonly name: string }>;
  /** For each operand kind: "BitEnum", "ValueEnum", "Id", "Literal", or the kinds of a composite's parts. */
  readonly kinds: TextTable<string | readonly string[]>;
  /** By "Kind.value". */
  readonly enumerants: TextTable<EnumerantRow>;
  readonly capabilities: TextTable<CapabilityRow>;
  /** By opcode, or by a scalar's name for rules on any value made of it. */
  readonly requirements: TextTable<readonly RequirementRow[]>;
  /** By the instruction's name, or by "Kind.Enumerant". */
  readonly typings?: TextTable<readonly TypingRow[]>;
  /** The opcodes that have no needs and no requirements. It only saves time, and only the commands have it. */
  readonly unconditional?: readonly number[];
}

// Generated code of earlier releases imports these from here.
export type { AttributeEffect, AttributeRow, AttributeSubject } from "./attributes.ts";
