// Checks the bodies of a checkout's own spec, passing over each file that was sound and that no change can reach.

import type { Suite } from "../common/suite.ts";
import type { Diagnostic, NamedForm, Spec } from "../core/index.ts";
import type { EmittedCode } from "../generator/emit/code.ts";
import type { Fault } from "../generator/source.ts";
import { diagnosticsOf, DialectInOpenCL, faultsAmong } from "../harness/bodies.ts";
import { build, packageRoot } from "./installation.ts";
import { digestOf, Memo } from "./memo.ts";

class NotingSpec extends DialectInOpenCL {
  readonly asked = new Set<string>();

  override formsOf(name: string): readonly NamedForm[] {
    this.asked.add(name);
    return super.formsOf(name);
  }
}

/** A file depends on the builtins that its bodies look up, and on all of the spec that is not a builtin. */
export function changedBodyFaults(spec: Spec, suites: readonly Suite[], code: EmittedCode): Fault[] {
  const memo = new Memo<Diagnostic[]>(packageRoot(), "bodies");
  const besidesBuiltins = { ...code.tables, builtins: "", forms: "", shared: "" };
  const ground = digestOf([build.sources, ...Object.values(besidesBuiltins), ...Object.values(code.grammar)]);
  const textOf = formText(code);
  const views = new Map<string, NotingSpec>();

  const diagnostics = suites.flatMap((suite) => {
    const { dialect = "", groups, types } = suite;
    const view = views.get(dialect) ?? new NotingSpec(spec, dialect);
    views.set(dialect, view);
    return memo.get(`${dialect} ${suite.spec}`, {
      run() {
        view.asked.clear();
        const found = diagnosticsOf(view, suite);
        return faultsAmong(found).length > 0 ? { value: found } : { value: [], reads: [...view.asked] };
      },
      stateOf: (names) => [
        ground,
        JSON.stringify([groups, types]),
        ...names.map((name) => view.formsOf(name).map(textOf).join()),
      ],
    });
  });
  memo.save();
  return faultsAmong(diagnostics);
}

/** A row has only the name of an op rule, so the rule's code is added. */
function formText({ lowerings }: EmittedCode): (form: NamedForm) => string {
  const rules = new Map(lowerings.flatMap((group) => group.lowerings).map((one) => [`${one.reference}`, one.lowering]));
  return ({ row, bindings }) =>
    JSON.stringify([row, bindings, row.rules.map((rule) => "op" in rule && rules.get(`${rule.op}`))]);
}
