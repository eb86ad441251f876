// Cuts a compile into parts, one for each declaration at program scope, and notes what each asks for and refers to.
// What a kernel needs, and whether it compiles, is then a question about the parts that it reaches.

import { mapLeaves, type Gate } from "../../common/gate.ts";
import {
  ERROR,
  ExprKind,
  quoted,
  Scope,
  type Diagnostic,
  type Entity,
  type Expr,
  type FunctionDecl,
  type Location,
  type ModuleNeed,
  type Observer,
  type References,
  type Sema,
  type Tag,
  type Type,
} from "../../core/index.ts";

/** A place in the program's own code. */
export interface Site {
  readonly at: Location;
  readonly part: Part;
}

export interface Demand extends Site {
  readonly gate: Gate;
  readonly subject: string;
  /** A value that merely has a gated type: a poor explanation if there is any other. */
  readonly isIncidental?: boolean;
}

/** One declaration, or else the lowering of one kernel. */
export class Part {
  name = "";
  readonly declares = new Set<object>();
  readonly mentions = new Set<object>();
  /** Its function, its blocks, and the spec's bodies that they call. */
  readonly functions: FunctionDecl[] = [];
  readonly demands: Demand[] = [];
  readonly moduleNeeds: (Site & { readonly need: ModuleNeed })[] = [];
  readonly refusals: Gate[] = [];
  errors: readonly Diagnostic[] = [];
}

/** Sees only the names that no inner scope hides. */
class ProgramScope extends Scope {
  constructor(private readonly trace: Trace) {
    super();
  }

  override declare(name: string, entity: Entity): void {
    super.declare(name, entity);
    this.trace.declare(name, entity);
  }

  override declareTag(name: string, tag: Tag): void {
    super.declareTag(name, tag);
    this.trace.declare(name, tag);
    this.trace.incompleteTags.set(tag, name);
  }

  override find(name: string): Entity | undefined {
    return this.trace.mention(super.find(name));
  }

  override findTag(name: string): Tag | undefined {
    return this.trace.mention(super.findTag(name));
  }
}

export class Trace implements Observer {
  /** What comes before the first declaration: the options and the preprocessor. */
  readonly prelude = new Part();
  readonly parts: Part[] = [];
  readonly incompleteTags = new Map<Tag, string>();
  private current = this.prelude;
  private sema!: Sema;
  private diagnosticsSeen = 0;
  private readonly declarers = new Map<object, Set<Part>>();
  private readonly owners = new Map<FunctionDecl, Part>();
  /** For each body from the spec, the call in the program's own code that brought it in. */
  private readonly callSites = new Map<FunctionDecl, Location>();
  private lowered: { readonly part: Part; readonly callSite?: Location } = { part: this.prelude };

  begin(sema: Sema): void {
    this.sema = sema;
    sema.scope = new ProgramScope(this);
    this.endPart();
  }

  endDeclaration(references?: References): void {
    const { current, sema } = this;
    for (const thing of references?.declares ?? []) this.declare("", thing);
    for (const thing of references?.mentions ?? []) this.mention(thing);
    if (references) current.name = references.name;
    for (const [tag, name] of this.incompleteTags)
      if (tag.isDefined && this.incompleteTags.delete(tag)) this.declare(name, tag);
    const bodies = [...sema.builtins.functions.values()];
    for (const body of bodies) {
      const site = this.callSites.get(body) ?? body.at;
      for (const one of [body, ...body.calls.keys()]) if (!this.callSites.has(one)) this.callSites.set(one, site);
    }
    // Each part compiles the spec's bodies afresh, so that what they ask for counts against every caller.
    sema.builtins.functions.clear();
    for (const one of [...(references?.functions ?? sema.unit.functions), ...bodies]) {
      if (!one.body || this.owners.has(one)) continue;
      this.owners.set(one, current);
      current.functions.push(one);
    }
    this.parts.push(this.endPart());
  }

