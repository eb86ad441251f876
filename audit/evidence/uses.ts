// Finds what each example really uses. The compiler says which overloads it calls, and by which rules.

import type { ExampleCase, ProgramCase } from "../../common/suite.ts";
import { extensionKey } from "../../common/tables.ts";
import type { Bindings } from "../../common/terms.ts";
import { compileInStages, disassemble, parseCompileFlags, type Spec } from "../../core/index.ts";
import type { Builtin, Form, Overload, Rule } from "../../generator/model/builtins.ts";
import { groupBy } from "../../generator/model/catalog.ts";
import { builtinKeysOf, dialectsOf } from "../../generator/model/dialects.ts";
import { programCase } from "../../generator/model/file-example.ts";
import type { Model } from "../../generator/model/model.ts";
import { examplesOf } from "../../generator/model/test-cases.ts";
import type { SpecFile } from "../../generator/source.ts";
import { dialectSource } from "../../harness/dialect-source.ts";
import { exampleSource, stagesOf } from "../../harness/example-source.ts";
import { itemOf, wordsOf, type Extra, type Subject } from "../inventory.ts";

export interface Use {
  readonly subject: Subject;
  readonly rule?: Rule;
}

/** One example under one command line. */
export interface ExampleUses {
  readonly builtin: Builtin;
  readonly example: ExampleCase;
  readonly flags: string;
  readonly uses: readonly Use[];
}

/** An example counts only for the subjects of its own file, so that no result depends on which others are audited. */
export interface FileUses {
  readonly file: SpecFile;
  readonly examples: readonly ExampleUses[];
  readonly program?: ProgramCase;
  readonly programUses: readonly Use[];
}

interface Call {
  readonly line: number;
  readonly overload: Overload;
  readonly rule: Rule;
}

/** Examples are numbered so many lines apart, and a call's line then says whose it is. */
const LINES_PER_EXAMPLE = 10_000;
const EXAMPLES_FILE = "<examples>";

export class UseFinder {
  /** In the order of the tables, each with its overloads of that name. */
  private readonly formsByKey = new Map<string, { form: Form; overloads: Overload[] }[]>();

  constructor(
    private readonly model: Model,
    private readonly spec: Spec,
  ) {
    for (const builtin of model.builtins) {
      for (const form of builtin.forms) {
        for (const [name, overloads] of groupBy(form.overloads, (overload) => overload.name)) {
          for (const key of builtinKeysOf(builtin, name))
            this.formsByKey.set(key, [...(this.formsByKey.get(key) ?? []), { form, overloads }]);
        }
      }
    }
  }

  /** `subjects` are those of the file that are audited. Examples that have nothing to do with them are left out. */
  inFile(file: SpecFile, subjects: readonly Subject[]): FileUses {
    const byOverload = new Map(subjects.map((subject) => [itemOf(subject)?.overload, subject]));
    const declarations = subjects.filter((subject): subject is Extra => !itemOf(subject));
    const usesOf = (calls: readonly Call[], code: string): Use[] => [
      ...calls.flatMap(({ overload, rule }) => {
        const subject = byOverload.get(overload);
        return subject ? { subject, rule } : [];
      }),
      ...declarations.filter((one) => this.spells(code, one)).map((subject) => ({ subject })),
    ];

    const audited = new Set(subjects.map((subject) => itemOf(subject)?.builtin));
    const runs = this.model.builtins
      .filter(({ place, entry }) => place.file === file && !entry.internal)
      .flatMap((builtin) => examplesOf(this.model, builtin).map((example) => ({ builtin, example })))
      .flatMap((one) => one.example.flags.map((flags) => ({ ...one, flags })));
    const examples = [...groupBy(runs, ({ flags }) => flags)].flatMap(([flags, some]) => {
      const calls = this.callsOfEach(
        file,
        some.map(({ example }) => example),
        flags,
      );
      return some
        .map((run, index) => ({ ...run, uses: usesOf(calls[index], codeOf(run.example)) }))
        .filter(({ builtin, uses }) => uses.length > 0 || audited.has(builtin));
    });

    const program = programCase(this.model, file);
    if (!program) return { file, examples, programUses: [] };
    const { calls, module } = this.trace(program.code, program.flags);
    const instructions = new Set(module && wordsOf(disassemble(module, this.spec.grammar)));
    const isShown = ({ kind, name }: Extra): boolean =>
      kind === "behaviour" || (kind === "construct" && rolesOf(file, name).some((role) => instructions.has(role)));
    const shown = declarations.filter(isShown).map((subject) => ({ subject }));
    return { file, examples, program, programUses: [...usesOf(calls, program.code), ...shown] };
  }

