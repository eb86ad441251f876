// Tests that each overload becomes the instructions of each of its rules.

import { allOf } from "../../../common/gate.ts";
import { groupBy, type Callable } from "../../model/catalog.ts";
import { firesWhen } from "../../model/checks.ts";
import type { Grammar } from "../../model/grammar.ts";
import type { Model } from "../../model/model.ts";
import { distinct } from "../../reference/notation.ts";
import { driverFlags, finderFor } from "./flags.ts";
import { inFiles, preludeOf, probeCode } from "./probes.ts";
import { anyWord, asInertComment, type LitTest } from "./text.ts";

export function loweringTests(model: Model, callables: readonly Callable[]): LitTest[] {
  const { grammar } = model.scope;
  const finder = finderFor(model);
  const cases = callables.flatMap((callable) =>
    callable.overload.rules.flatMap((rule) => {
      const { overload } = callable;
      const setup = rule.row.ifConstant ? undefined : finder.find(allOf(overload.gate, firesWhen(overload, rule)));
      return setup ? { callable, setup, instructions: distinct(rule.op?.instructions ?? []), isOp: !!rule.op } : [];
    }),
  );
  const nameOf = ({ isOp }: (typeof cases)[number]): string => (isOp ? "lowering" : "portable");
  const groups = groupBy(cases, (one) => nameOf(one) + JSON.stringify(one.setup));
  return [...groups.values()].flatMap(inFiles).map((same) => {
    const [{ setup }] = same;
    const own = same.map(({ callable }) => callable);
    const used = distinct(same.flatMap(({ instructions }) => instructions));
    const data = {
      flags: driverFlags(setup),
      isPlain: !/--spirv-ext|--target/.test(setup.flags),
      declarations: distinct(used.flatMap((name) => declarationsFor(grammar, name, setup.flags))),
      prelude: preludeOf(model, own, setup),
      probes: same.map(({ callable, instructions }, index) => ({
        summary: own[index - 1]?.builtin !== callable.builtin && asInertComment(callable.builtin.entry.summary),
        instructions: instructions.flatMap((name) => patternFor(grammar, name)),
        code: probeCode(callable, index, setup),
      })),
    };
    return { name: nameOf(same[0]), template: "lowering.cl", data };
  });
}

function patternFor(grammar: Grammar, name: string): string[] {
  const entry = grammar.instructions.find(name)?.entry;
  if (!entry) return [];
  if (!entry.set) return [anyWord([name, ...(entry.aliases ?? [])])];
  // A disassembler may not know the set, and then it gives the number.
  return [
    `OpExtInst {{[^ ]+ [^ ]+}} ${anyWord([name.slice(entry.set.entry.prefix.length + 1), String(entry.opcode)])}`,
  ];
}

/** The capability and the extension, for an instruction that just one of each can bring. */
function declarationsFor(grammar: Grammar, name: string, flags: string): string[] {
  const declared = grammar.instructions.find(name);
  const capabilities = (declared && grammar.needsOf(declared.entry).capabilities) ?? [];
  const capability = capabilities.length === 1 ? grammar.capabilities.find(capabilities[0]) : undefined;
  if (!capability || capability.entry.version !== undefined) return [];
  const allowed = (capability.entry.extensions ?? []).filter((one) => flags.match(/\w+/g)?.includes(one));
  if (allowed.length !== 1) return [];
  const isImplied = [...grammar.capabilities].some(({ entry }) => entry.capabilities?.includes(capability.name));
  const names = [capability.name, ...(capability.entry.aliases ?? [])];
  return [...(isImplied ? [] : [`OpCapability ${anyWord(names)}`]), `OpExtension "${allowed[0]}"`];
}
