// What attributes and pragmas put on the parts of a module: decorations, execution modes, controls and linkage.

import type { Mark, MarkKind } from "../../common/attributes.ts";
import { markOperand, PLACES, type MarkPlace } from "../../common/marks.ts";
import { floatToBits, roundFloat } from "../base/arithmetic.ts";
import type { Location } from "../base/sources.ts";
import { operandOf, shapeOfType } from "../ir/shapes.ts";
import type { Attribute, Variable } from "../ir/tree.ts";
import { elementOf, isNumeric, lanesOf, Qual, TypeKind, type Type } from "../ir/types.ts";
import { reportMisfit, typingsFor } from "../ir/typings.ts";
import type { DecodedOperand } from "../spec/grammar.ts";
import type { Id } from "../spirv/module.ts";
import { decodeString, encodeString } from "../spirv/words.ts";
import type { ModuleLowering } from "./module.ts";

/** An enumerant and its operands, with the attribute or call that asks for it. */
export interface MarkRequest {
  readonly words: readonly number[];
  readonly repeats?: boolean;
  readonly isHint?: boolean;
  readonly at: Location;
}

/** What a decoration is put on. A variable has the type of its address, and a function that of its result. */
export interface MarkTarget {
  readonly place: MarkPlace;
  readonly type?: Type;
  /** The decorations that the compiler itself gives it, which must not come twice. */
  readonly own?: readonly (readonly number[])[];
}

/** An operand of an enumerant, with its kind in the grammar. */
interface Filled {
  readonly given: Attribute["args"][number];
  readonly kind: string;
}

const NO_REQUESTS: readonly MarkRequest[] = [];

export class Marks {
  constructor(private readonly m: ModuleLowering) {}

  /** The marks of one kind, each once. */
  of(kind: MarkKind, attributes: readonly Attribute[] | undefined, on?: MarkTarget): readonly MarkRequest[] {
    if (!attributes?.some(({ row }) => row.marks?.some((mark) => mark.kind === kind))) return NO_REQUESTS;
    const requests = attributes.flatMap((attribute) =>
      (attribute.row.marks ?? []).filter((mark) => mark.kind === kind).map((mark) => this.request(mark, attribute, on)),
    );
    return this.merged(kind, requests);
  }

  /** Drops repetitions, and refuses two that contradict each other. A hint gives way, with a warning. */
  merged(kind: MarkKind, requests: readonly MarkRequest[]): MarkRequest[] {
    const chosen = new Map<string, MarkRequest>();
    for (const request of requests.toSorted((a, b) => Number(a.isHint ?? false) - Number(b.isHint ?? false))) {
      const key = request.words.join();
      if (chosen.has(key)) continue;
      const earlier = [...chosen.values()].find((other) => this.contradict(kind, other, request));
      if (earlier) this.refuse(kind, request, earlier);
      else chosen.set(key, request);
    }
    return [...chosen.values()];
  }

  decorate(id: Id, attributes: readonly Attribute[] | undefined, on: MarkTarget): void {
    for (const request of this.decorations(attributes, on)) this.m.module.decorate(id, this.located(request));
  }

  decorateVariable(id: Id, { attributes, type }: Variable, space: Qual, own: MarkTarget["own"]): void {
    if (!attributes?.length) return;
    const place = space === Qual.Global || space === Qual.Constant ? "static_variable" : "variable";
    this.decorate(id, attributes, { place, type: this.m.program.types.pointer(type, space), own });
  }

  decorations(attributes: readonly Attribute[] | undefined, on: MarkTarget): readonly MarkRequest[] {
    const requests = this.of("Decoration", attributes, on);
    if (requests.length === 0) return requests;
    const given = (on.own ?? []).map((words) => ({ words, at: requests[0].at }));
    return this.merged("Decoration", [...given, ...requests]).slice(given.length);
  }

  /** A mask, and then the operands of each of its bits, lowest first. */
  mask(requests: readonly MarkRequest[]): number[] {
    const sorted = requests.toSorted((a, b) => a.words[0] - b.words[0]);
    return [sorted.reduce((bits, { words }) => bits | words[0], 0), ...sorted.flatMap(({ words }) => words.slice(1))];
  }

  /** Its words. What they turn out to need of the target is reported at the request. */
  located({ words, at }: MarkRequest): readonly number[] {
    if (at !== 0) this.m.module.requirements.at = at;
    return words;
  }

