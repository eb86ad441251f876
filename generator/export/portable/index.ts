// The spec's portable bodies as a header of plain OpenCL C, which gives another compiler the extensions that it lacks.

import { allOf, anyOf, not, type Gate } from "../../../common/gate.ts";
import type { PlainWriter } from "../../../common/plain-code.ts";
import { ACCESS_QUALIFIERS, numericNamed } from "../../../common/terms.ts";
import { renderTemplate } from "../../emit/text.ts";
import { groupBy, type Callable } from "../../model/catalog.ts";
import { stemOf } from "../../model/file-example.ts";
import type { Model } from "../../model/model.ts";
import { asComment, definitionsNamed, prototypeOf, rangeCheck } from "../../reference/c-declarations.ts";
import { formatGuard, type Guarded } from "../../reference/c-guards.ts";
import { distinct } from "../../reference/notation.ts";
import type { Omission, Selection } from "../../reference/selection.ts";
import type { SpecFile } from "../../source.ts";
import type { Exported } from "../format.ts";
import { indented, wordsIn } from "./bodies.ts";
import { conjunction, disjunction, given, partsOf } from "./conditions.ts";
import { ExtensionMacros } from "./macros.ts";
import { builtinsLeftOut, languageLeftOut } from "./omissions.ts";
import { Planner, type Plan } from "./plan.ts";

const PREFIX = "__clspec_";
const COMMENT_WIDTH = 110;

/** Text that the header has where the gate holds. */
type Item = readonly [gate: Gate, text: string];

export function exportPortable(root: string, selection: Selection, writer: PlainWriter): Exported<string> {
  const header = new PortableHeader(selection, writer);
  return { content: renderTemplate(root, "portable.h", header.contents()), leftOut: header.leftOut };
}

class PortableHeader {
  readonly leftOut: readonly Omission[];
  private readonly model: Model;
  private readonly planner: Planner;
  private readonly files: readonly SpecFile[];
  /** Of those that it defines. */
  private readonly plans: readonly Plan[];
  private readonly macros: readonly (readonly [name: string, when: Gate])[];

  constructor(
    private readonly selection: Selection,
    private readonly writer: PlainWriter,
  ) {
    const model = (this.model = selection.model);
    const planner = (this.planner = new Planner(model, writer));
    const macros = new ExtensionMacros(model, planner);
    this.files = selection.files.filter((file) => !file.document.dialect && planner.conditions.isAddition(file));
    const own = [...planner.byName.values()]
      .flat()
      .filter(({ builtin: { place, entry } }) => this.files.includes(place.file) && !entry.internal);
    const opened = selection.extensions.flatMap((name) => macros.behind(name));
    const asked = distinct([...own, ...opened]).map((callable) => planner.planOf(callable));
    const language = this.files.map((file) => languageLeftOut(model, planner, file));

    this.plans = this.withCallees(asked);
    this.leftOut = [...builtinsLeftOut(asked), ...language.flat()];
    const supplied = this.files.flatMap((file, index) => macros.of(file, language[index].length === 0));
    this.macros = this.requiredFirst(supplied.filter(([, when]) => when !== false));
  }

  contents(): object {
    const { plans, selection } = this;
    // A function comes after those that it calls.
    const stages = [...groupBy(plans, ({ depth }) => depth)].sort(([a], [b]) => a - b);
    const functions = stages.flatMap(([, stage]) =>
      [...groupBy(stage, ({ callable }) => markOf(callable))].map(([mark, own]) => ({
        mark,
        summary: asComment(own[0].callable.builtin.entry.summary),
        blocks: blocksOf(own.flatMap((plan) => this.definitionsOf(plan))),
      })),
    );
    const redeclarations = this.redeclarations();
    const code = [...functions, ...redeclarations]
      .flatMap(({ blocks }) => blocks.flatMap(({ lines }) => lines))
      .join("\n");
    const names = this.additionsFor(code);
    const additions = blocksOf(names.flatMap((name) => this.additionOf(name)));
    return {
      contents: selection.extensions.join(", ") || "the whole spec",
      leftOut: [...groupBy(this.leftOut, ({ reason }) => reason)].map(([reason, same]) => ({
        reason: asComment(reason),
        lines: wrapped(asComment(distinct(same.map(({ name }) => name)).join(", "))),
      })),
      shielded: this.namesToShield([code, ...names.map((name) => this.planner.definingText(name))].join("\n")),
      pragmas: this.planner.conditions.guards.extensionsBehindWords(wordsIn(code)),
      additions,
      redeclarations,
      functions,
      marks: distinct(functions.map(({ mark }) => mark)),
      macros: this.macros.map(([name, when]) => ({ guard: formatGuard(when), lines: [`#define ${name} 1`] })),
    };
  }

  /** One mark stands for all of a name's overloads in a file, so those come together. */
  private withCallees(asked: readonly Plan[]): Plan[] {
    const plans = new Set(asked);
    for (const { callable, definitions } of plans) {
      if (definitions.length === 0) continue;
      for (const callee of definitions.flatMap(({ callees }) => callees)) plans.add(callee);
      for (const other of this.planner.byName.get(callable.overload.name) ?? [])
        if (other.builtin.place.file === callable.builtin.place.file) plans.add(this.planner.planOf(other));
    }
    return [...plans].filter(({ definitions }) => definitions.length > 0);
  }

