// Entries that add rules to a builtin or an operator, and declare nothing themselves.

import { CAST_OPERATOR } from "../../common/tables.ts";
import { numericNamed, type Numeric } from "../../common/terms.ts";
import type { BuiltinEntry } from "../documents.ts";
import { SpecError } from "../source.ts";
import { isNamedIn, type Builtin, type Overload } from "./builtins.ts";
import { signatureOf } from "./checks.ts";
import { dialectsOf } from "./dialects.ts";
import type { Speller } from "./patterns.ts";
import type { Scope } from "./scope.ts";

/** Each with the numbers of operands that it can have. */
const OPERATORS: ReadonlyMap<string, readonly number[]> = new Map([
  ..."+ * / % & | ^ << >> < > <= >= == !=".split(" ").map((symbol): [string, number[]] => [`operator${symbol}`, [2]]),
  ["operator-", [1, 2]],
  ["operator~", [1]],
  [CAST_OPERATOR, [1]],
]);

export const isOperator = (name: string): boolean => /^operator[^\w]/.test(name);

/** An operator always exists, so its entry need not say that it extends. */
export const isExtension = (entry: BuiltinEntry): boolean =>
  entry.extends ?? [entry.signature].flat().some((text) => /\soperator( cast|[^\w\s(])/.test(text));

/** What each overload of such an entry extends, or nothing for an operator. Reports those that extend nothing. */
export function resolveExtensions(
  scope: Scope,
  speller: Speller,
  builtins: readonly Builtin[],
): Map<Overload, Overload> {
  const [extending, declaring] = [true, false].map((wanted) =>
    builtins.filter(({ entry }) => isExtension(entry) === wanted),
  );
  const names = new Set(
    extending.flatMap(({ forms }) => forms.flatMap(({ overloads }) => overloads.map(({ name }) => name))),
  );
  const keyOf = ({ place }: Builtin, overload: Overload): string =>
    `${dialectsOf(place.file).join()} ${signatureOf(overload)}`;
  const declared = new Map(
    declaring
      .filter((builtin) => isNamedIn(builtin, names))
      .flatMap((builtin) =>
        builtin.forms.flatMap(({ overloads }) =>
          overloads
            .filter(({ name }) => names.has(name))
            .map((overload) => [keyOf(builtin, overload), overload] as const),
        ),
      ),
  );
  const extended = new Map<Overload, Overload>();
  for (const builtin of extending) {
    for (const { place, overloads, row } of builtin.forms) {
      scope.faults.attempt(place, () => {
        if (builtin.entry.optional ?? row.pack)
          throw new SpecError("an entry that extends has no optional parameters and no pack");
        for (const overload of overloads) {
          const target = declared.get(keyOf(builtin, overload));
          if (isOperator(overload.name)) checkOperator(speller, overload);
          else if (target) extended.set(overload, target);
          else throw new SpecError(`there is no '${signatureOf(overload)}' to extend`);
        }
      });
    }
  }
  return extended;
}

/** The language converts the operands of an operator on numbers before any rule is looked for. */
function checkOperator(speller: Speller, overload: Overload): void {
  const { name, result, parameters } = overload;
  const counts = OPERATORS.get(name);
  if (!counts) throw new SpecError(`'${name}' cannot have rules; choose from ${[...OPERATORS.keys()].join(", ")}`);
  if (!counts.includes(parameters.length)) throw new SpecError(`'${name}' takes ${counts.join(" or ")} operands`);
  const isOpaque = (type: string): boolean => speller.rowOf(type)?.kind === "opaque";
  if ([...parameters, ...(name === CAST_OPERATOR ? [result] : [])].some(isOpaque)) return;

  const [first] = parameters;
  const numeric = (type: string): Numeric | undefined => speller.declaredNumeric(type) ?? numericNamed(type);
  const [operand, given] = [numeric(first), numeric(result)];
  const isPromoted = operand?.lanes === 1 && operand.kind !== "float" && (operand.bits < 32 || !numericNamed(first));
  const gives = /[<>=]/.test(name.replace(/<<|>>/, "")) && operand ? speller.value(["truth", first], {}) : first;
  const occurs =
    name === CAST_OPERATOR
      ? operand?.lanes === 1 && given?.lanes === 1 && first !== result
      : operand && !isPromoted && result === gives && parameters.every((type) => type === first);
  if (!occurs)
    throw new SpecError(`the language never has '${signatureOf(overload)}' once it has converted the operands`);
}
