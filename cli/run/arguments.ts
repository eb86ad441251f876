// From the words of a command line to the arguments of a launch.

import type { KernelReflection } from "../../core/index.ts";
import type { Address, Argument, Resource } from "../../harness/runtime/protocol.ts";
import { plural, usage } from "../command-line.ts";
import { Failure } from "../io.ts";
import { isNpyPath, load, parseContents, parseFixed, parseShape, type NumberArray } from "./arrays.ts";
import { countOf } from "./npy.ts";
import { BadValue, elementNamed, nameOf, sizeOf, type Element } from "./numbers.ts";
import { declarationOf, findSlot, shortName, signatureOf, slotsOf, type Slot } from "./slots.ts";

export interface Binding {
  readonly args: readonly Argument[];
  readonly resources: readonly Resource[];
  /** One for each resource. */
  readonly buffers: readonly { readonly slot: Slot; readonly name: string; readonly array: NumberArray }[];
}

export function bind(kernel: KernelReflection, words: readonly string[]): Binding {
  const slots = slotsOf(kernel);
  const unsupported = slots.find(({ kind }) => kind === "object");
  if (unsupported)
    throw new Failure(
      `cannot pass '${declarationOf(unsupported, slots)}': run gives only numbers, buffers and local memory`,
    );
  const texts = match(kernel, slots, words);
  const binder = new Binder(kernel, slots);
  for (const slot of slots) {
    const text = texts.get(slot) ?? binder.defaultFor(slot);
    try {
      if (text !== undefined) binder.add(slot, text);
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      const message = `for '${declarationOf(slot, slots)}': ${error.message}`;
      throw isNpyPath(text ?? "") ? new Failure(message) : usage(message);
    }
  }
  return binder;
}

/** A word with a name goes to that slot, and the others take the remaining ones in order. */
function match(kernel: KernelReflection, slots: readonly Slot[], words: readonly string[]): Map<Slot, string> {
  const texts = new Map<Slot, string>();
  const unnamed: string[] = [];
  for (const word of words) {
    const [, name, text] = /^([a-z_][\w.[\]]*)=(.*)$/is.exec(word) ?? [];
    const slot = name === undefined ? undefined : findSlot(name, slots, "parameter");
    if (slot && texts.has(slot)) throw usage(`'${name}' is given twice`);
    if (slot) texts.set(slot, text);
    else unnamed.push(word);
  }
  const needed = slots.filter(({ owner }) => !owner);
  const open = needed.filter((slot) => !texts.has(slot));
  const missing = open.slice(unnamed.length).map((slot) => `'${shortName(slot, slots)}'`);
  if (missing.length > 0) throw usage(`nothing is given for ${missing.join(", ")} of ${signatureOf(kernel)}`);
  if (unnamed.length > open.length)
    throw usage(
      `${signatureOf(kernel)} takes ${plural(needed.length, "argument")}, so '${unnamed[open.length]}' is one too many`,
    );
  open.forEach((slot, i) => texts.set(slot, unnamed[i]));
  return texts;
}

class Binder implements Binding {
  readonly args: Argument[];
  readonly resources: Resource[] = [];
  readonly buffers: Binding["buffers"][number][] = [];
  private readonly values: { bytes: Uint8Array; addresses: Address[] }[];
  /** Of each buffer and each stretch of local memory, by its path. */
  private readonly shapes = new Map<string, readonly number[]>();

  constructor(
    { parameters }: KernelReflection,
    private readonly slots: readonly Slot[],
  ) {
    this.values = parameters.map(({ size }) => ({ bytes: new Uint8Array(size), addresses: [] }));
    this.args = [...this.values];
  }

  /** The ranges of a special object span its memory, and the rest of it is zero. */
  defaultFor({ owner, path, count }: Slot): string | undefined {
    const shape = owner === undefined ? undefined : this.shapes.get(owner);
    if (!shape || !path.endsWith("range")) return undefined;
    if (count === 1 || count === shape.length) return count === 1 ? String(countOf(shape)) : shape.join();
    throw usage(`'${owner}' has ${count} dimensions; give its shape, as in zeros:${Array(count).fill(8).join("x")}`);
  }

  add(slot: Slot, word: string): void {
    const { kind, parameter, offset, path, count } = slot;
    const [element, text] = typed(slot, word);
    if (kind === "value") {
      if (isNpyPath(text) || text.includes(":")) throw new BadValue("it takes a value, not memory");
      this.values[parameter].bytes.set(parseFixed(text, required(element, text), count).bytes, offset);
    } else if (kind === "local") {
      if (!text.startsWith("local:"))
        throw new BadValue("it is in local memory, so give its number of elements, as in local:64");
      const shape = parseShape(text.slice("local:".length));
      this.shapes.set(path, shape);
      this.args[parameter] = { localBytes: countOf(shape) * sizeOf(required(element, text)) };
    } else {
      const array = isNpyPath(text) ? load(text, element) : parseContents(text, required(element, text));
      const resource = this.resources.push({ buffer: array.bytes, shared: kind === "address" }) - 1;
      this.shapes.set(path, array.shape);
      this.buffers.push({ slot, name: shortName(slot, this.slots), array });
      if (kind === "address") this.values[parameter].addresses.push({ offset, resource });
      else this.args[parameter] = { resource };
    }
  }
}

/** A word may start with a type, where the kernel's is not a number or has no sign. */
function typed({ element: own, kind }: Slot, word: string): [Element | undefined, string] {
  const colon = word.indexOf(":");
  const given = colon > 0 ? elementNamed(word.slice(0, colon)) : undefined;
  if (!given) return [own, word];
  const addsSign = own?.scalar.kind === "signless" && sizeOf(own) === sizeOf(given);
  const isBytes = kind !== "value" && own?.lanes === 1 && own.scalar.bytes === 1;
  if (own && !addsSign && !isBytes && nameOf(own) !== nameOf(given))
    throw new BadValue(`it takes ${nameOf(own)}, not ${nameOf(given)}`);
  return [given, word.slice(colon + 1)];
}

function required(element: Element | undefined, text: string): Element {
  if (element) return element;
  throw new BadValue(`that is not made of plain numbers, so say which to lay out, as in float4:${text}`);
}
