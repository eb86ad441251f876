// No kernel goes missing in silence.
//
// Host code that cannot be understood is passed over, and it might have instantiated a kernel. So each such place is
// noted, and at the end it is an error if it holds a launch, or names a template from which one can be reached.

import type { Fault } from "../../../base/diagnostics.ts";
import type { Location } from "../../../base/sources.ts";
import { Tok } from "../../../base/tokens.ts";
import type { Expr } from "../../../ir/tree.ts";
import { attributeName } from "../../../preprocess/predefined.ts";
import type { Cxx } from "../context.ts";
import { classOf } from "../model/class.ts";
import { CALL_OPERATOR } from "../model/function.ts";
import { closerOf, isOpener } from "../parse/lookahead.ts";

/** Tokens from `start` up to `end`. */
interface Span {
  readonly start: number;
  readonly end: number;
}

export class Launches {
  private readonly templates: (Span & { readonly name: string; readonly isClass: boolean })[] = [];
  private readonly spans: (Span & { readonly fault: Fault | undefined })[] = [];
  private readonly names: { readonly name: string; readonly at: Location; readonly fault: Fault | undefined }[] = [];

  constructor(private readonly c: Cxx) {}

  /** Notes the tokens of a template's declaration. */
  declared(name: string, start: number, end: number, isClass = false): void {
    this.templates.push({ name, start, end, isClass });
  }

  skipped(start: number, end: number, fault?: Fault): void {
    if (!this.c.isTrial) this.spans.push({ start, end, fault });
  }

  /** Notes a name that could not be resolved, just after the error that says so. */
  missed(name: string, at: Location): void {
    const { isTrial, sema, body } = this.c;
    const { trap } = sema.diagnostics;
    // Device code gets that error itself.
    if (trap && !isTrial && !sema.isUnevaluated && trap === (body?.func.faults ?? trap))
      this.names.push({ name, at, fault: trap.at(-1) });
  }

  /** Notes a value that goes to something unknown: if it is a generic lambda, nothing here will instantiate it. */
  handedOver({ type }: Expr): void {
    const closure = classOf(type);
    const entity = closure?.scope.names.get(CALL_OPERATOR)?.entity;
    if (closure?.lambda && entity?.is === "functions" && entity.functions[0].is === "template")
      this.skipped(closure.lambda.start, closure.lambda.end, this.c.sema.diagnostics.trap?.at(-1));
  }

  check(): void {
    if (this.spans.length + this.names.length === 0) return;
    const { c } = this;
    const launchers = this.launchers();
    const reported = new Set<Location>();
    const report = (at: Location, what: string, fault: Fault | undefined): void => {
      const cause = fault ? [[fault.message, fault.at] as const, ...fault.notes.slice(0, 3)] : [];
      if (!reported.has(at))
        c.insist("call", at, `cannot follow the code around ${what}, so a kernel could go missing`, ...cause);
      reported.add(at);
    };
    for (const { name, at, fault } of this.names) if (launchers.has(name)) report(at, `this use of '${name}'`, fault);
    for (const span of this.spans) {
      const position = this.firstLaunch(span, launchers);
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
  private launchers(): Set<string> {
    const names = new Set<string>();
    let pending = this.templates.flatMap((one) => (one.isClass ? [one, ...this.methodsOf(one)] : [one]));
    for (let size = -1; names.size > size;) {
      size = names.size;
      pending = pending.filter((one) => this.firstLaunch(one, names) < 0 || !names.add(one.name));
    }
    return names;
  }

  /** The functions that a class template defines, told by their shape: a name, parentheses, and then braces. */
  private methodsOf({ start, end }: Span): (Span & { name: string })[] {
    const { c } = this;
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

  private firstLaunch({ start, end }: Span, launchers: ReadonlySet<string>): number {
    const { c } = this;
    for (let position = start; position < end; position++) {
      const [kind, before] = [c.kindAt(position), c.kindAt(position - 1)];
      if (kind === Tok.ShiftLeft && c.kindAt(position + 1) === Tok.Less && before !== Tok.Operator) return position;
      if (kind !== Tok.Identifier) continue;
      const text = c.textAt(position);
      const mayBeAttribute =
        before === Tok.ColonColon || (before === Tok.LeftParen && c.kindAt(position - 3) === Tok.Attribute);
      const effect = mayBeAttribute ? c.sema.environment.attribute(attributeName(text))?.effect : undefined;
      if (launchers.has(text) || effect === "entry_point" || (effect === "kernel" && before === Tok.LeftParen))
        return position;
    }
    return -1;
  }
}
