// The shape of a spec file once the schema has accepted it. docs/spec-reference.md explains each key.

import type { DialectRow, Side } from "../common/dialects.ts";
import type { ArgumentRule, AttributeEffect, AttributeSubject, BuildOptionRow, Placement } from "../common/tables.ts";

export type GateText = string | boolean;
export type Version = string | number;
export type Cell = string | number | boolean | (string | number | boolean)[];
type ByName<Entry> = Record<string, Entry>;

export interface SpecDocument {
  format: 1;
  summary?: string;
  gate?: GateText;
  example?: string | FileExampleEntry;

  extension?: string;
  available?: GateText;
  core_since?: Version;
  default?: boolean;
  same_as?: string;
  requires?: string[];
  uses?: string[];
  enables?: string[];

  dialect?: string | string[];
  dialects?: ByName<DialectEntry>;
  empty_headers?: string[];

  versions?: Version[];
  features?: ByName<FeatureEntry>;
  gates?: ByName<GateText>;
  build_options?: ByName<BuildOptionEntry>;
  sets?: ByName<Cell>;
  types?: ByName<TypeEntry>;
  constants?: ByName<ConstantEntry>;
  macros?: ByName<MacroEntry>;
  attributes?: ByName<AttributeEntry>;
  pragmas?: ByName<PragmaEntry>;
  maps?: ByName<MapEntry>;
  constructs?: ByName<ByName<string>>;
  builtins?: BuiltinEntry[];

  targets?: ByName<TargetEntry>;
  target_features?: ByName<{ summary?: string; implies?: string[] }>;
  processors?: ByName<{ aliases?: string[]; features: string[] }>;

  spirv?: SpirvSection;

  known_extensions?: { language?: ByName<string>; other?: string[] };
}

export interface DialectEntry {
  summary?: string;
  suffixes?: string[];
  version: Version;
  include_paths?: string[];
  prelude?: string[];
  opencl_prefix: string;
  shared_prefixes?: string[];
  attribute_scopes?: string[];
  unmarked: Side;
  calls: DialectRow["calls"];
  imports?: boolean;
  hooks?: DialectRow["hooks"];
}

export interface FeatureEntry {
  summary: string;
  available?: GateText;
  assumed?: GateText;
  mandatory?: GateText;
  requires?: string[];
}

export interface BuildOptionEntry {
  summary?: string;
  effect?: BuildOptionRow["effect"];
  fast_math?: string[];
  pragma?: string;
  implies?: string[];
  gate?: GateText;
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
  struct?: string;
  opaque?: string;
  access?: ByName<GateText>;
  placements?: Placement[];
  immutable?: boolean;
  nullable?: boolean;
  from_constant?: string;
}

export interface ConstantEntry {
  type: string;
  value: number | "infinity" | "nan";
  gate?: GateText;
}

export interface GatedText {
  value: string | number;
  gate?: GateText;
}

export type MacroEntry = string | number | GatedText | GatedText[];

export interface AttributeEntry {
  summary?: string;
  subjects: AttributeSubject[];
  arguments?: string[] | "any";
  effect?: AttributeEffect;
  emit?: string | string[];
  hint?: boolean;
  unsupported?: string;
  execution_mode?: string;
  fastest_last?: boolean;
  function_control?: string;
  decoration?: string;
  gate?: GateText;
}

export interface PragmaEntry extends Omit<AttributeEntry, "subjects"> {
  subjects?: AttributeSubject[];
  setting?: string;
}

export interface MapEntry {
  kind?: string;
  mask?: number;
  values?: ByName<string | number>;
  flags?: ByName<string | number>;
}

export interface OptionalEntry {
  default: string | number;
  given?: GateText;
  omitted?: GateText;
  suffix?: string;
}

export interface RuleEntry {
  where?: string;
  when?: GateText;
  if_constant?: string[];
  op?: string | string[];
  body?: string;
  import?: string;
}

export interface ExampleEntry {
  code: string;
  where?: string;
  when?: GateText;
  global?: number[];
  local?: number[];
  offset?: number[];
  image?: { type: string; order?: string; data_type?: string; size: number[]; pixels?: number[] };
  pipe?: { type: string; capacity: number };
  before?: string;
  after?: string;
  prints?: string;
  attributes?: string;
  skip_on?: ByName<string>;
}

export type FileExampleEntry = Pick<ExampleEntry, "code" | "when" | "prints" | "skip_on">;

export interface BuiltinEntry {
  signature: string | string[];
  summary: string;
  for?: ByName<Cell | Cell[][]>;
  where?: string;
  gate?: GateText;
  internal?: boolean;
  variable?: boolean;
  long_long?: boolean;
  optional?: ByName<OptionalEntry>;
  arguments?: ByName<ArgumentRule>;
  lower?: RuleEntry[];
  unsupported?: string;
  examples?: (string | ExampleEntry)[];
  no_examples?: string;
}

export interface TargetEntry {
  address_bits: 32 | 64;
  default?: boolean;
  aliases?: string[];
  spirv_extensions?: string[];
  default_processor?: string;
  multiply_add?: string;
  feature_record?: { instruction: string; attribute: string };
}

/** Without `version`, an item is in no version of SPIR-V and comes only with an extension or capability. */
export interface Availability {
  aliases?: string[];
  capabilities?: string[];
  extensions?: string[];
  version?: Version;
  last_version?: Version;
}

export interface InstructionEntry extends Availability {
  opcode: number;
  class?: string;
  operands?: string[];
}

export interface EnumerantEntry extends Availability {
  value: number;
  parameters?: string[];
}

export interface OperandKindEntry {
  category?: "BitEnum" | "ValueEnum" | "Id" | "Literal" | "Composite";
  bases?: string[];
  enumerants?: ByName<EnumerantEntry>;
}

export interface InstructionSetEntry extends Availability {
  prefix: string;
  instructions: ByName<InstructionEntry>;
}

export interface RequirementEntry {
  capability: string;
  instructions?: string[];
  value?: string;
  operands?: ByName<(string | number)[]>;
  type?: string[];
  unless?: string;
}

export interface TypingEntry {
  instructions: string[];
  types: string;
  where?: string;
}

export interface SpirvSection {
  extensions?: string[];
  capabilities?: ByName<EnumerantEntry>;
  operand_kinds?: ByName<OperandKindEntry>;
  instructions?: ByName<InstructionEntry>;
  instruction_sets?: ByName<InstructionSetEntry>;
  environment?: { always: string[]; never: string[] };
  requirements?: RequirementEntry[];
  typings?: TypingEntry[];
  repeatable?: string[];
}
