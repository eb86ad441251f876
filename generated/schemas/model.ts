// Written by `npm run build` from spec/schema/model.json. Do not edit.

/** In the spec's gate language, such as: cl_khr_fp16 || cl >= 2.0 */
export type GateText = string;
/** FILE:LINE */
export type Source = string;
export type Strings = readonly string[];
export interface ExportedModel {
  readonly format: 1;
  readonly versions: readonly string[];
  /** The named gates that other gates mention. */
  readonly gates: {
    [k: string]: GateText;
  };
  readonly features: readonly FeatureModel[];
  readonly types: readonly TypeModel[];
  /** Those that the spec declares, beyond the standard ones. */
  readonly addressSpaces: readonly AddressSpaceModel[];
  readonly constants: readonly ConstantModel[];
  readonly macros: readonly MacroModel[];
  readonly attributes: readonly AttributeModel[];
  /** Each is named as a program writes it. */
  readonly pragmas: readonly AttributeModel[];
  readonly builtins: readonly BuiltinModel[];
  /** The C++ dialects, each with its own names. All the lists above are OpenCL C's. */
  readonly dialects: readonly DialectModel[];
  /** The extensions and dialects that were asked for. Empty for the whole spec. */
  readonly selection: Strings;
  /** The spec files that the export covers. */
  readonly files: readonly FileModel[];
  /** Builtins that only the spec's bodies can call. */
  readonly internals: readonly BuiltinModel[];
  /** Entries that declare nothing, and add rules to a builtin or an operator. Their rules are tried first. */
  readonly extraRules: readonly BuiltinModel[];
  readonly constructs: readonly ConstructModel[];
  readonly maps: readonly MapModel[];
  readonly buildOptions: readonly BuildOptionModel[];
  /** All of them, whatever was asked for, as are the target features and processors. */
  readonly targets: readonly TargetModel[];
  readonly targetFeatures: readonly TargetFeatureModel[];
  readonly processors: readonly ProcessorModel[];
  readonly spirv: SpirvModel;
}
/** One generic signature. */
export interface FormModel {
  readonly signature: string;
  /** Their names. */
  readonly parameters: readonly string[];
  readonly rules: readonly RuleModel[];
  readonly overloads: readonly OverloadModel[];
  /** The parameters whose arguments must be constants. */
  readonly constants?: readonly {
    readonly parameter: string;
    /** What else it must be, as a spec file's `arguments` say it. */
    readonly kinds: Strings;
  }[];
  /** The type of any further arguments, or: any */
  readonly pack?: string;
  /** Variables that take any type. The overloads spell them as int. */
  readonly deduced?: readonly string[];
  /** With any variable in braces, as in vload{N}. */
  readonly name: string;
  /** The signature with every variable left in it. */
  readonly generic: string;
  /** In terms of the variables. */
  readonly result: string;
  /** The parameters in full. */
  readonly arguments: readonly ArgumentModel[];
  /** Trailing parameters that this form leaves out, with the values that stand in. */
  readonly omitted: readonly {
    readonly name: string;
    readonly type: string;
    readonly value: number;
  }[];
  /** Its overloads are the combinations of these that satisfy `where`. */
  readonly variables: readonly {
    readonly name: string;
    readonly values: Strings;
  }[];
  /** The variables that are already filled in, which bodies see as macros. */
  readonly words: {
    [k: string]: string;
  };
  readonly where?: string;
  /** Without what the types of an overload add. */
  readonly gate: GateText;
}
export interface OverloadModel {
  readonly name: string;
  readonly result: string;
  /** Their types. */
  readonly parameters: readonly string[];
  readonly gate: GateText;
  /** Indices into the form's rules. The first whose gate holds is used. */
  readonly rules: readonly number[];
  /** The value of each variable. */
  readonly bindings: {
    [k: string]: string;
  };
}
export interface RuleModel {
  readonly when: GateText;
  readonly where?: string;
  readonly ifConstant?: readonly string[];
  readonly op?: string;
  readonly instructions?: readonly string[];
  readonly body?: string;
  readonly import?: string;
  readonly kind: "op" | "body" | "import";
  /** The instructions, with their numbers. */
  readonly opcodes: readonly {
    readonly name: string;
    readonly opcode: number;
    /** The extended instruction set. */
    readonly set?: string;
  }[];
  /** Those that an op rule names. */
  readonly enumerants: readonly {
    readonly kind: string;
    readonly name: string;
    readonly value: number;
  }[];
  /** What an op rule needs of a device: one capability of each item. */
  readonly capabilities: readonly {
    readonly anyOf: Strings;
    readonly where?: string;
  }[];
}
export interface FeatureModel {
  readonly name: string;
  readonly source: Source;
  readonly kind: "extension" | "feature";
  readonly available: GateText;
  readonly byDefault: GateText;
  readonly assumed: GateText;
  readonly mandatory: GateText;
  readonly requires: readonly string[];
  readonly extension?: string;
  readonly summary?: string;
  readonly sameAs?: string;
  /** The SPIR-V extensions and capabilities that a device with it must take. */
  readonly guarantees: Strings;
}
export interface TypeModel {
  readonly name: string;
  readonly source: Source;
  readonly kind: "numeric" | "alias" | "pointer_sized" | "enum" | "atomic" | "struct" | "opaque" | "scalar";
  readonly gate: GateText;
  readonly extension?: string;
  readonly valueGate?: GateText;
  readonly of?: string;
  readonly signed?: boolean;
  readonly members?: string;
  readonly opcode?: number;
  readonly parameters?: Strings;
  readonly lanes?: readonly number[];
  readonly access?: readonly string[];
  readonly summary?: string;
  /** The SPIR-V type, as the spec writes it. */
  readonly instruction?: string;
  /** A condition on its parameters. */
  readonly where?: string;
  /** How a scalar float is encoded. */
  readonly format?: {
    readonly exponentBits: number;
    readonly fractionBits: number;
    readonly specials: "ieee" | "nan_only" | "none";
  };
  /** The names of a scalar's vectors, in the order of lanes. */
  readonly vectors?: Strings;
  /** Where it may stand besides a function's parameter. */
  readonly placements?: Strings;
  /** By access qualifier. */
  readonly accessGates?: {
    [k: string]: GateText;
  };
  /** In bytes, where its instruction does not imply it. */
  readonly size?: number;
  readonly immutable?: boolean;
  readonly nullable?: boolean;
  /** The op rule that converts an integer constant to it. */
  readonly fromConstant?: string;
}
export interface ConstantModel {
  readonly name: string;
  readonly source: Source;
  readonly type: string;
  readonly value: number | ("Infinity" | "NaN");
  readonly gate: GateText;
  readonly extension?: string;
}
export interface MacroModel {
  readonly name: string;
  readonly source: Source;
  /** The first whose gate holds is the definition. */
  readonly values: readonly {
    readonly text: string;
    readonly gate: GateText;
  }[];
  readonly extension?: string;
  readonly parameters?: readonly string[];
}
export interface AttributeModel {
  readonly name: string;
  readonly source: Source;
  readonly subjects: readonly string[];
  readonly gate: GateText;
  readonly extension?: string;
  readonly arguments?: readonly string[];
  readonly effect?: string;
  readonly summary?: string;
  /** The enumerants that it puts on its subject. */
  readonly emits?: Strings;
  /** A target that cannot take them draws only a warning. */
  readonly hint?: boolean;
  /** Why it has no effect. */
  readonly unsupported?: string;
  /** For a pragma that holds in a region: what it sets. */
  readonly setting?: string;
  /** For each argument. Absent if it takes anything. */
  readonly argumentKinds?: readonly {
    /** As a spec file says it, such as 0..3. */
    readonly kind: string;
    readonly optional: boolean;
    readonly range?: RangeModel;
  }[];
  /** What it emits, resolved. */
  readonly marks: readonly {
    readonly kind: string;
    readonly name: string;
    readonly value: number;
    /** Items: One of the attribute's arguments, a type, or a fixed value. */
    readonly operands: readonly {
      readonly argument?: number;
      readonly type?: string;
      readonly value?: number | string;
    }[];
  }[];
  /** Where the target can take what it emits. */
  readonly emitGate: GateText;
}
export interface BuiltinModel {
  readonly source: Source;
  readonly summary: string;
  readonly forms: readonly FormModel[];
  readonly extension?: string;
  /** Why overloads without a rule have none. */
  readonly unsupported?: string;
  /** Absent if it may do anything. */
  readonly effects?: "const" | "pure" | "convergent";
  /** Whether code names it without a call. */
  readonly variable?: boolean;
  /** The first of its names. */
  readonly name: string;
  /** Every name that its overloads have. */
  readonly names: Strings;
  readonly examples: readonly ExampleModel[];
  /** Why no result can be checked. */
  readonly noExamples?: string;
  /** The dialects that it belongs to, in place of OpenCL C. */
  readonly dialects?: Strings;
}
export interface DialectModel {
  readonly name: string;
  readonly source: Source;
  readonly suffixes?: Strings;
  readonly version: string;
  readonly includePaths?: Strings;
  readonly emptyHeaders?: Strings;
  readonly prelude?: Strings;
  readonly openclPrefix?: string;
  readonly attributeScopes?: Strings;
  readonly sharedPrefixes?: Strings;
  readonly unmarked: "host" | "device" | "both";
  /** By the caller's side, then by the callee's. */
  readonly calls: {
    [k: string]: {
      [k: string]: "ok" | "error" | "deferred";
    };
  };
  readonly imports?: boolean;
  readonly hooks?: {
    [k: string]: string;
  };
  /** For a dialect that has all of OpenCL C. */
  readonly opencl?: {
    /** Each value of -cl-std, with the OpenCL C version whose gates it takes. */
    readonly standards: {
      [k: string]: string;
    };
    readonly driverExtension?: string;
    readonly hiddenMacros: Strings;
    readonly atomicOperators: {
      [k: string]: string;
    };
  };
  readonly macros: readonly MacroModel[];
  readonly attributes: readonly AttributeModel[];
  readonly builtins: readonly BuiltinModel[];
}
export interface FileModel {
  readonly path: string;
  /** The OpenCL extension that it describes. */
  readonly extension?: string;
  /** The SPIR-V extension that it is named after. */
  readonly spirvExtension?: string;
  readonly summary?: string;
  /** The gate on all that it declares. */
  readonly gate: GateText;
  readonly coreSince?: string;
  /** The named gates that it opens. */
  readonly enables: Strings;
  /** A whole program. */
  readonly example?: {
    readonly code: string;
    readonly gate: GateText;
    readonly prints?: string;
  };
}
export interface AddressSpaceModel {
  readonly name: string;
  readonly source: Source;
  readonly extension?: string;
  readonly within: string;
  readonly storageClass: number;
  /** In mangled names. */
  readonly number: number;
  readonly attribute?: string;
  readonly gate: GateText;
}
/** Both ends are included. */
export interface RangeModel {
  readonly least: number;
  readonly greatest: number;
}
/** Statements and a condition that must hold, with the variables filled in. */
export interface ExampleModel {
  readonly code: string;
  /** The names of the builtin that it calls. */
  readonly names: Strings;
  /** Where it can be compiled. */
  readonly gate: GateText;
  readonly global?: readonly number[];
  readonly local?: readonly number[];
  readonly offset?: readonly number[];
  readonly image?: {
    readonly type: string;
    readonly order?: string;
    readonly dataType?: string;
    readonly size: readonly number[];
    readonly pixels?: readonly number[];
  };
  readonly pipe?: {
    readonly type: string;
    readonly capacity: number;
  };
  readonly before?: string;
  readonly after?: string;
  readonly prints?: string;
  readonly attributes?: string;
  readonly skipOn?: {
    [k: string]: string;
  };
}
export interface ArgumentModel {
  readonly name: string;
  /** In terms of the variables. */
  readonly type: string;
  /** Whether the argument must be a constant. */
  readonly constant: boolean;
  /** Such as exact or power_of_two. */
  readonly rules: Strings;
  /** What a constant must be: a range, or a SPIR-V enumeration. */
  readonly kinds: Strings;
  readonly range?: RangeModel;
}
/** Syntax that a file opens. */
export interface ConstructModel {
  readonly name: string;
  readonly source: Source;
  readonly extension?: string;
  readonly gate: GateText;
  readonly roles: readonly {
    readonly role: string;
    /** An instruction or an enumerant. */
    readonly name: string;
    readonly value: number;
  }[];
}
/** A translation of integers, for op rules. */
export interface MapModel {
  readonly name: string;
  readonly source: Source;
  readonly extension?: string;
  readonly kind?: string;
  readonly mask?: number;
  readonly values: readonly {
    readonly key: string;
    readonly result: string;
  }[];
  readonly flags: readonly {
    readonly key: string;
    readonly result: string;
  }[];
}
export interface BuildOptionModel {
  /** Its flag without the dash. */
  readonly name: string;
  readonly source: Source;
  readonly extension?: string;
  readonly summary?: string;
  readonly gate: GateText;
  readonly effect?: string;
  readonly fastMath: Strings;
  readonly implies: Strings;
  readonly pragma?: string;
}
export interface TargetModel {
  readonly name: string;
  readonly source: Source;
  readonly extension?: string;
  readonly addressBits: number;
  readonly default: boolean;
  readonly aliases: Strings;
  readonly spirvExtensions: Strings;
  readonly defaultProcessor?: string;
  readonly multiplyAdd?: string;
  readonly featureRecord?: {
    readonly instruction: string;
    readonly attribute: string;
  };
}
export interface TargetFeatureModel {
  readonly name: string;
  readonly source: Source;
  readonly extension?: string;
  /** Directly or not. */
  readonly implies: Strings;
}
export interface ProcessorModel {
  readonly name: string;
  readonly source: Source;
  readonly extension?: string;
  readonly aliases: Strings;
  /** With all that they imply. */
  readonly features: Strings;
}
export interface OperandModel {
  readonly kind: string;
  readonly name?: string;
  readonly quantifier?: "?" | "*";
}
export interface InstructionModel {
  /** OpName, or PREFIX.name in an extended set. */
  readonly name: string;
  readonly opcode: number;
  readonly set?: string;
  readonly class?: string;
  readonly hasType: boolean;
  readonly hasResult: boolean;
  /** Those after the result type and the result. */
  readonly operands: readonly OperandModel[];
  /** The spec file that declares it. */
  readonly file: string;
  readonly aliases: Strings;
  /** Any one enables it. For a capability, those that it implies. */
  readonly capabilities: Strings;
  /** The SPIR-V extensions that bring it. */
  readonly extensions: Strings;
  /** The first version of SPIR-V that has it. */
  readonly version?: string;
  readonly lastVersion?: string;
  /** Where an OpenCL module can use it. */
  readonly gate: GateText;
}
export interface EnumerantModel {
  readonly name: string;
  readonly value: number;
  readonly parameters: readonly OperandModel[];
  /** The spec file that declares it. */
  readonly file: string;
  readonly aliases: Strings;
  /** Any one enables it. For a capability, those that it implies. */
  readonly capabilities: Strings;
  /** The SPIR-V extensions that bring it. */
  readonly extensions: Strings;
  /** The first version of SPIR-V that has it. */
  readonly version?: string;
  readonly lastVersion?: string;
  /** Where an OpenCL module can use it. */
  readonly gate: GateText;
}
export interface OperandKindModel {
  readonly name: string;
  /** The spec file that declares it. */
  readonly file: string;
  readonly category: "BitEnum" | "ValueEnum" | "Id" | "Literal" | "Composite";
  /** The kinds of a composite's parts. */
  readonly bases: Strings;
  readonly enumerants: readonly EnumerantModel[];
}
export interface InstructionSetModel {
  readonly name: string;
  readonly prefix: string;
  /** The spec file that declares it. */
  readonly file: string;
  readonly aliases: Strings;
  /** Any one enables it. For a capability, those that it implies. */
  readonly capabilities: Strings;
  /** The SPIR-V extensions that bring it. */
  readonly extensions: Strings;
  /** The first version of SPIR-V that has it. */
  readonly version?: string;
  readonly lastVersion?: string;
  /** Where an OpenCL module can use it. */
  readonly gate: GateText;
}
/** The grammar. For named extensions, only what they declare, bring or use. */
export interface SpirvModel {
  readonly extensions: readonly {
    readonly name: string;
    /** The spec file that declares it. */
    readonly file: string;
  }[];
  readonly capabilities: readonly EnumerantModel[];
  readonly instructions: readonly InstructionModel[];
  readonly instructionSets: readonly InstructionSetModel[];
  /** All but Capability. */
  readonly operandKinds: readonly OperandKindModel[];
  /** The capabilities that every module declares. */
  readonly always: Strings;
}
