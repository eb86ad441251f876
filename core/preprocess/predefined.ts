// Macros that exist before any #define. Each is made when its name is first seen.

import { dialectKey } from "../../common/dialects.ts";
import type { Location } from "../base/sources.ts";
import { isKeyword, Tok } from "../base/tokens.ts";
import type { Dialect } from "../spec/dialect.ts";
import { Macro, parseMacro } from "./macro.ts";
import type { Preprocessor } from "./preprocessor.ts";

type Compute = (preprocessor: Preprocessor, at: Location, name: string) => string;

const operandText = ({ expander }: Preprocessor, at: Location, name: string): string =>
  expander.spell(expander.operand(name, at));

const test =
  (holds: (preprocessor: Preprocessor, operand: string) => boolean): Compute =>
  (preprocessor, at, name) =>
    holds(preprocessor, operandText(preprocessor, at, name)) ? "1" : "0";

const hasInclude: Compute = (preprocessor, at, name) => {
  const header = preprocessor.computedHeader(preprocessor.expander.operand(name, at));
  return header && preprocessor.findHeader(header, name.endsWith("next")) ? "1" : "0";
};

/** A spec's body is OpenCL C, whatever the language of the program. */
const dialectAtHand = ({ environment, atoms }: Preprocessor): Dialect | undefined =>
  atoms.isCxx ? environment.dialect : undefined;

/** Whether OpenCL C's macro of that name, if there is one, counts. */
function isFromOpenCL(dialect: Dialect | undefined, name: string): boolean {
  if (!dialect) return true;
  return !!dialect.opencl && !Object.hasOwn(dialect.macros, name) && !dialect.opencl.hiddenMacros.includes(name);
}

const hasFeature = test((preprocessor, name) => {
  const { environment } = preprocessor;
  const dialect = dialectAtHand(preprocessor);
  const keys = dialect ? [dialectKey(dialect.name, name), ...(dialect.opencl ? [name] : [])] : [name];
  const gates = keys.flatMap((key) => environment.spec.languageFeatures.perLayer(key));
  return gates.some((gate) => environment.allows(gate ?? false));
});

/** __attribute__((__name__)) means the same as __attribute__((name)). */
export const attributeName = (spelling: string): string => spelling.replace(/^__(.+)__$/, "$1");

const COMPUTED = new Map<string, Compute>([
  ["__FILE__", ({ diagnostics }, at) => JSON.stringify(diagnostics.sources.position(at).file)],
  ["__LINE__", ({ diagnostics }, at) => String(diagnostics.sources.position(at).line)],
  ["__COUNTER__", (preprocessor) => String(preprocessor.counter++)],
  // Fixed, so that the same input always gives the same module.
  ["__DATE__", () => '"Jan  1 1970"'],
  ["__TIME__", () => '"00:00:00"'],
  ["__has_include", hasInclude],
  ["__has_include_next", hasInclude],
  ["__has_feature", hasFeature],
  ["__has_extension", hasFeature],
  ["__has_c_attribute", test(() => false)],
  [
    "__has_cpp_attribute",
    test(({ environment }, name) => environment.attribute(name.replace(/.*:\s*/, "")) !== undefined),
  ],
  [
    "__has_attribute",
    test(({ environment }, name) =>
      environment.allows((environment.attribute(attributeName(name)) ?? { gate: false }).gate),
    ),
  ],
  [
    "__has_builtin",
    test((preprocessor, name) => {
      const { environment, atoms } = preprocessor;
      if (atoms.intrinsics.includes(name)) return true;
      const dialect = dialectAtHand(preprocessor);
      const isMacro = isFromOpenCL(dialect, name)
        ? environment.spec.macro(name)
        : Object.hasOwn(dialect?.macros ?? {}, name);
      if (isKeyword(name) || isMacro) return name.startsWith("__builtin_");
      return environment.spec
        .formsOf(name)
        .some(({ row }) => !row.internal && row.rules.length > 0 && environment.allows(row.gate));
    }),
  ],
  [
    "_Pragma",
    (preprocessor, at, name) => {
      const { expander, atoms, diagnostics } = preprocessor;
      const operand = expander.expandAll(expander.operand(name, at));
      const { kind, text } = atoms.of(operand[0] ?? Tok.End);
      if (kind !== Tok.String || operand.length !== 2)
        diagnostics.error("preprocess", at, "_Pragma takes one string literal");
      else expander.push([preprocessor.pragmaToken(text.replace(/^L?"|"$/g, "").replace(/\\(["\\])/g, "$1")), at]);
      return "";
    },
  ],
]);

export function predefinedMacro(preprocessor: Preprocessor, name: string): Macro | null {
  const { environment, expander, atoms, diagnostics } = preprocessor;
  const compute = COMPUTED.get(name);
  if (compute) {
    const macro = new Macro(name, 0, undefined, false, []);
    macro.compute = (at) => compute(preprocessor, at, name);
    return macro;
  }

  const dialect = dialectAtHand(preprocessor);
  const own = isFromOpenCL(dialect, name) ? undefined : dialect?.macros;
  if (own && !Object.hasOwn(own, name)) return null;
  const row = own ? own[name] : environment.spec.macro(name);
  if (!row && !preprocessor.bindings?.has(name) && !environment.configuration.features.has(name)) return null;
  const current = (): string | undefined => row?.values.find(([, gate]) => environment.allows(gate))?.[0];
  let text = current();
  if (text !== undefined && row?.followsPragmas) {
    const macro = new Macro(name, 0, undefined, false, []);
    macro.compute = () => current() ?? "";
    return macro;
  }
  if (preprocessor.bindings) text = preprocessor.bindings.get(name) ?? text ?? row?.values[0]?.[0];
  if (environment.configuration.features.has(name)) text ??= "1";
  if (text === undefined) return null;
  environment.namedMacros.add(name);
  const head = row?.parameters ? `(${row.parameters.join()})` : "";
  return parseMacro(name, 0, expander.tokenize(`${head} ${text}`, 0), atoms, diagnostics) ?? null;
}
