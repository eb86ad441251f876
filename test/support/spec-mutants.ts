// Spec files that are a word or two away from sound ones, and what becomes of the modules that they give.

import { compileFunction } from "node:vm";
import { compile, parseCompileFlags, Spec } from "../../core/index.ts";
import { tables } from "../../generated/tables.ts";
import { bundleLayer } from "../../generator/bundle.ts";
import { checkSpec, SpecFaults } from "../../generator/check.ts";
import { loadShippedSpec } from "../../generator/files.ts";
import { emitCode } from "../../generator/emit/code.ts";
import { compileProbes, probesOf } from "../../harness/probes.ts";
import { validation } from "../../harness/toolchain.ts";
import { toolchain } from "./compiler.ts";
import { model } from "./model.ts";

/** Picks from lists, the same way for the same seed. */
export function pickerFrom(seed) {
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let count = 0; count < 3; count++) next();
  return (list) => list[Math.floor(next() * list.length)];
}

const shipped = loadShippedSpec(".");
const { grammar } = model.scope;
const words = (text) => text.split(" ");

const TYPES = words("bool char uchar short int uint long ulong half float double size_t int2 uint4 float2 float3 void");
const NUMBERS = words("0 1 2 3 4 7 16 33 64 256 -1 0.5 4294967296");
const KINDS = words("Scope MemorySemantics GroupOperation Decoration ExecutionMode BuiltIn ImageOperands Dim");
const KIN = [
  TYPES,
  words("global local constant private generic"),
  words("read_only write_only read_write"),
  words("image2d_t image3d_t image2d_depth_t image1d_buffer_t image2d_array_t sampler_t event_t"),
  words("cast reinterpret address constant null size_of"),
  words("element signed unsigned wider truth lanes bytes"),
  words("integer floating number integer_gentype float_gentype number_gentype any"),
  model.scope.maps.names(),
  ...KINDS.map(enumerantsOf),
];

function enumerantsOf(kind) {
  return [...grammar.enumerants(kind)].flatMap(({ name, entry }) =>
    grammar.needsOf(entry).gate === false ? [] : name,
  );
}

const rows = [...grammar.instructions].map((one) => grammar.row(one)).filter(({ gate }) => gate !== false);
const kindsOf = ({ operands, hasType }) => [hasType, ...operands.map(({ kind }) => kind)].join();

/** Words that could stand where `word` does, so that most mutants get as far as the typings. */
function kinOf(word, parameters) {
  const row = rows.find(({ name }) => name === word);
  if (row)
    return rows.filter((one) => one.class === row.class && kindsOf(one) === kindsOf(row)).map(({ name }) => name);
  if (parameters.includes(word))
    return [...parameters, "1", `cast<long>(${word})`, `OpCopyObject<typeof(${word})>(${word})`];
  return /^\d/.test(word) ? NUMBERS : KIN.find((list) => list.includes(word));
}

function withWordChanged(text, pick, parameters = []) {
  const found = pick([...text.matchAll(/\w+(\.\w+)?/g)].filter(([word]) => kinOf(word, parameters)));
  if (!found) return text;
  return text.slice(0, found.index) + pick(kinOf(found[0], parameters)) + text.slice(found.index + found[0].length);
}

/** An enumerant, with operands that are often right. */
function drawEnumerant(kind, pick, extra = []) {
  const name = pick(enumerantsOf(kind));
  const operands = (grammar.enumerants(kind).find(name).entry.parameters ?? []).map((text) => {
    const [operand] = text.split(/[ *?]/);
    if (grammar.categoryOf(operand).endsWith("Enum")) return pick(enumerantsOf(operand));
    return operand === "LiteralString" ? '"s"' : pick([...words("0 1 3 4 16 32"), ...extra]);
  });
  return operands.length > 0 ? `${name}(${operands.join(", ")})` : name;
}

const BUILTINS = shipped.flatMap(({ document }) =>
  document.dialect ? [] : (document.builtins ?? []).filter(isSeed).map((entry) => ({ document, entry })),
);

function isSeed({ signature, internal, lower }) {
  return signature && !internal && lower?.some(({ op }) => op);
}

/** One entry of a built-in file, under another name. */
function builtinMutant(pick) {
  const { document, entry } = pick(BUILTINS);
  const signature = pick([entry.signature].flat()).replace(
    /([\w{}]+)(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\s*)$/,
    "mutant_$1$2",
  );
  const parameters = [...signature.matchAll(/[ *]([a-z_]\w*)[,)]/g)].map((match) => match[1]);
  const mutant = { ...structuredClone(entry), signature, examples: undefined, no_examples: "A mutant." };
  const rule = pick(mutant.lower.filter(({ op }) => op));
  const steps = (rule.op = [rule.op].flat());
  const step = pick([...steps.keys()]);
  const change = pick(words("rule rule rule rule signature variables decorate mode"));
  if (change === "signature") mutant.signature = withWordChanged(signature, pick);
  else if (change === "variables" && mutant.for)
    mutant.for = JSON.parse(withWordChanged(JSON.stringify(mutant.for), pick));
  else if (change === "decorate") steps.push(`decorate(${steps.pop()}, ${drawEnumerant("Decoration", pick)})`);
  else if (change === "mode") steps.unshift(`kernel_mode(${drawEnumerant("ExecutionMode", pick)})`);
  else steps[step] = withWordChanged(steps[step], pick, parameters);
  const uses = [document.extension ?? [], document.requires ?? [], document.uses ?? []].flat();
  return { document: { uses, gate: document.gate, builtins: [mutant] }, programs: [] };
}