  /** Those that may be repeated contradict each other only if they have the same first operand. */
  private contradict(kind: MarkKind, a: MarkRequest, b: MarkRequest): boolean {
    const [x, y] = [a.words[0], b.words[0]];
    if (x !== y && !this.areExclusive(kind, x, y)) return false;
    const isRepeatable = x === y ? a.repeats || b.repeats : a.repeats && b.repeats;
    const [first, second] = [this.operandsOf(kind, a).at(0), this.operandsOf(kind, b).at(0)];
    if (!isRepeatable || !first || first.kind !== second?.kind) return true;
    return first.words.join() === second.words.join();
  }

  private areExclusive(kind: MarkKind, ...values: [number, number]): boolean {
    const { grammar } = this.m.program.environment.spec;
    const [first, second] = values.map((value) => grammar.enumerantsIn(kind, value)[0]?.name ?? "");
    return grammar.typingsOf(`${kind}.${first}`).some(({ excludes }) => excludes?.includes(second));
  }

  private refuse(kind: MarkKind, request: MarkRequest, earlier: MarkRequest): void {
    const message = `this asks for the ${kind} ${this.spell(kind, request)}, which contradicts ${this.spell(kind, earlier)}`;
    const { diagnostics } = this.m.program;
    const at = request.at || earlier.at;
    if (request.isHint) diagnostics.warn("ignored-attributes", at, `${message}, so it is ignored`);
    else diagnostics.error("declaration", at, message, ["that comes from here", earlier.at]);
  }

  private request(
    { kind, value, operands, repeats }: Mark,
    { row, args, at }: Attribute,
    on?: MarkTarget,
  ): MarkRequest {
    const { environment, specTypes } = this.m.program;
    const parameters = environment.spec.grammar.parametersOf(kind, value);
    const filled = operands.flatMap((operand, index) => {
      const given =
        typeof operand !== "object"
          ? operand
          : "type" in operand
            ? specTypes.named(operand.type)
            : args.at(operand.argument);
      const parameter = parameters.at(index) ?? parameters.at(-1);
      return given === undefined || !parameter ? [] : { given, kind: parameter.kind };
    });
    if (on ?? filled.length > 0) this.hold(kind, value, filled, on, at);
    return {
      words: [value, ...filled.flatMap((one) => this.encode(one.given, one.kind))],
      repeats,
      isHint: row.isHint,
      at,
    };
  }

  /** `check` has held the mark to the typings, but for its arguments and for what exactly it is on. */
  private hold(
    kind: MarkKind,
    value: number,
    filled: readonly Filled[],
    on: MarkTarget | undefined,
    at: Location,
  ): void {
    const { program } = this.m;
    const { grammar } = program.environment.spec;
    const operands = filled.map(({ given, kind }) =>
      markOperand(kind, typeof given === "object" ? shapeOfType(grammar, given) : given),
    );
    const bearer = { ...(on?.type && operandOf(grammar, on.type)), places: on ? PLACES[on.place] : [] };
    const misfit = typingsFor(program).mark(kind, [{ values: [value] }, ...operands], bearer);
    if (misfit) reportMisfit(program.diagnostics, at, misfit, `the ${kind} ${misfit.name}`);
  }

  private encode(given: Attribute["args"][number], kind: string): number[] {
    const { module, types, constants } = this.m;
    if (kind.startsWith("Id")) {
      if (typeof given === "object") return [types.value(given)];
      return [typeof given === "string" ? module.string(given) : constants.uint(given)];
    }
    if (typeof given === "string") return encodeString(given);
    if (typeof given === "object") return [vectorHint(given)];
    return [kind === "LiteralFloat" ? Number(floatToBits(roundFloat(given, 32), 32)) : given >>> 0];
  }

  private operandsOf(kind: MarkKind, { words: [value, ...rest] }: MarkRequest): DecodedOperand[] {
    const { grammar } = this.m.program.environment.spec;
    return grammar.decode(grammar.parametersOf(kind, value), rest);
  }

  /** An id would tell a reader nothing. */
  private spell(kind: MarkKind, request: MarkRequest): string {
    const texts = this.operandsOf(kind, request).map(({ kind, words, enumerants }) => {
      if (kind === "LiteralString") return `"${decodeString(words)}"`;
      return kind.startsWith("Id") ? "…" : enumerants.map((one) => one?.name).join("|") || words[0];
    });
    const [enumerant] = this.m.program.environment.spec.grammar.enumerantsIn(kind, request.words[0]);
    return [enumerant?.name, ...texts].join(" ");
  }
}

/** A type as VecTypeHint encodes it. */
function vectorHint(type: Type): number {
  if (!isNumeric(type)) return 0;
  const { kind, bits } = elementOf(type);
  return (lanesOf(type) << 16) | (Math.log2(bits / 8) + (kind === TypeKind.Float ? 3 : 0));
}
