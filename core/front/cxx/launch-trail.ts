// Notes the host code that was passed over, since it might have instantiated a kernel. finish/launches.ts judges it.

import type { Fault } from "../../base/diagnostics.ts";
import type { Location } from "../../base/sources.ts";
import type { Cxx } from "./context.ts";
import { Template } from "./model/template.ts";

/** Tokens from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export class LaunchTrail {
  readonly templates: (Span & { readonly name: string; readonly isClass: boolean })[] = [];
  readonly spans: (Span & { readonly fault: Fault | undefined })[] = [];
  readonly names: { readonly name: string; readonly at: Location; readonly fault: Fault | undefined }[] = [];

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

  /** Notes a call operator that is a template, and whose object goes to something unknown. Nothing will instantiate it. */
  handedOver({ position, pattern }: Template): void {
    const lambda = pattern?.owner?.lambda;
    const span = lambda ?? this.templates.find(({ start }) => start === position);
    if (span) this.skipped(span.start, span.end, this.c.sema.diagnostics.trap?.at(-1));
  }
}