const SITES = {
  kernel: ["@ kernel void k(global int *p) { *p = 1; }"],
  function: ["int", "global int *", "void"].map(
    (type) => `@ ${type} f(global int *p) { return (${type})p; } kernel void k(global int *p) { f(p); }`,
  ),
  parameter: ["global int *", "short", "float", "struct { int a; }"].map((type) => `kernel void k(${type} x @) {}`),
  variable: [
    "kernel void k(global int *p) { int a[4] @; a[*p] = 1; *p = a[1]; }",
    "kernel void k(global int *p) { local int a @; a = 1; *p = a; }",
    "kernel void k(global int *p @) { *p = 1; }",
    ...["global", "constant"].map((space) => `${space} int g[2] @ = {1}; kernel void k(global int *p) { *p = g[*p]; }`),
  ],
  member: ["struct s { int a @; }; kernel void k(global struct s *p) { p->a = 1; }"],
  type: ["struct @ s { int a; }; kernel void k(global struct s *p) { p->a = 1; }"],
  loop: ["kernel void k(global int *p) { @ for (int i = 0; i < *p; i++) p[i + 1] = i; }"],
};

function attributeMutant(pick) {
  const subject = pick(Object.keys(SITES));
  const isFunction = subject === "kernel" || subject === "function";
  const kind = pick(
    isFunction
      ? words("Decoration ExecutionMode ExecutionMode FunctionControl")
      : [subject === "loop" ? "LoopControl" : "Decoration"],
  );
  const emit = `${kind}.${drawEnumerant(kind, pick, ["count", "count", "float"])}`;
  const takesCount = /\bcount\b/.test(emit);
  const attribute = { subjects: [subject], arguments: takesCount ? ["integer count"] : [], emit };
  const uses = takesCount ? ["mutant(0)", "mutant(3)", "mutant(32)"] : ["mutant"];
  const programs = SITES[subject].flatMap((site) => uses.map((use) => site.replace("@", `__attribute__((${use}))`)));
  return { document: { attributes: { mutant: attribute } }, programs };
}

const TYPE_SEEDS = [
  "OpTypeImage(void, 2D, 0, 0, 0, 0, Unknown, ReadOnly)",
  "OpTypePointer(CrossWorkgroup, uint)",
  "OpTypeFloat(16, BFloat16KHR)",
  "OpTypeFloat(8, Float8E4M3EXT)",
  "OpTypeInt(4, 0)",
  "OpTypeVector(float, 4)",
  "OpTypeArray(float, 4)",
  "OpTypeStruct(float, int)",
  "OpTypeSampledImage(image2d_t)",
  "OpTypeCooperativeMatrixKHR(half, 3, 8, 16, 0)",
  "OpTypeEvent()",
];

function typeMutant(pick) {
  const types = { mutant_t: { opaque: withWordChanged(pick(TYPE_SEEDS), pick), nullable: pick([true, false]) } };
  const programs = [
    "void f(mutant_t x) {}",
    "mutant_t f(mutant_t *p) { return p[1]; }",
    "bool f(mutant_t x) { return x == 0; }",
  ];
  return { document: { types }, programs };
}

export function mutantOf(seed) {
  const pick = pickerFrom(seed);
  const { document, programs } = pick([
    builtinMutant,
    builtinMutant,
    builtinMutant,
    attributeMutant,
    attributeMutant,
    typeMutant,
  ])(pick);
  return { text: JSON.stringify({ format: 1, ...document }), programs };
}

const FLAGS = { ...parseCompileFlags(words("-cl-std=CL2.0 --spirv-ext=all --spirv-version=1.6")), library: true };

/** The built-in spec with a checked layer on it. */
export function specWith(checked) {
  const layer = { exports: {} };
  compileFunction(bundleLayer(emitCode(checked), ""), ["module"])(layer);
  return new Spec([tables, layer.exports.tables]);
}

/** Nothing if `check` refuses the file. Otherwise the validator's outcome for each module that it leads to. */
export function outcomesOf({ text, programs }) {
  let checked;
  try {
    checked = checkSpec([{ path: "mutant.yaml", text }], shipped);
  } catch (error) {
    if (error instanceof SpecFaults) return undefined;
    throw error;
  }
  const spec = specWith(checked);
  const groups = checked.suites.flatMap((suite) => suite.groups).filter(({ accept }) => accept);
  const results = [
    ...groups.map((group) => ["its overloads", compileProbes(spec, probesOf(group), group.accept)]),
    ...programs.map((program) => [program, compile(spec, program, FLAGS)]),
  ];
  return results.flatMap(([subject, { module }]) => (module ? validation(toolchain, subject, module) : []));
}
