// Programs that may show an extension or a builtin in use, best first. Only compiling one tells whether it does.

import { inlineGates } from "../../common/configuration.ts";
import { allOf, leavesOf, type Gate } from "../../common/gate.ts";
import { markedProgram } from "../../common/marked-programs.ts";
import { splitExample, type Sample } from "../../common/suite.ts";
import { interpolate } from "../../common/terms.ts";
import type { ExampleEntry } from "../documents.ts";
import { gateOfMarks } from "../model/attributes.ts";
import type { Overload } from "../model/builtins.ts";
import { callablesOf, groupBy, type Callable } from "../model/catalog.ts";
import { firesWhen } from "../model/checks.ts";
import { exampleOfFile, isSpirvExtension, stemOf, witnessDeclaring } from "../model/file-example.ts";
import { resolveGate } from "../model/gates.ts";
import { markUses } from "../model/mark-cases.ts";
import type { Model } from "../model/model.ts";
import { instancesOf, probeOf } from "../model/test-cases.ts";

interface Draft {
  readonly code: string;
  readonly gate: Gate;
}

/** Of each builtin's entry. One that fails mostly has siblings that fail alike. */
const OVERLOADS_TRIED = 4;

export function* samplesOf(model: Model, name: string): Generator<Sample> {
  const declares = isSpirvExtension(model, name) ? name : undefined;
  for (const { code, gate } of new Drafts(model, name).all()) {
    const witness = witnessDeclaring(model, gate, declares);
    if (!witness) continue;
    const { flags, targetFeatures } = witness;
    const target = targetFeatures.length > 0 ? `__attribute__((target("${targetFeatures.join()}")))\n` : "";
    yield { code: code.replace(/^(?=kernel )/gm, target), flags, declares };
  }
}

class Drafts {
  constructor(
    private readonly model: Model,
    private readonly name: string,
  ) {}

  *all(): Generator<Draft> {
    const { model, name } = this;
    const examples = model.scope.files.flatMap((file) => {
      const example = exampleOfFile(model, file);
      return example ? { ...example, isOwn: [file.document.extension, stemOf(file.path)].includes(name) } : [];
    });
    const feature = model.features.has(name) ? name : undefined;
    yield* examples.filter(({ isOwn }) => isOwn);
    yield* examples.filter(({ isOwn, gate }) => !isOwn && this.mentions(gate));
    const users = callablesOf(model).filter(({ overload }) => this.waysToUse(overload).length > 0);
    const entries = [...groupBy(users, ({ builtin }) => builtin).values()].sort(
      ([a], [b]) => this.rank(a) - this.rank(b),
    );
    for (const draw of [this.fromExamples, this.fromOverloads])
      for (const callables of entries)
        for (const { code, gate } of draw.call(this, callables)) yield { code, gate: allOf(feature, gate) };
    for (const { row, written, subjects, setting } of markUses(model)) {
      const gate = allOf(row.gate, gateOfMarks(model.scope, row));
      if (this.mentions(gate) || written.match(/\w+/g)?.[1] === name)
        yield { code: markedProgram(subjects[0], written), gate: allOf(feature, gate, setting) };
    }
  }

  /** The extension's own builtins, then those of the language and of Khronos, then the vendors'. */
  private rank({ builtin }: Callable): number {
    const { path, document } = builtin.place.file;
    if ([document.extension, stemOf(path)].includes(this.name)) return 0;
    return /^cl_(?!khr_|ext_)/.test(document.extension ?? "") ? 2 : 1;
  }

  private mentions(gate: Gate | undefined): boolean {
    return leavesOf(inlineGates(gate ?? true, this.model.gates)).includes(this.name);
  }

  /** A gate for each rule by which a call of the overload uses the name. */
  private waysToUse(overload: Overload): Gate[] {
    const isWanted = overload.name === this.name || this.mentions(overload.gate);
    return overload.rules
      .filter(({ row }) => isWanted || this.mentions(row.when))
      .map((rule) => allOf(overload.gate, isWanted ? rule.row.when : firesWhen(overload, rule)));
  }

