// What attributes and pragmas put on the parts of a module: decorations, execution modes, controls and linkage.

import type { Mark, MarkKind } from "../../common/attributes.ts";
import { floatToBits, roundFloat } from "../base/arithmetic.ts";
import type { Location } from "../base/sources.ts";
import type { Attribute } from "../ir/tree.ts";
import { elementOf, isNumeric, lanesOf, TypeKind, type Type } from "../ir/types.ts";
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

const NO_REQUESTS: readonly MarkRequest[] = [];

export class Marks {
  constructor(private readonly m: ModuleLowering) {}

  /** The marks of one kind, each once. */
  of(kind: MarkKind, attributes: readonly Attribute[] | undefined): readonly MarkRequest[] {
    if (!attributes?.length) return NO_REQUESTS;
    const requests = attributes.flatMap((attribute) =>
      (attribute.row.marks ?? []).filter((mark) => mark.kind === kind).map((mark) => this.request(mark, attribute)),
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

  decorate(id: Id, attributes: readonly Attribute[] | undefined, ...own: number[][]): void {
    for (const request of this.decorations(attributes, ...own)) this.m.module.decorate(id, this.located(request));
  }

  /** `own` are those that the compiler itself gives the subject, which must not come twice. */
  decorations(attributes: readonly Attribute[] | undefined, ...own: number[][]): readonly MarkRequest[] {
    const requests = this.of("Decoration", attributes);
    if (requests.length === 0) return requests;
    const given = own.map((words) => ({ words, at: requests[0].at }));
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

  private request({ kind, value, operands, repeats }: Mark, { row, args, at }: Attribute): MarkRequest {
    const { environment, specTypes } = this.m.program;
    const parameters = environment.spec.grammar.parametersOf(kind, value);
    const words = operands.flatMap((operand, index) => {
      const given =
        typeof operand !== "object"
          ? operand
          : "type" in operand
            ? specTypes.named(operand.type)
            : args.at(operand.argument);
      const parameter = parameters.at(index) ?? parameters.at(-1);
      return given === undefined || !parameter ? [] : this.encode(given, parameter.kind);
    });
    return { words: [value, ...words], repeats, isHint: row.isHint, at };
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
