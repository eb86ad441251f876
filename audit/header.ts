// Holds the spec against a header of prototypes, overload by overload, and sums up the differences by name.

import { basename } from "node:path";
import { inlineGates } from "../common/configuration.ts";
import { allOf, describeGate, formatVersion, holds, not, type Gate } from "../common/gate.ts";
import type { Prototype } from "../common/header.ts";
import type { Spec } from "../core/index.ts";
import { callablesOf, groupBy, hasPrototype, usesSpirvType, type Callable } from "../generator/model/catalog.ts";
import { signatureOf } from "../generator/model/checks.ts";
import type { Model } from "../generator/model/model.ts";
import { GENERIC_GATE } from "../generator/model/patterns.ts";
import { isAddressSpace } from "../generator/model/variables.ts";
import type { Comparison, Finding } from "./finding.ts";
import { readingsOf, type Header, type Reading } from "./header-reading.ts";
import { Unusable } from "./unusable.ts";

/** One name with one list of parameter types, as the two sides have it. */
interface Slot {
  readonly name: string;
  readonly callables: Callable[];
  prototype?: Prototype;
  readonly inHeader: Set<Reading>;
  /** The same with generic pointers, which takes any call that this one would. */
  generic?: Slot;
}

const MAX_ERRORS = 20;

/** `spec` holds the tables of `model`, for the front end. */
export function compareHeader(model: Model, spec: Spec, header: Header): Comparison {
  const readings = readingsOf(model, spec, header);
  if (readings.every(({ prototypes }) => prototypes.length === 0)) {
    const [first] = unreadable(readings);
    throw new Unusable(`'${header.path}' declares no function${first ? `; ${first.subject}: ${first.detail}` : ""}`);
  }
  const slots = slotsOf(model, readings);
  const findings = [...groupBy(slots, ({ name }) => name)].flatMap(([name, own]) =>
    [missing, extra, hidden, exposed, otherResult].flatMap((compare) => {
      const found = compare(own, readings, model);
      return found ? { kind: found[0], subject: name, detail: found[1] } : [];
    }),
  );
  return {
    against: "header",
    source: header.path,
    compared: slots.length,
    findings: [...unreadable(readings), ...findings],
  };
}

function unreadable(readings: readonly Reading[]): Finding[] {
  const errors = readings.flatMap((reading) => reading.errors);
  const byPlace = groupBy(errors, ({ range }) => `${basename(range?.file ?? "")}:${range?.line ?? 0}`);
  return [...byPlace].slice(0, MAX_ERRORS).map(([subject, [{ message }]], index) => {
    const more = index === MAX_ERRORS - 1 ? byPlace.size - MAX_ERRORS : 0;
    return { kind: "not understood", subject, detail: more > 0 ? `${message}; and ${more} more lines` : message };
  });
}

/** Aliases are resolved, and const and volatile dropped, since headers differ in those without harm. */
function canonical(model: Model, type: string): string {
  return type.replace(/\b(const|volatile) /g, "").replace(/\w+/g, (word) => {
    const kind = model.types.get(word)?.row.kind;
    return kind === "alias" || kind === "pointer_sized" ? model.speller.resolveAlias(word) : word;
  });
}

function slotsOf(model: Model, readings: readonly Reading[]): Slot[] {
  const slots = new Map<string, Slot>();
  const spellings = new Map<string, Slot>();
  const slotOf = (name: string, types: readonly string[]): Slot => {
    const spelling = `${name}(${types.join()})`;
    let slot = spellings.get(spelling);
    if (slot) return slot;
    const key = `${name}(${canonical(model, types.join())})`;
    slot = slots.get(key) ?? { name, callables: [], inHeader: new Set() };
    slots.set(key, slot);
    spellings.set(spelling, slot);
    return slot;
  };

  const callables = callablesOf(model).filter((one) => !usesSpirvType(model, one));
  const beyondPrototypes = new Set(callables.filter((one) => !hasPrototype(one)).map(({ overload }) => overload.name));
  for (const callable of callables) {
    const { name, parameters, gate } = callable.overload;
    if (beyondPrototypes.has(name)) continue;
    for (const [types, spaceGate] of withSpaces(parameters))
      slotOf(name, types).callables.push({
        ...callable,
        overload: { ...callable.overload, gate: allOf(gate, spaceGate) },
      });
  }
  for (const reading of readings) {
    for (const prototype of reading.prototypes.filter(({ name }) => !beyondPrototypes.has(name))) {
      const slot = slotOf(
        prototype.name,
        prototype.parameters.map(({ type }) => type),
      );
      slot.prototype ??= prototype;
      slot.inHeader.add(reading);
    }
  }
  for (const [key, slot] of slots) slot.generic = slots.get(key.replace(/\b(global|local|private) /g, "generic "));
  return [...slots.values()].filter((slot) => slot.prototype ?? readings.some((reading) => inSpec(slot, reading)));
}