  private *fromExamples(callables: readonly Callable[]): Generator<Draft> {
    const { model } = this;
    const [{ builtin }] = callables;
    const wanted = new Set(callables.map(({ overload }) => overload));
    for (const item of builtin.entry.examples ?? []) {
      const entry = typeof item === "string" ? { code: item } : item;
      // These need more than one kernel, or functions that only the tests have.
      if (entry.before ?? /\b(near|same|all_lanes|zeros_in)\(/.test(entry.code)) continue;
      const instances = [...instancesOf(model, builtin, entry)].flatMap(([text, { bindings, covered }]) => {
        const overload = covered.find(([, one]) => wanted.has(one))?.[1];
        return overload ? { example: JSON.parse(text) as ExampleEntry, bindings, overload } : [];
      });
      for (const { example, bindings, overload } of instances.slice(0, OVERLOADS_TRIED)) {
        const when = typeof entry.when === "string" ? interpolate(entry.when, bindings) : entry.when;
        const extra = resolveGate(model.scope, when, builtin.place);
        for (const gate of this.waysToUse(overload))
          for (const code of exampleKernels(example)) yield { code, gate: allOf(gate, extra) };
      }
    }
  }

  private *fromOverloads(callables: readonly Callable[]): Generator<Draft> {
    for (const callable of callables.slice(0, OVERLOADS_TRIED))
      for (const gate of this.waysToUse(callable.overload)) yield { code: callingKernel(callable), gate };
  }
}

const kernelOf = (parameters: readonly string[], lines: readonly string[]): string =>
  `kernel void test(${parameters.join(", ") || "void"}) {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;

/** One for a condition that is a scalar, and one for a vector. */
function exampleKernels({ code, image, pipe, attributes, global, local }: ExampleEntry): string[] {
  const [statements, condition] = splitExample(code).map((part) => part.trim());
  const parameters = [
    "global int *holds",
    /\bmemory\b/.test(code) ? "global void *memory" : [],
    image ? `${image.type} image` : [],
    pipe ? `${pipe.type} channel` : [],
  ].flat();
  const range = Object.entries({ global, local }).flatMap(([kind, size]) => (size ? `${kind} size ${size}` : []));
  const head = [
    range.length > 0 ? `// Run it with ${range.join(" and ")}.\n` : "",
    attributes ? `__attribute__((${attributes}))\n` : "",
  ].join("");
  return [condition, `all(${condition})`].map(
    (value) => head + kernelOf(parameters, `${statements}\nholds[get_global_id(0)] = ${value};`.trim().split("\n")),
  );
}

function callingKernel({ form, overload }: Callable): string {
  const list = /\((.*)\)$/.exec(probeOf(form, overload))?.[1];
  const parameters: string[] = [];
  const lines: string[] = [];
  const args = (list ? list.split(", ") : []).map((type, index) => {
    const name = form.row.parameters.at(index)?.name ?? "more";
    if (type.startsWith("[")) return type.slice(1, -1);
    if (/\bprivate\b/.test(type)) {
      lines.push(`${type.replace(/\b(const|private) | ?\*$/g, "").replace("void", "char")} ${name}[16];`);
    } else {
      const passed = type.replace(/\bgeneric\b/, "global").replace(/^(bool|size_t|ptrdiff_t|u?intptr_t)$/, "uint");
      parameters.push(passed.endsWith("*") ? passed + name : `${passed} ${name}`);
    }
    return name;
  });
  const call = `${overload.name}(${args.join(", ")});`;
  if (overload.result === "void") return kernelOf(parameters, [...lines, call]);
  const isStorable = /^(u?(char|short|int|long)|half|float|double)\d*$/.test(overload.result);
  if (!isStorable) return kernelOf(parameters, [...lines, `${overload.result} result = ${call}`]);
  return kernelOf([`global ${overload.result} *result`, ...parameters], [...lines, `*result = ${call}`]);
}
