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
  /** One sentence about the file. */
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
  /** The OpenCL extension that everything in the file belongs to. Its macro is defined while it is on. */
  extension?: IdentifierEntry;
  /** Where the extension can exist, such as `cl >= 2.0`. Everywhere if absent. */
  available?: GateText;
  /** The version from which the file's contents need no extension, and `-cl-ext=-all` leaves it on. */
  core_since?: Version;
  /** Whether the extension is on without -cl-ext, if not by the usual rule. */
  default?: boolean;
  /** The feature that is another name for the extension. */
  same_as?: string;
  /** Extensions and features that must be on with it. */
  requires?: NamesEntry;
  /** Whether this built-in file gives way to a user's file that declares one of its names, which may be older than it. */
  provisional?: boolean;
  /** Other extensions whose names the file mentions. A file can be deleted unless another requires or uses it. */
  uses?: NamesEntry;
  /** Named gates that the extension opens. */
  enables?: NamesEntry;
  /** The C++ dialects that have the file's builtins, attributes and macros, in place of OpenCL C. */
  dialect?: string | string[];
  /** C++ dialects that have the file's macros as well as OpenCL C does. */
  macros_also_in?: string[];
  /** C++ languages for kernels, each by the name that `-x` takes. */
  dialects?: {
    [k: string]: DialectEntry;
  };
  /** Headers that declare only host code, and so are read as empty. */
  empty_headers?: StringsEntry;
  /** The versions of OpenCL C. */
  versions?: Version[];
  /** Optional features, which `-cl-ext` turns on and off. */
  features?: {
    [k: string]: FeatureEntry;
  };
  /** Named gates, which any extension can open as well. */
  gates?: {
    [k: string]: GateText;
  };
  /** Options of a build, each by its flag without the dash. */
  build_options?: {
    [k: string]: BuildOptionEntry;
  };
  /** Named lists of values for `for`. */
  sets?: {
    [k: string]: Cell;
  };
  /** Types, by name. */
  types?: {
    [k: string]: TypeEntry;
  };
  /** Named constants. */
  constants?: {
    [k: string]: ConstantEntry;
  };
  /** Predefined macros. Each is text, a `value` with a `gate`, or a list of those of which the first open one counts. */
  macros?: {
    [k: string]: MacroEntry;
  };
  /** Attributes, by name. */
  attributes?: {
    [k: string]: AttributeEntry;
  };
  /** Pragmas, each as a program writes it, with the names of its arguments in their places. */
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
  /** New address spaces, by the qualifier that names them. */
  address_spaces?: {
    /** An address space that is a part of a standard one. */
    [k: string]: {
      /** One sentence about it. */
      summary?: string;
      /** The standard space that it is a part of, and whose rules it follows. */
      within: "global" | "local" | "constant";
      /** The storage class of a pointer to it. */
      storage_class: string;
      /** The instruction that converts such a pointer to one to the standard space. */
      to_parent: string;
      /** The instruction that converts it back, for a cast. */
      from_parent: string;
      /** Its number in mangled names, which is LLVM's for it. */
      number: number;
      /** An attribute that spells it, as its name does. */
      attribute?: IdentifierEntry;
      /** Where it exists. */
      gate?: GateText;
    };
  };
  /** Translations of integers, for `op` rules. */
  maps?: {
    [k: string]: MapEntry;
  };
  /** Built-in functions. */
  builtins?: BuiltinEntry[];
  /** Targets, each by the name that `--target` takes. */
  targets?: {
    [k: string]: TargetEntry;
  };
  /** What a processor may have, and `target(NAME)` tests in a gate. */
  target_features?: {
    [k: string]: {
      /** One sentence about it. */
      summary?: string;
      /** The target features that come with it. */
      implies?: NamesEntry;
    };
  };
  /** Processors, each by the name that `-mcpu` takes. */
  processors?: {
    [k: string]: {
      /** Other names for it. */
      aliases?: NamesEntry;
      /** Its target features. */
      features: NamesEntry;
    };
  };
  /** Additions to the SPIR-V grammar, and the rules for using it. */
  spirv?: SpirvSection;
  /** The OpenCL extensions that exist, whether or not a file describes them. */
  known_extensions?: {
    /** Those that change OpenCL C, each with what it adds. One without a file counts as missing. */
    language?: {
      [k: string]: string;
    };
    /** Those that leave OpenCL C as it is, so that `--registry` does not report them as new. */
    other?: NamesEntry;
    /** SPIR-V extensions that only graphics APIs use, though the grammar does not say so. */
    graphics?: NamesEntry;
    /** By the name of one that has no file, what it guarantees. */
    guarantees?: {
      [k: string]: NamesEntry;
    };
  };
  /** The SPIR-V extensions and capabilities that a device with it must take. With capabilities beside it, an extension is taken only in that part. */
  guarantees?: NamesEntry;
  /** The codes of the extension's numeric queries that `reported_by` names, by which `clspec exec` asks a driver. */
  device_queries?: {
    [k: string]: number;
  };
  /** Names for which `__has_feature` and `__has_extension` are true in the file's language, where its gate holds. */
  has_feature?: NamesEntry;
}
export interface CalleesEntry {
  /** A call to a host function. */
  host: VerdictEntry;
  /** A call to a device function. */
  device: VerdictEntry;
  /** A call to a function of both sides. */
  both: VerdictEntry;
  /** The launch of a kernel. */
  launch: VerdictEntry;
}
export interface DialectEntry {
  /** One sentence about it. */
  summary?: string;
  /** Of the files that are in this language, with the dot. */
  suffixes?: string[];
  /** The OpenCL C version whose gates and bodies serve it. */
  version: Version;
  /** Folders of `spec/dialects/include/`, searched after the user's. `generate` puts their files in the tables. */
  include_paths?: NamesEntry;
  /** Headers that every source includes first. */
  prelude?: StringsEntry;
  /** Put before the name of an OpenCL C builtin, type or constant, it makes that usable: `__opencl_clz`. */
  opencl_prefix?: IdentifierEntry;
  /** OpenCL C builtins that start so need no prefix. */
  shared_prefixes?: StringsEntry;
  /** The side of a function that has no attribute and is not `constexpr`. */
  unmarked?: "host" | "device" | "both";
  /** By the caller's side, then by the callee's, whether a call is allowed. A `deferred` one is an error if the caller is emitted. */
  calls?: {
    /** Calls from a host function. */
    host: CalleesEntry;
    /** Calls from a device function. */
    device: CalleesEntry;
    /** Calls from a function of both sides. */
    both: CalleesEntry;
  };
  /** Whether device code may call a function that is not defined. */
  imports?: boolean;
  /** Gives the dialect all of OpenCL C: its keywords, names, macros and restrictions. It has no host code then. Any other needs `opencl_prefix`, `unmarked` and `calls`. */
  opencl?: {
    /** Each value of `-cl-std` that chooses it, with the OpenCL C version whose gates that takes. */
    standards: {
      [k: string]: Version;
    };
    /** The extension of a driver whose own compiler reads the language. A module does not need it. */
    driver_extension?: IdentifierEntry;
    /** The macros of OpenCL C that it lacks. */
    hidden_macros?: NamesEntry;
    /** The builtin that does each assignment to an atomic object, and under `read` the one that gives its value. */
    atomic_operators?: {
      [k: string]: IdentifierEntry;
    };
  };
  /** The names that are looked up to pass special objects to an entry point. */
  hooks?: {
    /** Called with an entry point's name and arguments. Its result is called with the special objects, and says which further parameters they need. */
    launch: string;
    /** Called in the kernel with the special objects. Its result is called with those further parameters. */
    specials: string;
    /** The trait that says whether an object may be copied to the device. */
    copyable: string;
  };
  /** What may stand before `::` in an attribute's name. */
  attribute_scopes?: NamesEntry;
}
export interface FeatureEntry {
  /** One sentence about it. */
  summary: string;
  /** Where it can exist. Everywhere if absent. */
  available?: GateText;
  /** Where it stays on after `-cl-ext=-all`. */
  assumed?: GateText;
  /** Where it cannot be turned off. */
  mandatory?: GateText;
  /** Extensions and features that must be on with it. */
  requires?: NamesEntry;
  /** The SPIR-V extensions and capabilities that a device with it must take. With capabilities beside it, an extension is taken only in that part. */
  guarantees?: NamesEntry;
  /** How a device that does not list this feature shows it: by an extension, by a query whose answer is true or not zero, by `QUERY & MASK` for a bit field, or by `QUERY == TEXT` or `QUERY != TEXT`. Any one is enough. */
  reported_by?: string[];
}
export interface BuildOptionEntry {
  /** One sentence about it. */
  summary?: string;
  /** What the compiler does for it. */
  effect?: "single_precision_constants" | "keep_argument_names";
  /** The bits of FPFastMathMode that it gives floating-point operators. */
  fast_math?: NamesEntry;
  /** Other options that come with it. */
  implies?: NamesEntry;
  /** Where it may be given. */
  gate?: GateText;
  /** A pragma that the source is taken to start with. */
  pragma?: string;
}
export interface TypeEntry {
  /** One sentence about it. */
  summary?: string;
  /** Where the type exists. */
  gate?: GateText;
  /** Declares one of the language's scalars, with its vectors. */
  numeric?: true;
  /** For a numeric type, a gate on values of it but not on pointers to it. */
  value_gate?: GateText;
  /** Declares another name for this type. */
  alias?: string;
  /** Declares an integer as wide as a pointer. */
  pointer_sized?: "signed" | "unsigned";
  /** Declares an enumeration, whose values are `constants`. */
  enum?: true;
  /** Declares an atomic type that holds this type. */
  atomic?: string;
  /** Declares a struct with these members, in OpenCL C: `uint a; float b;`. */
  struct?: string;
  /** Declares a SPIR-V type, such as `OpTypeQueue()`. The operand `access` stands for the access qualifier. */
  opaque?: string;
  /** Each access qualifier that an opaque type takes, with a gate. */
  access?: {
    [k: string]: GateText;
  };
  /** Where an opaque type or a scalar may stand besides a function's parameter. An opaque type's default is all but `kernel_parameter`, `program_scope` and `member`. With either of the last two, a variable can be in local memory. */
  placements?: ("kernel_parameter" | "variable" | "program_scope" | "member" | "element" | "pointee" | "result")[];
  /** Whether a variable of an opaque type cannot be assigned to. */
  immutable?: boolean;
  /** An opaque type's name in mangled names, if not `ocl_` and its own name without `_t`. */
  mangled?: IdentifierEntry;
  /** Whether 0 converts to an opaque type, and its values compare. */
  nullable?: boolean;
  /** An op rule on `value` that converts an integer constant to an opaque type. */
  from_constant?: string;
  /** Declares a number that OpenCL C lacks, as `OpTypeInt(4, 1)` or `OpTypeFloat(16, BFloat16KHR)`. It gets casts, operators and constants. */
  scalar?: string;
  /** For a scalar float: its bits of exponent and fraction, as `e8m7`. `fn` follows if it has no infinity, and `f` if no NaN either. */
  format?: string;
  /** The widths of a scalar's vectors. */
  lanes?: (2 | 3 | 4 | 8 | 16)[];
  /** What a program gives in parentheses after the type's name: each a kind and a name, as `positive rows`. */
  parameters?: string[];
  /** A condition that the type's arguments must satisfy. */
  where?: string;
  /** An opaque type's size in bytes, if its instruction does not imply it and it is not a pointer's. */
  size?: number;
}
export interface ConstantEntry {
  /** The name of its type. */
  type: string;
  /** A number, `infinity` or `nan`. */
  value: ("infinity" | "nan") | number;
  /** Where the constant exists. */
  gate?: GateText;
}
export interface GatedText {
  /** The text. */
  value: string | number;
  /** Where this text counts. */
  gate?: GateText;
}
export interface AttributeEntry {
  /** One sentence about it. */
  summary?: string;
  /** Where it may stand. A kernel is also a function, and a parameter a variable. */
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
  /** Each is a kind, then `?` if it is optional, then a name if `emit` needs one. `any` in place of the list takes anything and ignores it. */
  arguments?: "any" | string[];
  /** What the front end does for it. */
  effect?:
    | "align"
    | "pack"
    | "overlap"
    | "overload"
    | "vector"
    | "vector_bytes"
    | "target"
    | "unroll"
    | "deprecate"
    | "must_use"
    | "may_be_unused"
    | "no_side_effects"
    | "alias"
    | "host"
    | "device"
    | "kernel"
    | "shared"
    | "launch_bounds"
    | "no_return"
    | "entry_point"
    | "export"
    | "special_parameter"
    | "overlay"
    | "global_space"
    | "local_space"
    | "constant_space";
  /** Reverses the arguments, and pads them to three with ones. */
  fastest_last?: boolean;
  /** Where the attribute exists. What it emits adds to this. */
  gate?: GateText;
  /** SPIR-V enumerants to put on the subject, such as `Decoration.Volatile`. */
  emit?: string | string[];
  /** Whether a target that cannot take what it emits draws only a warning. */
  hint?: boolean;
  /** Why it has no effect, for the warning that says so. */
  unsupported?: string;
}
export interface MapEntry {
  /** The SPIR-V enumeration that the results belong to. */
  kind?: string;
  /** The bits of the input that `values` looks at. */
  mask?: number;
  /** The result for each whole value. An unlisted value gives the last entry. */
  values?: {
    [k: string]: string | number;
  };
  /** The result for each bit. */
  flags?: {
    [k: string]: string | number;
  };
}
export interface OptionalEntry {
  /** The number, constant or macro that stands in for it; or that as `value`, with a `gate` on leaving the parameter out. */
  default: GatedText | (string | number);
  /** What the builtin's name gains when the parameter is given. */
  suffix?: WordEntry;
  /** Where the parameter may be given. */
  gate?: GateText;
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
  /** Statements, and then a condition that must hold. */
  code: string;
  /** A condition on the variables. */
  where?: string;
  /** A gate for anything else that the code needs. */
  when?: GateText;
  /** The size of the range. One work-item by default, or one work-group if there is `local`. */
  global?: number[];
  /** The size of a work-group. */
  local?: number[];
  /** The offset of the range. */
  offset?: number[];
  /** Gives the code a parameter `image`. */
  image?: {
    /** The parameter's type. */
    type: string;
    /** The channel order. RGBA if absent. */
    order?: string;
    /** The channel data type. FLOAT if absent. */
    data_type?: string;
    /** The size in each dimension, then the layers. What the type does not have is ignored. */
    size: number[];
    /** The contents, as stored. */
    pixels?: number[];
  };
  /** Gives the code a parameter `channel`. */
  pipe?: {
    /** The parameter's type, such as `read_only pipe int`. */
    type: string;
    /** How many packets it holds. */
    capacity: number;
  };
  /** An example that one work-item runs first, with the image or pipe write-only. */
  before?: string;
  /** An example that one work-item runs last, with the image or pipe read-only. */
  after?: string;
  /** What printf must write. */
  prints?: string;
  /** Attributes for the kernel. */
  attributes?: string;
  /** By a word of a runtime's platform name, the fault that keeps it from passing there. */
  skip_on?: {
    [k: string]: string;
  };
}
export interface BuiltinEntry {
  /** A prototype that may use the variables of `for`, or a list of prototypes that share the rest of the entry. */
  signature: string | string[];
  /** What it does. */
  summary: string;
  /** Variables and the values they range over. */
  for?: {
    [k: string]: string | number | (string | number | Cell[])[];
  };
  /** Which combinations of the variables exist. */
  where?: string;
  /** Where the builtin exists. */
  gate?: GateText;
  /** Whether only spec bodies can call it. */
  internal?: boolean;
  /** Whether a dialect's code names it without a call. It then has no parameters. */
  variable?: boolean;
  /** In a dialect, whether a 64-bit integer result is `long long`. Without the key, it is if the first 64-bit argument for a type variable is, or points to one. */
  long_long?: boolean;
  /** Trailing parameters that may be left out, by name. */
  optional?: {
    [k: string]: OptionalEntry;
  };
  /** By a parameter's name, a kind of constant or a rule: `exact` (no implicit conversion), `constant`, `power_of_two` (and constant), `c_format` (a printf format for the arguments after it), or, for a pack, `one_per_block_parameter`. */
  arguments?: {
    /** A rule, or the kind of constant that the argument must be: a range, say, or a SPIR-V enumeration. */
    [k: string]: string;
  };
  /** Whether it is const, pure or convergent, if not as its file says. */
  effects?: EffectsEntry;
  /** Warnings take the code after a call as never reached. The module is the same. */
  never_returns?: boolean;
  /** The first rule that fits the overload and the target wins. */
  lower?: RuleEntry[];
  /** Why overloads that no rule covers have no lowering. They are declared, and refused at the call with this reason. */
  unsupported?: string;
  /** OpenCL C that ends in a condition which must be true. */
  examples?: (ExampleEntry | string)[];
  /** Why no result can be checked, for the overloads that no example calls. */
  no_examples?: string;
  /** Whether the entry only adds rules to overloads that are declared elsewhere. Its rules are tried first. */
  extends?: boolean;
}
export interface TargetEntry {
  /** The size of a pointer. */
  address_bits: 32 | 64;
  /** Other names for it. */
  aliases?: NamesEntry;
  /** The SPIR-V extensions that it implies. */
  spirv_extensions?: NamesEntry;
  /** The processor, if none is given. */
  default_processor?: string;
  /** The extended instruction that `a * b + c` is contracted to. */
  multiply_add?: string;
  /** How each function's target features are recorded in a module. */
  feature_record?: {
    /** The extended instruction that records them. */
    instruction: string;
    /** The name under which it records them. */
    attribute: string;
  };
  /** Whether it is the target when none is given. */
  default?: boolean;
}
export interface InstructionEntry {
  /** Its number. */
  opcode: number;
  /** The grammar's class for it. */
  class?: string;
  /** Each is `Kind`, `Kind?` or `Kind*`, and then a name. */
  operands?: OperandsEntry;
  /** Other names for it. */
  aliases?: NamesEntry;
  /** Capabilities of which any one enables it. */
  capabilities?: NamesEntry;
  /** The SPIR-V extensions that bring it. */
  extensions?: NamesEntry;
  /** The first version of SPIR-V that has it. Without one, it comes only with its extension or capability. */
  version?: Version;
  /** The last version of SPIR-V that has it. */
  last_version?: Version;
}
export interface EnumerantEntry {
  /** Its number. */
  value: number;
  /** The operands that follow it, written as an instruction's are. */
  parameters?: OperandsEntry;
  /** Other names for it. */
  aliases?: NamesEntry;
  /** Capabilities of which any one enables it. For a capability, those that it implies. */
  capabilities?: NamesEntry;
  /** The SPIR-V extensions that bring it. */
  extensions?: NamesEntry;
  /** The first version of SPIR-V that has it. Without one, it comes only with its extension or capability. */
  version?: Version;
  /** The last version of SPIR-V that has it. */
  last_version?: Version;
}
export interface OperandKindEntry {
  /** What sort of operand it is. Without a category, the entry adds to an existing kind. */
  category?: "BitEnum" | "ValueEnum" | "Id" | "Literal" | "Composite";
  /** The kinds of a composite's parts. */
  bases?: NamesEntry;
  /** Its enumerants, by name. */
  enumerants?: {
    [k: string]: EnumerantEntry;
  };
}
export interface InstructionSetEntry {
  /** What rules write before a dot to name its instructions. */
  prefix: IdentifierEntry;
  /** Its instructions, by name. */
  instructions: {
    [k: string]: InstructionEntry;
  };
  /** Other names for it. */
  aliases?: NamesEntry;
  /** Capabilities of which any one enables it. */
  capabilities?: NamesEntry;
  /** The SPIR-V extensions that bring it. */
  extensions?: NamesEntry;
  /** The first version of SPIR-V that has it. Without one, it comes only with its extension or capability. */
  version?: Version;
  /** The last version of SPIR-V that has it. */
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
  /** The instructions that need it. */
  instructions?: NamesEntry;
  /** Or a scalar type: any value made of that needs it. */
  value?: string;
  /** Only when these operands, by name, have one of the listed values. */
  operands?: {
    [k: string]: (string | number)[];
  };
  /** Only when the instruction's type is one of these. */
  type?: NamesEntry;
  /** A capability that replaces it. */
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
  /** Where the enumerants may stand: instructions, names of operands, `instruction` for the result of any, or `kernel`, `function`, `variable`, `static_variable`, `parameter`, `member` and `type`. */
  on?: NamesEntry;
  /** These instructions end their block, and never go on. */
  terminates?: boolean;
  /** No two of these enumerants may stand together. */
  exclusive?: boolean;
  /** A subject may have each of these enumerants once for each first operand. */
  repeats?: boolean;
  /** Why rules and programs cannot use these (with `on`, in those places), unless another entry types them. */
  refused?: string;
}
export interface SpirvSection {
  /** The names of SPIR-V extensions. */
  extensions?: NamesEntry;
  /** Capabilities, by name. */
  capabilities?: {
    [k: string]: EnumerantEntry;
  };
  /** Kinds of operand, by name. */
  operand_kinds?: {
    [k: string]: OperandKindEntry;
  };
  /** Instructions, by name. */
  instructions?: {
    [k: string]: InstructionEntry;
  };
  /** Extended instruction sets, each by the name that imports it. */
  instruction_sets?: {
    [k: string]: InstructionSetEntry;
  };
  /** What holds of every module and device. */
  environment?: {
    /** The capabilities that every module declares. */
    always: NamesEntry;
    /** The capabilities that no module may have, nor any that implies one. */
    never: NamesEntry;
    /** The capabilities that every device takes. */
    guarantees?: NamesEntry;
  };
  /** What a module needs beyond what the grammar says. */
  requirements?: RequirementEntry[];
  /** The types that instructions take and give, and where enumerants may stand. */
  typings?: TypingEntry[];
  /** By what a program writes to call an instruction by name, the start of the instruction's own name that it stands for. */
  call_prefixes?: {
    [k: string]: string;
  };
  /** By an instruction or a class of them, the section outside functions where they stand; or `truth`, so that a call by name gives bools unless it says otherwise. */
  classes?: {
    [k: string]: "constant" | "global" | "mode" | "annotation" | "debug" | "truth";
  };
}
export interface PragmaEntry {
  /** One sentence about it. */
  summary?: string;
  /** Each is a kind, and then the name that stands for it in the pragma. */
  arguments?: "any" | string[];
  /** SPIR-V enumerants to put on the subject, such as `Decoration.Volatile`. */
  emit?: string | string[];
  /** Whether a target that cannot take what it emits draws only a warning. */
  hint?: boolean;
  /** Why it has no effect, for the warning that says so. */
  unsupported?: string;
  /** Where the pragma exists. What it emits adds to this. */
  gate?: GateText;
  /** With `loop`, it applies to the loop after it. */
  subjects?: "loop"[];
  /** It holds to the end of the braces around it, or until another pragma with this setting. */
  setting?: IdentifierEntry;
  /** What the compiler does for it. */
  effect?:
    | "unroll"
    | "contract"
    | "no_contract"
    | "reset"
    | "include_once"
    | "system_header"
    | "push_macro"
    | "pop_macro"
    | "message"
    | "error"
    | "diagnostic"
    | "extension"
    | "pack_members"
    | "both_sides";
}