/** A pointer without an address space is generic where that exists, and private elsewhere. */
function withSpaces(parameters: readonly string[]): [types: readonly string[], gate: Gate][] {
  const isBare = (type: string): boolean => type.endsWith("*") && !type.split(" ").some(isAddressSpace);
  if (!parameters.some(isBare)) return [[parameters, true]];
  const within = (space: string): string[] => parameters.map((type) => (isBare(type) ? `${space} ${type}` : type));
  return [
    [within("generic"), GENERIC_GATE],
    [within("private"), not(GENERIC_GATE)],
  ];
}

const inSpec = ({ callables }: Slot, { configuration }: Reading): boolean =>
  callables.some(({ overload }) => holds(overload.gate, configuration));

/** What one of the functions below finds among the slots of one name. */
type Difference = [kind: string, detail: string] | undefined;

function missing(slots: readonly Slot[], readings: readonly Reading[], model: Model): Difference {
  if (readings.some(({ macros }) => macros.has(slots[0].name))) return undefined;
  const lacking = slots.filter(({ prototype, generic }) => !prototype && !generic?.prototype);
  if (lacking.length === 0) return undefined;
  return ["missing", `the header lacks ${some(lacking, slots)}${needs(model, lacking[0])}`];
}

function extra(slots: readonly Slot[]): Difference {
  const unknown = slots.filter(({ callables }) => callables.length === 0);
  if (unknown.length === 0) return undefined;
  return ["extra", `the spec lacks ${some(unknown, slots)}, from line ${unknown[0].prototype?.line}`];
}

function hidden(slots: readonly Slot[], readings: readonly Reading[]): Difference {
  const differs = (slot: Slot, reading: Reading): boolean =>
    !slot.inHeader.has(reading) && !slot.generic?.inHeader.has(reading) && inSpec(slot, reading);
  return gatedDifferently("hides", slots, readings, differs);
}

/** Where only a type's gate is closed, a call is impossible on both sides. */
function exposed(slots: readonly Slot[], readings: readonly Reading[]): Difference {
  const differs = (slot: Slot, reading: Reading): boolean =>
    slot.inHeader.has(reading) && !slot.callables.some(({ form }) => holds(form.row.gate, reading.configuration));
  return gatedDifferently("also declares", slots, readings, differs);
}

function gatedDifferently(
  verb: string,
  slots: readonly Slot[],
  readings: readonly Reading[],
  differs: (slot: Slot, reading: Reading) => boolean,
): Difference {
  const shared = slots.filter(({ prototype, callables }) => prototype && callables.length > 0);
  const affected = shared.filter((slot) => readings.some((reading) => differs(slot, reading)));
  if (affected.length === 0) return undefined;
  const where = readings.filter((reading) => affected.some((slot) => differs(slot, reading)));
  return ["gated differently", `${describeReadings(where)} the header ${verb} ${some(affected, slots)}`];
}

function otherResult(slots: readonly Slot[], _: readonly Reading[], model: Model): Difference {
  const differing = slots.filter(
    ({ prototype, callables }) =>
      prototype &&
      callables.length > 0 &&
      callables.every(({ overload }) => canonical(model, overload.result) !== canonical(model, prototype.result)),
  );
  if (differing.length === 0) return undefined;
  const { result, line } = differing[0].prototype as Prototype;
  return [
    "different result",
    `the results differ for ${some(differing, slots)}, which returns ${result} at line ${line}`,
  ];
}

function some(chosen: readonly Slot[], all: readonly Slot[]): string {
  const [{ name, callables, prototype }] = chosen;
  const sample =
    callables.length > 0
      ? signatureOf(callables[0].overload)
      : `${prototype?.result} ${name}(${prototype?.parameters.map(({ type }) => type).join(", ") || "void"})`;
  if (chosen.length === 1) return sample;
  return `${chosen.length === all.length ? "all" : `${chosen.length} of`} ${all.length} overloads, such as ${sample}`;
}

function needs(model: Model, { callables }: Slot): string {
  const gate = inlineGates(callables[0].form.row.gate ?? true, model.gates);
  return gate === true ? "" : `, which needs ${describeGate(gate)}`;
}

function describeReadings(readings: readonly Reading[]): string {
  const settingOf = (same: readonly Reading[]): string =>
    same[0].setting === "all extensions" && same[1]?.setting === "no extension" ? "" : ` with ${same[0].setting}`;
  const byVersion = groupBy(readings, ({ configuration }) => formatVersion(configuration.choices.version));
  return [...groupBy(byVersion, ([, same]) => settingOf(same))]
    .map(([setting, versions]) => `in OpenCL C ${versions.map(([version]) => version).join(", ")}${setting}`)
    .join(" and ");
}