  private requiredFirst(macros: readonly [string, Gate][]): [string, Gate][] {
    const rank = (name: string, seen: readonly string[] = []): number => {
      const required = (this.model.features.get(name)?.row.requires ?? []).filter((other) => !seen.includes(other));
      return Math.max(0, ...required.map((other) => 1 + rank(other, [...seen, name])));
    };
    return macros.toSorted(([a], [b]) => rank(a) - rank(b));
  }

  private definitionsOf({ callable, native, definitions }: Plan): Item[] {
    const { form, overload } = callable;
    const parameters = form.row.parameters.map(({ name }, index) =>
      `${overload.parameters[index]} ${name}`.replace("* ", "*"),
    );
    const checks = form.row.parameters.flatMap((parameter) => rangeCheck(parameter, parameter.name));
    const head = `${["__CLSPEC_PORTABLE", overload.result, overload.name].join(" ")}(${parameters.join(", ") || "void"})`;
    return definitions.map(({ when, text }) => [
      conjunction(when, not(native)),
      this.withInternalNames(`${[head, ...checks].join(" ")} {\n${indented(text)}\n}`),
    ]);
  }

  /** A program may use the name of an internal builtin for its own ends. */
  private withInternalNames(code: string): string {
    const isInternal = (name: string): boolean =>
      this.planner.byName.get(name)?.every(({ builtin }) => builtin.entry.internal) ?? false;
    return code.replace(/\b\w+(?=\s*\()/g, (name) => (isInternal(name) ? PREFIX + name.replace(/^_+/, "") : name));
  }

  /**
   * Without its long header, clang forgets its own overloads of a name once another is declared. It also defines the
   * macros of extensions that it then does not declare, which a body may call.
   */
  private redeclarations(): { guard: string; blocks: Guarded[] }[] {
    const uses = this.plans.flatMap((plan) =>
      plan.definitions.flatMap(({ when, callees }) =>
        [plan, ...callees.filter((callee) => this.isAnotherExtension(callee, plan))].map(({ callable }) => ({
          name: callable.overload.name,
          when: conjunction(when, not(plan.native)),
          mark: markOf(plan.callable),
        })),
      ),
    );
    return [...groupBy(uses, ({ name }) => name)].flatMap(([name, own]) => {
      const needed = disjunction(...own.map(({ when }) => when));
      const items = (this.planner.byName.get(name) ?? []).flatMap((callable): Item[] => {
        const { native } = this.planner.planOf(callable);
        const canMeet = partsOf(needed, "||").some((when) => conjunction(when, native) !== false);
        return canMeet ? [[given(native, needed), prototypeOf(callable)]] : [];
      });
      const isFirstTime = anyOf(...own.map(({ mark }) => not(mark)));
      return items.length > 0 ? { guard: formatGuard(allOf(isFirstTime, needed)), blocks: blocksOf(items) } : [];
    });
  }

  /** Whether the callee's name belongs wholly to one extension, other than the caller's. */
  private isAnotherExtension({ callable: { builtin, overload } }: Plan, caller: Plan): boolean {
    const { file } = builtin.place;
    const isOfFile = (other: Callable): boolean => other.builtin.place.file === file;
    const namesakes = this.planner.byName.get(overload.name) ?? [];
    return this.planner.conditions.isAddition(file) && !isOfFile(caller.callable) && namesakes.every(isOfFile);
  }

  /** The types, constants and macros of the files asked for, and those of others that the code uses. */
  private additionsFor(code: string): string[] {
    const { model, selection, files } = this;
    const names = [model.types, model.constants, model.macros].flatMap((rows) => [
      ...selection.of<unknown>(rows, files).keys(),
    ]);
    return [...this.planner.additionsIn(`${names.join(" ")} ${code}`)];
  }

  private additionOf(name: string): Item[] {
    const { conditions } = this.planner;
    const mark = `${PREFIX}type_${name}`;
    const isType = this.model.types.has(name);
    return definitionsNamed(this.model, name).map(({ gate, file, lines }) => [
      conjunction(conditions.wanted(gate, file), not(conditions.native(gate, file))),
      (isType ? [`#ifndef ${mark}`, `#define ${mark}`, ...lines, "#endif"] : lines).join("\n"),
    ]);
  }

  /** Those that the code chooses for itself, such as a parameter's or a member's. A program may have macros by those names. */
  private namesToShield(code: string): string[] {
    const { types, constants, macros } = this.model;
    const called = new Set(code.match(/\w+(?=\s*\()/g));
    const isGiven = (word: string): boolean =>
      word.startsWith("__") ||
      this.writer.isKeyword(word) ||
      numericNamed(word) !== undefined ||
      [types, constants, macros].some((rows) => rows.has(word)) ||
      ACCESS_QUALIFIERS.some((one) => one === word) ||
      (called.has(word) && this.planner.byName.has(word));
    return distinct(wordsIn(code.replace(/^\s*#.*/gm, "")))
      .filter((word) => !isGiven(word))
      .sort();
  }
}

/** Defined once a header has been through the builtin, so that no other defines it again. */
function markOf({ builtin: { place }, overload }: Callable): string {
  const owner = place.file.document.extension ?? stemOf(place.file.path).replace(/\W/g, "_");
  return `${PREFIX}${owner}_${overload.name}`;
}

function blocksOf(items: readonly Item[]): Guarded[] {
  const possible = items.filter(([gate]) => gate !== false);
  return [...groupBy(possible, ([gate]) => formatGuard(gate))].map(([guard, same]) => ({
    guard,
    lines: distinct(same.map(([, text]) => text)),
  }));
}

const wrapped = (text: string): string[] => text.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?=\\s|$)|\\S+`, "g")) ?? [];