  /** Takes all that has happened since the last part. */
  endPart(): Part {
    const part = this.current;
    const { all } = this.sema.diagnostics;
    part.errors = all.slice(this.diagnosticsSeen).filter(({ severity }) => severity === "error");
    this.diagnosticsSeen = all.length;
    this.current = new Part();
    return part;
  }

  declare(name: string, thing: object): void {
    this.current.name = name;
    this.current.declares.add(thing);
    this.declarers.set(thing, (this.declarers.get(thing) ?? new Set<Part>()).add(this.current));
  }

  mention<Thing extends object>(thing: Thing | undefined): Thing | undefined {
    if (thing) this.current.mentions.add(thing);
    return thing;
  }

  passed(gate: Gate, at: Location, subject: string): void {
    if (gate === true || this.current === this.prelude) return;
    const { specDepth, diagnostics } = this.sema;
    const callSite = specDepth > 0 ? diagnostics.context.at(-specDepth)?.[1] : undefined;
    this.current.demands.push({ gate, at: callSite ?? at, subject, part: this.current });
  }

  refused(missing: Gate): void {
    this.current.refusals.push(missing);
  }

  /** What a rule needs of SPIR-V shows in the module, but target features leave no mark there. */
  choseRule(when: Gate, at: Location, subject: string): void {
    const isTarget = (leaf: Gate): boolean => typeof leaf === "object" && leaf[0] === "target";
    const gate = mapLeaves(when, (leaf) => (isTarget(leaf) ? leaf : this.sema.environment.allows(leaf)));
    this.passed(gate, at, subject);
  }

  lowerFunction(declaration: FunctionDecl): void {
    // The entry point made for an enqueued block has no owner, but shares its place with the block.
    const owner = this.owners.get(declaration) ?? [...this.owners].find(([{ at }]) => at === declaration.at)?.[1];
    this.lowered = { part: owner ?? this.lowered.part, callSite: this.callSites.get(declaration) };
    for (const { type, at } of declaration.parameters) this.useType(type, at, "a parameter", true);
  }

  /** No gate stops an unsuffixed literal, which is a double wherever it can be. Only those that survive folding count. */
  lowerValue({ kind, type, at }: Expr): void {
    const isConstant = kind === ExprKind.Constant || kind === ExprKind.Composite;
    this.useType(type, at, isConstant ? "a constant" : "a value", !isConstant);
  }

  moduleNeeds(need: ModuleNeed, at: Location): void {
    const { part, callSite } = this.lowered;
    this.current.moduleNeeds.push({ need, at: callSite ?? at, part });
  }

  /** The parts that a function depends on, nearest first, each with the names that lead to it. */
  reach(root: FunctionDecl): Map<Part, readonly string[]> {
    const paths = new Map<Part, readonly string[]>([[this.owners.get(root) ?? this.prelude, []]]);
    for (const [part, path] of paths) {
      const callees = part.functions.flatMap(({ calls }) => [...calls.keys()]);
      const named = [...part.declares, ...part.mentions].filter((thing) => !isResolvedByCalls(thing));
      const others = [
        ...callees.flatMap((callee) => this.owners.get(callee) ?? []),
        ...named.flatMap((thing) => [...(this.declarers.get(thing) ?? [])]),
      ];
      for (const other of others)
        if (!paths.has(other)) paths.set(other, other.name === part.name ? path : [...path, other.name]);
    }
    return paths;
  }

  private useType(type: Type, at: Location, noun: string, isIncidental: boolean): void {
    const { part, callSite } = this.lowered;
    const gate = callSite === undefined ? (this.sema.specTypes.gateOf(type) ?? true) : true;
    if (gate !== true)
      this.current.demands.push({ gate, at, part, subject: `${noun} of type ${quoted(type)}`, isIncidental });
  }
}

/** A name stands for all of its overloads, and the calls say which count. A faulty signature leaves no call to go by. */
function isResolvedByCalls(thing: object): boolean {
  const overloads = "overloads" in thing ? (thing.overloads as FunctionDecl[]) : [];
  return overloads.length > 1 && overloads.every(({ type }) => ![type.result, ...type.parameters].includes(ERROR));
}
