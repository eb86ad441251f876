// Leaves out of a form's row what no compile needs: conditions that its words settle, rules that those rule out, and
// the variables of `for:` that
// serve only its examples.

import type { CapabilityNeed, FormRow, RuleRow } from "../../common/tables.ts";
import { evaluate, TermError, type Bindings, type Term } from "../../common/terms.ts";
import type { Form } from "../model/builtins.ts";
import type { Model } from "../model/model.ts";
import { wordsIn } from "./names.ts";

/** `ruleWords` has the words in the body or the code of each rule. */
export function simplified(model: Model, { name, row }: Form, ruleWords: readonly ReadonlySet<string>[]): FormRow {
  const axes = Object.entries(row.axes ?? {});
  const fixed = Object.fromEntries(
    axes.flatMap(([variable, values]) => (values.length === 1 ? [[variable, values[0]]] : [])),
  );
  const open = [...axes.flatMap(([variable, values]) => (values.length > 1 ? variable : [])), ...(row.deduced ?? [])];
  const fold = (term: Term | undefined): Term | boolean => term === undefined || folded(term, fixed, open);

  const mentions: ReadonlySet<string>[] = [];
  let isReached = true;
  const rules = row.rules.flatMap((rule, index): RuleRow | [] => {
    const where = fold(rule.where);
    if (where === false || !isReached) return [];
    const capabilities = rule.capabilities?.flatMap((need): CapabilityNeed | [] => {
      const needed = fold(need.where);
      return needed === false ? [] : { ...need, where: unlessSettled(needed) };
    });
    const conditions = { where: unlessSettled(where), capabilities: capabilities?.length ? capabilities : undefined };
    isReached = [conditions.where, conditions.capabilities, rule.when, rule.ifConstant].some(
      (one) => one !== undefined,
    );

    const words = "body" in rule ? (rule.words ?? {}) : {};
    const used = reachableWords(model, ruleWords[index], words);
    mentions.push(used, new Set(wordsIn(conditions)));
    const kept = Object.entries(words).filter(([word]) => used.has(word));
    return {
      ...rule,
      ...conditions,
      ...(kept.length > 0 ? { words: Object.fromEntries(kept) } : { words: undefined }),
    };
  });

  const where = unlessSettled(fold(row.where));
  mentions.push(new Set(axes.length > 0 ? wordsIn([name, { ...row, where, axes: undefined, rules: undefined }]) : []));
  const needed = axes.filter(([variable]) => open.includes(variable) || mentions.some((words) => words.has(variable)));
  return { ...row, axes: needed.length > 0 ? Object.fromEntries(needed) : undefined, where, rules };
}

const unlessSettled = (term: Term | boolean): Term | undefined => (typeof term === "boolean" ? undefined : term);

/** The words of a text, and of the macros that it uses. */
export function wordsOfCode({ macros }: Model, text: string): Set<string> {
  const found = new Set(text.match(/\w+/g));
  for (const word of found) {
    for (const [value] of macros.get(word)?.row.values ?? []) value.match(/\w+/g)?.forEach((inner) => found.add(inner));
  }
  return found;
}

/** One variable's value may use another. */
function reachableWords(model: Model, direct: ReadonlySet<string>, words: Bindings): ReadonlySet<string> {
  const values = Object.keys(words).flatMap((word) => (direct.has(word) ? words[word] : []));
  const more = [...wordsOfCode(model, values.join(" "))].filter((word) => !direct.has(word));
  return more.length === 0 ? direct : reachableWords(model, new Set([...direct, ...more]), words);
}

/** `open` are the variables that have more than one value. */
function folded(term: Term, fixed: Bindings, open: readonly string[]): Term | boolean {
  if (typeof term !== "object") return term;
  const [head, ...operands] = term;
  if (head === "&&" || head === "||") {
    const [left, right] = operands.map((operand) => folded(operand, fixed, open));
    const decisive = head === "||";
    if (left === decisive || right === decisive) return decisive;
    if (typeof left === "boolean") return right;
    return typeof right === "boolean" ? left : [head, left, right];
  }
  if (wordsIn(term).some((word) => open.includes(word))) return term;
  try {
    const value = evaluate(term, fixed, (name) => name);
    return typeof value === "boolean" ? value : term;
  } catch (error) {
    // It asks about a type such as size_t, and only the target knows what that is.
    if (error instanceof TermError) return term;
    throw error;
  }
}
