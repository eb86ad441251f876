// When a header may define the macro of an extension or a feature: only where it leaves none of that one's builtins out.

import { inlineGates } from "../../../common/configuration.ts";
import { allOf, anyOf, leavesOf, not, type Gate } from "../../../common/gate.ts";
import type { Callable } from "../../model/catalog.ts";
import type { Model } from "../../model/model.ts";
import type { SpecFile } from "../../source.ts";
import { conjunction, given } from "./conditions.ts";
import { availability, type Planner } from "./plan.ts";

export class ExtensionMacros {
  private readonly callablesByAtom = new Map<Gate, Callable[]>();

  constructor(
    private readonly model: Model,
    private readonly planner: Planner,
  ) {
    const visible = [...planner.byName.values()].flat().filter(({ builtin }) => !builtin.entry.internal);
    for (const callable of visible)
      for (const atom of new Set(leavesOf(inlineGates(callable.form.row.gate ?? true, model.gates))))
        if (!this.callablesByAtom.get(atom)?.push(callable)) this.callablesByAtom.set(atom, [callable]);
  }

  /** Its overloads. Another extension's count only if that one declares a gate for this one to open. */
  behind(atom: string): Callable[] {
    const { atoms } = this.model.scope;
    const own = atoms.find(atom)?.place.file;
    const files = [own, ...(own?.document.enables ?? []).map((gate) => atoms.find(gate)?.place.file)];
    return (this.callablesByAtom.get(atom) ?? []).filter(
      ({ builtin: { place } }) => files.includes(place.file) || !this.planner.conditions.isAddition(place.file),
    );
  }

  /** The file's macros, each with where to define it. `isWhole` says that it needs nothing but builtins and definitions. */
  of(file: SpecFile, isWhole: boolean): [name: string, when: Gate][] {
    const { extension } = file.document;
    if (extension === undefined) return [];
    const features = [...this.model.features].flatMap(([name, { row }]) => (row.extension === extension ? name : []));
    const ofFeatures = features.map((name): [string, Gate] => [name, this.whenSupplied(name, this.behind(name))]);
    if (!isWhole) return ofFeatures;

    const optional = new Set(
      features.filter((name) => name !== file.document.same_as).flatMap((name) => this.behind(name)),
    );
    const essential = this.behind(extension).filter((callable) => !optional.has(callable));
    const when =
      essential.length > 0
        ? this.whenSupplied(extension, essential)
        : conjunction(not(extension), anyOf(...ofFeatures.map(([name, gate]) => given(gate, not(name)))));
    return [[extension, when], ...ofFeatures];
  }

  private whenSupplied(atom: string, callables: readonly Callable[]): Gate {
    const { row } = this.model.features.get(atom) ?? {};
    const plans = callables.map((callable) => this.planner.planOf(callable));
    if (plans.every(({ definitions }) => definitions.length === 0)) return false;
    const required = (row?.requires ?? []).filter((name) => name !== row?.extension);
    const wanted = plans.map((plan) => plan.wanted);
    return conjunction(
      not(atom),
      this.planner.conditions.applies(allOf(row?.available, ...required)),
      wanted.find((least) => wanted.every((other) => given(least, other) === true)) ?? anyOf(...wanted),
      ...plans.map((plan) => anyOf(not(plan.wanted), given(availability(plan), plan.wanted))),
    );
  }
}