  callsOfEach(file: SpecFile, examples: readonly ExampleCase[], flags: string): Call[][] {
    const kernels = examples.map((example, index) => [{ ...example, line: (index + 1) * LINES_PER_EXAMPLE }]);
    const source = exampleSource(kernels, EXAMPLES_FILE, dialectSource(this.spec, dialectsOf(file).at(0)));
    const { calls } = this.trace(source, flags, "check");
    const byExample = groupBy(calls, ({ line }) => Math.floor(line / LINES_PER_EXAMPLE) - 1);
    return examples.map((_, index) => byExample.get(index) ?? []);
  }

  /** The calls that the source itself evaluates, as opposed to the headers that it includes. */
  private trace(source: string, flags: string, stopAfter?: "check"): { calls: Call[]; module?: Uint32Array } {
    const options = { ...parseCompileFlags(flags.split(" ")), fileName: EXAMPLES_FILE, errorLimit: 0, stopAfter };
    const { sema, sources, result } = compileInStages(this.spec, source, { ...options, suppressWarnings: true });
    const calls = (sema?.builtins.uses ?? []).flatMap(({ loweredAs, rule, at }): Call | [] => {
      const { file, line } = sources.position(at);
      if (!rule || file !== EXAMPLES_FILE) return [];
      const { name, form, bindings, rules = [] } = loweredAs;
      const key = form.row.extends ? extensionKey(name) : name;
      const overload = this.overloadOf(key, this.spec.formsOf(key).indexOf(form), bindings);
      const taken = overload?.rules[rules.indexOf(rule)];
      return overload && taken ? { line, overload, rule: taken } : [];
    });
    return { calls, module: result.module };
  }

  /** The model has only sample types for a deduced variable, and the first stands for any other. */
  private overloadOf(key: string, position: number, bindings: Bindings): Overload | undefined {
    const { form, overloads = [] } = this.formsByKey.get(key)?.[position] ?? {};
    const agrees = (overload: Overload, ignored: readonly string[] = []): boolean =>
      Object.entries(overload.bindings).every(
        ([variable, value]) => ignored.includes(variable) || (bindings[variable] ?? value) === value,
      );
    return overloads.find((one) => agrees(one)) ?? overloads.find((one) => agrees(one, form?.row.deduced));
  }

  /** Types, attributes and pragmas have no overloads to tell apart, so the words of the code decide. */
  private spells(source: string, { kind, name }: Extra): boolean {
    const code = source.replace(/"(\\.|[^"\\])*"|\/\/.*|\/\*[^]*?\*\//g, " ");
    if (kind === "type") return wordsOf(code).includes(name);
    if (kind === "attribute") {
      const lists = code.match(/__attribute__\s*\(\([^]*?\)\)|\[\[[^]*?\]\]/g) ?? [];
      return lists.flatMap(wordsOf).includes(name.replace(/.*::/, ""));
    }
    const pattern = kind === "pragma" ? this.model.pragmas.get(name)?.row.pattern : undefined;
    const words = pattern?.flatMap((part) => (typeof part === "string" ? wordsOf(part) : []));
    const lines = code.match(/#\s*pragma.*/g) ?? [];
    return lines.some((line) => words?.every((word) => wordsOf(line).includes(word)));
  }
}

const codeOf = (example: ExampleCase): string =>
  [
    ...stagesOf(example).map((stage) => example[stage]),
    `__attribute__((${example.attributes ?? ""}))`,
    example.image?.type,
  ].join("\n");

const rolesOf = ({ document }: SpecFile, construct: string): string[] =>
  Object.entries(document.constructs ?? {}).flatMap(([name, roles]) =>
    name === construct ? Object.values(roles) : [],
  );
