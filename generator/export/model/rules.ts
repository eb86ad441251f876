import type { RuleModel } from "../../../generated/schemas/model.ts";
import type { Rule } from "../../model/builtins.ts";
import type { Callable } from "../../model/catalog.ts";
import type { Grammar } from "../../model/grammar.ts";
import { partsOf } from "../../model/lowerings.ts";
import type { Model } from "../../model/model.ts";
import type { OpRule } from "../../model/op-rule.ts";
import { opTextOf } from "../../reference/builtin.ts";
import { distinct, formatGate, formatTerm } from "../../reference/notation.ts";

export function ruleOf({ scope, speller }: Model, owner: Omit<Callable, "overload">, rule: Rule): RuleModel {
  const { row, op, index } = rule;
  const { body, if_constant: ifConstant } = owner.builtin.entry.lower?.[index] ?? {};
  const common = {
    when: formatGate(row.when),
    where: row.where === undefined ? undefined : formatTerm(row.where),
    ifConstant,
  };
  if (op) {
    // An instruction may need a capability for a type that none of the rule's overloads has.
    const covered = owner.form.overloads.filter(({ rules }) => rules.includes(rule));
    const capabilities = op.capabilities.filter(
      ({ where }) => where === undefined || covered.some(({ bindings }) => speller.value(where, bindings) === true),
    );
    return { ...common, kind: "op", op: opTextOf(owner, rule), ...usesOf(scope.grammar, { ...op, capabilities }) };
  }
  const noUses = { opcodes: [], enumerants: [], capabilities: [] };
  if ("import" in row) return { ...common, kind: "import", import: row.import, ...noUses };
  return { ...common, kind: "body", body, ...noUses };
}

function usesOf(
  grammar: Grammar,
  op: OpRule,
): Pick<RuleModel, "instructions" | "opcodes" | "enumerants" | "capabilities"> {
  const instructions = distinct(op.instructions);
  const opcodes = instructions
    .flatMap((name) => grammar.instructions.find(name) ?? [])
    .map(({ name, entry }) => ({ name, opcode: entry.opcode, set: entry.set?.name }));
  const enumerants = partsOf(op.lowering).flatMap((code) => {
    const found = "enum" in code ? grammar.findEnumerant(code.enum, code.member) : undefined;
    return found && "enum" in code ? { kind: code.enum, name: found.name, value: found.entry.value } : [];
  });
  const capabilities = op.capabilities.map(({ anyOf, where }) => ({
    anyOf,
    where: where === undefined ? undefined : formatTerm(where),
  }));
  return { instructions, opcodes, enumerants: withoutRepeats(enumerants), capabilities: withoutRepeats(capabilities) };
}

const withoutRepeats = <Item>(items: readonly Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];
