// The alias attribute, which makes a declaration another name for a definition in the same file.

import { withEffect } from "../../../ir/attributes.ts";
import { linkName } from "../../../ir/linkage.ts";
import { quoted } from "../../../ir/spell.ts";
import { ExprKind, StmtKind, Variable, variableExpr, type Attribute, type FunctionDecl } from "../../../ir/tree.ts";
import { spaceName, spaceOf } from "../../../ir/types.ts";
import type { Sema } from "../../shared/sema/sema.ts";

/** Comes at the end, since an alias may stand before its target. */
export function resolveAliases(s: Sema, exportsAll: boolean): void {
  for (const variable of s.unit.variables) if (aliasOf(variable)) aliasVariable(s, variable, exportsAll);
  for (const declaration of s.unit.functions) if (aliasOf(declaration)) aliasFunction(s, declaration);
}

const aliasOf = ({ attributes }: Variable | FunctionDecl): Attribute | undefined => withEffect(attributes, "alias");

/** The definition at the end of a chain of aliases. `find` gives what has a name and is of the right kind. */
function targetOf<Declared extends Variable | FunctionDecl>(
  s: Sema,
  alias: Declared,
  find: (name: string) => Declared | undefined,
): Declared | undefined {
  const chain = [alias];
  for (let link = aliasOf(alias); link; link = aliasOf(chain[chain.length - 1])) {
    const next = find(String(link.args[0]));
    if (!next || chain.includes(next)) {
      const noun = alias instanceof Variable ? "variable" : "function";
      const fault = next
        ? "leads back to itself"
        : `names '${String(link.args[0])}', which is no ${noun} that this file defines`;
      s.error("declaration", link.at, `the alias '${alias.name}' ${fault}`);
      return undefined;
    }
    chain.push(next);
  }
  return chain.at(-1);
}

function aliasVariable(s: Sema, alias: Variable, exportsAll: boolean): void {
  const target = targetOf(s, alias, (name) => {
    const entity = s.linked.get(name);
    return entity?.is === "variable" && (entity.isDefined || aliasOf(entity)) ? entity : undefined;
  });
  if (!target) return;
  const { name, at } = alias;
  if (alias.initializer) s.error("declaration", at, `the alias '${name}' cannot have an initializer`);
  if (spaceOf(alias.quals) !== spaceOf(target.quals))
    s.error(
      "declaration",
      at,
      `the alias '${name}' must be in the ${spaceName(target.quals)} address space, as '${target.name}' is`,
    );
  if (exportsAll && alias.isExternal)
    s.diagnostics.warn("ignored-attributes", at, `'${name}' is not exported, since SPIR-V gives a variable one name`);
  alias.target = target;
}

/** The alias gets a body that passes its arguments on, so it is called and exported like any other function. */
function aliasFunction(s: Sema, alias: FunctionDecl): void {
  const { name, type, at, parameters } = alias;
  const callee = targetOf(s, alias, (wanted) =>
    s.unit.functions.find((other) => (other.body ?? aliasOf(other)) && !other.block && linkName(other) === wanted),
  );
  if (!callee) return;
  if (alias.body) s.error("declaration", at, `the alias '${name}' cannot have a body`);
  if (type !== callee.type)
    s.error("declaration", at, `the alias '${name}' must have the type of '${callee.name}', ${quoted(callee.type)}`);
  const args = parameters.map((parameter) => variableExpr(parameter, at));
  alias.body = { kind: StmtKind.Return, at, value: { kind: ExprKind.Call, type: type.result, at, callee, args } };
  alias.calls.set(callee, at);
}
