// No kernel goes missing in silence.
//
// Host code that cannot be understood is passed over, and it might have instantiated a kernel. So each such place is
// noted, and at the end it is an error if it holds a launch, or names a template from which one can be reached.

import type { Fault } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import { attributeName } from "../../../preprocess/predefined.ts";
import type { Cxx } from "../context.ts";
import type { Span } from "../launch-trail.ts";
import { closerOf, isOpener } from "../parse/lookahead.ts";

export function checkLaunches(c: Cxx): void {
  if (c.launches.spans.length + c.launches.names.length === 0) return;
  const launchers = launcherNames(c);
  const reported = new Set<Location>();
  const report = (at: Location, what: string, fault: Fault | undefined): void => {
    const cause = fault ? [[fault.message, fault.at] as const, ...fault.notes.slice(0, 3)] : [];
    if (!reported.has(at))
      c.insist("call", at, `cannot follow the code around ${what}, so a kernel could go missing`, ...cause);
    reported.add(at);
  };
  for (const { name, at, fault } of c.launches.names)
    if (launchers.has(name)) report(at, `this use of '${name}'`, fault);
  for (const span of c.launches.spans) {
    const position = firstLaunch(c, span, launchers);
    if (position < 0) continue;
    const text = c.textAt(position);
    report(
      c.locationAt(position),
      launchers.has(text) ? `this use of '${text}'` : text === "<<" ? "this launch" : "this kernel",
      span.fault,
    );
  }
}

/** The names of the templates that are kernels, or that mention a launch or another such template. */
function launcherNames(c: Cxx): Set<string> {
  const names = new Set<string>();
  let pending = c.launches.templates.flatMap((one) => (one.isClass ? [one, ...methodsOf(c, one)] : [one]));
  for (let size = -1; names.size > size;) {
    size = names.size;
    pending = pending.filter((one) => firstLaunch(c, one, names) < 0 || !names.add(one.name));
  }
  return names;
}

/** The functions that a class template defines, told by their shape: a name, parentheses, and then braces. */
function methodsOf(c: Cxx, { start, end }: Span): (Span & { name: string })[] {
  const methods = [];
  let position = start;
  while (position < end && c.kindAt(position) !== Tok.LeftBrace) position++;
  for (let name: string | undefined; ++position < end;) {
    const kind = c.kindAt(position);
    if (kind === Tok.LeftParen && c.kindAt(position - 1) === Tok.Identifier) name ??= c.textAt(position - 1);
    if (kind === Tok.LeftBrace && name) methods.push({ name, start: position, end: closerOf(c, position) });
    if (kind === Tok.Semicolon || (kind === Tok.LeftBrace && c.kindAt(position - 1) !== Tok.Identifier))
      name = undefined;
    if (isOpener(kind)) position = closerOf(c, position);
  }
  return methods;
}

function firstLaunch(c: Cxx, { start, end }: Span, launchers: ReadonlySet<string>): number {
  for (let position = start; position < end; position++) {
    const [kind, before] = [c.kindAt(position), c.kindAt(position - 1)];
    if (kind === Tok.ShiftLeft && c.kindAt(position + 1) === Tok.Less && before !== Tok.Operator) return position;
    if (kind === Tok.LeftBrace && opensDeviceBody(c, position)) position = closerOf(c, position);
    if (kind !== Tok.Identifier) continue;
    const effect = effectAt(c, position);
    if (
      launchers.has(c.textAt(position)) ||
      effect === "entry_point" ||
      (effect === "kernel" && before === Tok.LeftParen)
    )
      return position;
  }
  return -1;
}

/** What the token means if it names an attribute. */
function effectAt(c: Cxx, position: number): string | undefined {
  const before = c.kindAt(position - 1);
  const mayBeAttribute =
    before === Tok.ColonColon || (before === Tok.LeftParen && c.kindAt(position - 3) === Tok.Attribute);
  return mayBeAttribute ? c.sema.environment.attribute(attributeName(c.textAt(position)))?.effect : undefined;
}

const BEFORE_HEADING = [Tok.Semicolon, Tok.LeftBrace, Tok.RightBrace, Tok.End];

/** A function that is only for the device launches nothing, whatever names it shares with those that do. */
function opensDeviceBody(c: Cxx, brace: number): boolean {
  const effects = new Set<string | undefined>();
  for (let position = brace - 1; !BEFORE_HEADING.includes(c.kindAt(position)); position--)
    effects.add(effectAt(c, position));
  return effects.has("device") && !effects.has("host");
}
