// Written by `npm run build` from spec/schema/spec.json. Do not edit.

export type EffectsEntry = "const" | "pure" | "convergent" | "any";
export type IdentifierEntry = string;
export type WordEntry = string;
export type NamesEntry = WordEntry[];
/** A condition such as `cl >= 2.0 && __opencl_c_pipes`. */
export type GateText = string | boolean;
export type Version = string | number;
export type Cell = string | number | boolean | (string | number | boolean)[];
export type StringsEntry = string[];
export type VerdictEntry = "ok" | "error" | "deferred";
export type MacroEntry = GatedText[] | (GatedText | (string | number));
export type OperandsEntry = string[];

export interface SpecDocument {
  /** The version of this file format. */
  format: 1 | "1";
  summary?: string;
  /** Whether the file's builtins are const, pure or convergent, unless they say otherwise. */
  effects?: EffectsEntry;
  /** A gate on everything in the file. */
  gate?: GateText;
  /** A complete small OpenCL C kernel that uses what the file declares. */
  example?:
    | {
        /** The program. */
        code: string;
        /** A gate for anything else that the program needs. */
        when?: GateText;
        /** What its kernel `test`, which has no parameters, prints. */
        prints?: string;
        /** By a word of a runtime's platform name, the fault that keeps it from passing there. */
        skip_on?: {
          [k: string]: string;
        };
      }
    | string;
  /** The OpenCL extension that everything in the file belongs to. */
  extension?: IdentifierEntry;
  /** Where the extension can exist. */
  available?: GateText;
  /** The OpenCL C version that made the extension mandatory. */
  core_since?: Version;
  /** Whether the extension is on without -cl-ext, if not by the usual rule. */
  default?: boolean;
  /** The feature that is another name for the extension. */
  same_as?: string;
  /** Extensions and features that must be on with it. */
  requires?: NamesEntry;
  /** Other extensions whose names the file mentions. */
  uses?: NamesEntry;
  /** Named gates that the extension opens. */
  enables?: NamesEntry;
  /** The C++ dialects that have the file's builtins, attributes and macros, in place of OpenCL C. */
  dialect?: string | string[];
  dialects?: {
    [k: string]: DialectEntry;
  };
  /** Headers that declare only host code, and so are read as empty. */
  empty_headers?: StringsEntry;
  versions?: Version[];
  features?: {
    [k: string]: FeatureEntry;
  };
  gates?: {
    [k: string]: GateText;
  };
  build_options?: {
    [k: string]: BuildOptionEntry;
  };
  sets?: {
    [k: string]: Cell;
  };
  types?: {
    [k: string]: TypeEntry;
  };
  constants?: {
    [k: string]: ConstantEntry;
  };
  macros?: {
    [k: string]: MacroEntry;
  };
  attributes?: {
    [k: string]: AttributeEntry;
  };
  pragmas?: {
    [k: string]: PragmaEntry;
  };
  /** Syntax that the file opens, with the instructions and enumerants that lower it. */
  constructs?: {
    /** Pointers to functions, and calls through them. */
    function_pointers?: {
      /** The storage class that a pointer to a function has. */
      storage_class: string;
      /** The constant instruction that gives a function's address. */
      address: string;
      /** The instruction that calls a pointer with arguments. */
      call: string;
    };
    /** Automatic arrays whose length is not a constant. */
    variable_length_arrays?: {
      /** The instruction that takes a length and gives a pointer to that many private elements. */
      allocate: string;
      /** The instruction that gives the state of private memory. */
      save: string;
      /** The instruction that frees what was allocated since a state was saved. */
      restore: string;
    };
    /** Constant arrays with more elements than one instruction holds, which are otherwise split. */
    long_constants?: {
      /** The instruction with further elements of a constant. */
      continue_constant: string;
      /** The same for a specialization constant. */
      continue_spec_constant: string;
    };
    /** GNU C's asm statements. */
    inline_assembly?: {
      /** The instruction that declares the target's name. */
      target: string;
      /** The instruction that declares a text, from its function type, target, text and constraints. */
      declare: string;
      /** The instruction that runs a declared text with arguments. */
      call: string;
      /** The decoration of a text that must not be dropped or repeated. */
      side_effects: string;
    };
  };
  maps?: {
    [k: string]: MapEntry;
  };
  builtins?: BuiltinEntry[];
  targets?: {
    [k: string]: TargetEntry;
  };
  target_features?: {
    [k: string]: {
      summary?: string;
      implies?: NamesEntry;
    };
  };
  processors?: {
    [k: string]: {
      aliases?: NamesEntry;
      features: NamesEntry;
    };
  };
  spirv?: SpirvSection;
  /** The OpenCL extensions that exist, whether or not a file describes them. */
  known_extensions?: {
    /** Those that change OpenCL C, each with what it adds. */
    language?: {
      [k: string]: string;
    };
    /** Those that leave OpenCL C as it is. */
    other?: NamesEntry;
    /** By the name of one that has no file, what it guarantees. */
    guarantees?: {
      [k: string]: NamesEntry;
    };
  };
  /** The SPIR-V extensions and capabilities that a device with it must take. With capabilities beside it, an extension is taken only in that part. */
  guarantees?: NamesEntry;
  /** Names for which `__has_feature` and `__has_extension` are true, where the file's gate holds. */
  has_feature?: NamesEntry;
}
export interface CalleesEntry {
  host: VerdictEntry;
  device: VerdictEntry;
  both: VerdictEntry;
  launch: VerdictEntry;
}
export interface DialectEntry {
  summary?: string;
  suffixes?: string[];
  /** The OpenCL C version whose gates and bodies serve it. */
  version: Version;
  /** Folders of spec/dialects/include. */
  include_paths?: NamesEntry;
  /** Headers that every source includes first. */
  prelude?: StringsEntry;
  /** Put before an OpenCL C name, it makes that usable. */
  opencl_prefix: IdentifierEntry;
  /** OpenCL C builtins that start so need no prefix. */
  shared_prefixes?: StringsEntry;
  /** Where a function without attributes runs. */
  unmarked: "host" | "device" | "both";
  /** By the caller's side, then by the callee's. */
  calls: {
    host: CalleesEntry;
    device: CalleesEntry;
    both: CalleesEntry;
  };
  /** Whether device code may call a function that is not defined. */
  imports?: boolean;
  hooks?: {
    launch: string;
    specials: string;
    copyable: string;
  };
  /** What may stand before `::` in an attribute's name. */
  attribute_scopes?: NamesEntry;
}
export interface FeatureEntry {
  summary: string;
  available?: GateText;
  assumed?: GateText;
  mandatory?: GateText;
  requires?: NamesEntry;
  /** The SPIR-V extensions and capabilities that a device with it must take. With capabilities beside it, an extension is taken only in that part. */
  guarantees?: NamesEntry;
  /** How a device that lists no features shows this one: by an extension, by a query whose answer is true or not zero, or by `QUERY == TEXT` or `QUERY != TEXT`. Any one is enough. */
  reported_by?: string[];
}
export interface BuildOptionEntry {
  summary?: string;
  effect?: "single_precision_constants" | "keep_argument_names";
  fast_math?: NamesEntry;
  implies?: NamesEntry;
  gate?: GateText;
  /** A pragma that the source is taken to start with. */
  pragma?: string;
}
export interface TypeEntry {
  summary?: string;
  gate?: GateText;
  numeric?: true;
  value_gate?: GateText;
  alias?: string;
  pointer_sized?: "signed" | "unsigned";
  enum?: true;
  atomic?: string;
  /** The members, in OpenCL C. */
  struct?: string;
  /** The SPIR-V type, such as `OpTypeSampler()`. */
  opaque?: string;
  access?: {
    [k: string]: GateText;
  };
  placements?: ("kernel_parameter" | "variable" | "program_scope" | "member" | "element" | "pointee" | "result")[];
  immutable?: boolean;
  nullable?: boolean;
  from_constant?: string;
}
export interface ConstantEntry {
  type: string;
  value: ("infinity" | "nan") | number;
  gate?: GateText;
}
export interface GatedText {
  value: string | number;
  gate?: GateText;
}
export interface AttributeEntry {
  summary?: string;
  subjects: (
    | "kernel"
    | "function"
    | "block"
    | "variable"
    | "static_variable"
    | "parameter"
    | "member"
    | "type"
    | "loop"
    | "statement"
  )[];
  arguments?: "any" | string[];
  effect?:
    | "align"
    | "pack"
    | "overload"
    | "vector"
    | "vector_bytes"
    | "target"
    | "unroll"
    | "deprecate"
    | "must_use"
    | "alias"
    | "host"
    | "device"
    | "kernel"
    | "shared"
    | "launch_bounds"
    | "no_return"
    | "entry_point"
    | "special_parameter"
    | "global_space"
    | "local_space"
    | "constant_space";
  execution_mode?: string;
  fastest_last?: boolean;
  function_control?: string;
  decoration?: string;
  gate?: GateText;
  /** SPIR-V enumerants to put on the subject, such as `Decoration.Volatile`. */
  emit?: string | string[];
  /** Whether a target that cannot take what it emits draws only a warning. */
  hint?: boolean;
  /** Why it has no effect, for the warning that says so. */
  unsupported?: string;
}
export interface MapEntry {
  kind?: string;
  mask?: number;
  values?: {
    [k: string]: string | number;
  };
  flags?: {
    [k: string]: string | number;
  };
}
export interface OptionalEntry {
  default: string | number;
  given?: GateText;
  omitted?: GateText;
  suffix?: WordEntry;
}
export interface RuleEntry {
  /** Which overloads the rule is for. */
  where?: string;
  /** What the target must offer, beyond what the instructions imply. */
  when?: GateText;
  /** SPIR-V instructions and primitives. */
  op?: string | string[];
  /** A portable body, in OpenCL C. */
  body?: string;
  /** The link name of a function that the consumer provides. */
  import?: string;
  /** Parameters whose arguments must be constant for the rule to apply. */
  if_constant?: NamesEntry;
}
export interface ExampleEntry {
  code: string;
  where?: string;
  when?: GateText;
  global?: number[];
  local?: number[];
  offset?: number[];
  image?: {
    type: string;
    order?: string;
    data_type?: string;
    size: number[];
    pixels?: number[];
  };
  pipe?: {
    type: string;
    capacity: number;
  };
  before?: string;
  after?: string;
  prints?: string;
  attributes?: string;
  skip_on?: {
    [k: string]: string;
  };
}
export interface BuiltinEntry {
  /** A C prototype that may use the variables of `for`. */
  signature: string | string[];
  summary: string;
  /** Variables and the values they range over. */
  for?: {
    [k: string]: string | number | (string | number | Cell[])[];
  };
  /** Which combinations of the variables exist. */
  where?: string;
  gate?: GateText;
  /** Whether only spec bodies can call it. */
  internal?: boolean;
  /** Whether a dialect's code names it without a call. */
  variable?: boolean;
  /** Whether C++ sees a 64-bit integer result as long long. */
  long_long?: boolean;
  optional?: {
    [k: string]: OptionalEntry;
  };
  arguments?: {
    /** A rule, or the kind of constant that the argument must be: a range, say, or a SPIR-V enumeration. */
    [k: string]: string;
  };
  /** Whether it is const, pure or convergent, if not as its file says. */
  effects?: EffectsEntry;
  /** The first rule that fits the overload and the target wins. */
  lower?: RuleEntry[];
  /** Why there is no lowering. */
  unsupported?: string;
  /** OpenCL C that ends in a condition which must be true. */
  examples?: (ExampleEntry | string)[];
  /** Why no result can be checked. */
  no_examples?: string;
}
export interface TargetEntry {
  address_bits: 32 | 64;
  aliases?: NamesEntry;
  spirv_extensions?: NamesEntry;
  default_processor?: string;
  multiply_add?: string;
  feature_record?: {
    instruction: string;
    attribute: string;
  };
  default?: boolean;
}
export interface InstructionEntry {
  opcode: number;
  class?: string;
  operands?: OperandsEntry;
  aliases?: NamesEntry;
  capabilities?: NamesEntry;
  extensions?: NamesEntry;
  version?: Version;
  last_version?: Version;
}
export interface EnumerantEntry {
  value: number;
  parameters?: OperandsEntry;
  aliases?: NamesEntry;
  capabilities?: NamesEntry;
  extensions?: NamesEntry;
  version?: Version;
  last_version?: Version;
}
export interface OperandKindEntry {
  category?: "BitEnum" | "ValueEnum" | "Id" | "Literal" | "Composite";
  bases?: NamesEntry;
  enumerants?: {
    [k: string]: EnumerantEntry;
  };
}
export interface InstructionSetEntry {
  prefix: IdentifierEntry;
  instructions: {
    [k: string]: InstructionEntry;
  };
  aliases?: NamesEntry;
  capabilities?: NamesEntry;
  extensions?: NamesEntry;
  version?: Version;
  last_version?: Version;
}
export interface RequirementEntry {
  /** A capability that the module then declares. */
  capability?: string;
  /** A SPIR-V extension that the module then declares. */
  extension?: string;
  /** A mode without operands that every kernel then has. */
  execution_mode?: string;
  /** Where the requirement holds; everywhere if absent. */
  when?: GateText;
  instructions?: NamesEntry;
  value?: string;
  operands?: {
    [k: string]: (string | number)[];
  };
  type?: NamesEntry;
  unless?: string;
}
export interface TypingEntry {
  /** The instructions that this entry is about. */
  instructions?: NamesEntry;
  /** The enumerants that this entry is about, each as `Kind.Name`. */
  enumerants?: NamesEntry;
  /** Patterns for the `IdRef` operands and the result, or what an enumerant is on: `(T, pointer(T, AS)) -> T`. */
  types?: string;
  /** Patterns for other operands by their names, and for the id parameters of enumerants by the enumerant's name. */
  operands?: {
    [k: string]: string | number;
  };
  /** A condition on the variables of the patterns. */
  where?: string;
  /** Where the enumerants may stand: subjects of attributes, instructions, or names of operands. */
  on?: NamesEntry;
  /** No two of these enumerants may stand together. */
  exclusive?: boolean;
  /** A subject may have each of these enumerants once for each first operand. */
  repeats?: boolean;
  /** Why rules and programs cannot use these, unless another entry types them. */
  refused?: string;
}
export interface SpirvSection {
  extensions?: NamesEntry;
  capabilities?: {
    [k: string]: EnumerantEntry;
  };
  operand_kinds?: {
    [k: string]: OperandKindEntry;
  };
  instructions?: {
    [k: string]: InstructionEntry;
  };
  instruction_sets?: {
    [k: string]: InstructionSetEntry;
  };
  environment?: {
    always: NamesEntry;
    never: NamesEntry;
    /** The capabilities that every device takes. */
    guarantees?: NamesEntry;
  };
  requirements?: RequirementEntry[];
  typings?: TypingEntry[];
  /** Decorations and modes that a subject may have once for each first operand. */
  repeatable?: NamesEntry;
  /** By what a program writes to call an instruction by name, the start of the instruction's own name that it stands for. */
  call_prefixes?: {
    [k: string]: string;
  };
  /** By a class of instructions, what they give: a `constant`, which stands outside functions, or a `truth`, so that a call by name gives bools unless it says otherwise. */
  classes?: {
    [k: string]: "constant" | "truth";
  };
}
export interface PragmaEntry {
  summary?: string;
  arguments?: "any" | string[];
  /** SPIR-V enumerants to put on the subject, such as `Decoration.Volatile`. */
  emit?: string | string[];
  /** Whether a target that cannot take what it emits draws only a warning. */
  hint?: boolean;
  /** Why it has no effect, for the warning that says so. */
  unsupported?: string;
  gate?: GateText;
  subjects?: "loop"[];
  /** It holds to the end of the braces around it, or until another pragma with this setting. */
  setting?: IdentifierEntry;
  effect?:
    | "unroll"
    | "contract"
    | "no_contract"
    | "reset"
    | "include_once"
    | "push_macro"
    | "pop_macro"
    | "message"
    | "error"
    | "diagnostic"
    | "extension"
    | "pack_members";
}
