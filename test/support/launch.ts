// Launching any kernel with nothing to go by but its reflection.
//
// An argument is written as the value that it is in the source: a number, an array, an object with the members that
// matter, a typed array for a pointer to it, `local(bytes)`, or `special(extra, members)`. What is left out is zero.

import { expect } from "vitest";
import { validate } from "../../harness/toolchain.ts";
import { build, rendered, toolchain, validator } from "./compiler.ts";

const EXTRA = Symbol("the extra parameter of a special object");

export const local = (localBytes) => ({ localBytes });
export const special = (extra, members = {}) => ({ ...members, [EXTRA]: extra });

/** Those of bases and anonymous members count as the class's own. */
function membersOf(layout, start = 0) {
  return (layout.members ?? []).flatMap((member) => {
    const offset = start + member.offset;
    return member.name === null ? membersOf(member, offset) : { ...member, offset };
  });
}

function writeNumber(bytes, offset, { type, size }, value) {
  if (/\bfloat$/.test(type)) bytes.writeFloatLE(value, offset);
  else if (/\bdouble$/.test(type)) bytes.writeDoubleLE(value, offset);
  else bytes.set(new Uint8Array(BigInt64Array.of(BigInt(value)).buffer, 0, size), offset);
}

class Arguments {
  resources = [];
  arrays = [];
  /** By "PARAMETER+OFFSET" of their special objects. */
  extras = new Map();

  encode(parameter, index, given) {
    const { origin, kind, size, name } = parameter;
    const value = origin ? this.extras.get(`${origin.parameter}+${origin.offset}`) : given;
    if (value === undefined) throw new Error(`nothing is given for ${origin?.path ?? name}`);
    if (kind === "local") return value;
    if (kind === "pointer") return { resource: this.resource(value) };
    const argument = { bytes: Buffer.alloc(size), addresses: [] };
    this.write(argument, index, parameter, 0, value);
    return argument;
  }

  resource(array) {
    if (!this.arrays.includes(array)) {
      this.arrays.push(array);
      this.resources.push({ buffer: new Uint8Array(array.buffer, array.byteOffset, array.byteLength) });
    }
    return this.arrays.indexOf(array);
  }

  write(argument, index, layout, offset, value) {
    if (typeof value !== "object") return writeNumber(argument.bytes, offset, layout, value);
    if (ArrayBuffer.isView(value)) {
      const resource = this.resource(value);
      this.resources[resource].shared = true;
      return argument.addresses.push({ offset, resource });
    }
    if (Array.isArray(value)) {
      const element = { ...layout, type: layout.type.replace(/\s*\[\d+\]/, ""), size: layout.size / layout.length };
      return value.forEach((one, i) => this.write(argument, index, element, offset + i * element.size, one));
    }
    if (EXTRA in value) this.extras.set(`${index}+${offset}`, value[EXTRA]);
    const members = membersOf(layout, offset);
    for (const [name, inner] of Object.entries(value)) {
      const member = members.find((one) => one.name === name);
      if (!member) throw new Error(`${layout.type} has no member ${name}, only ${members.map((one) => one.name)}`);
      this.write(argument, index, member, member.offset, inner);
    }
  }
}

/** `name` is the kernel's name in the module or in the source, or a pattern that only its name in the module fits. */
export function kernelOf({ kernels }, name) {
  const fits = (kernel) =>
    name instanceof RegExp ? name.test(kernel.name) : kernel.name === name || kernel.sourceName === name;
  const found = kernels.filter(fits);
  expect(found, `one of ${kernels.map((kernel) => kernel.name).join(", ")} is ${name}`).toHaveLength(1);
  return found[0];
}

/**
 * Runs each of `launches`, `{ kernel, args, global, local }`, on one build of the module. Its typed arrays receive their
 * final contents. Returns what each printed.
 */
export function launchAll({ module, reflection }, launches) {
  const prepared = launches.map(({ kernel, args, ...range }) => {
    const { name, parameters } = kernelOf(reflection, kernel);
    const encoder = new Arguments();
    const encoded = parameters.map((parameter, i) => encoder.encode(parameter, i, args[i]));
    const { resources, arrays } = encoder;
    return { arrays, run: { resources, launches: [{ kernel: name, args: encoded, global: [1], ...range }] } };
  });
  const [results] = toolchain.runtime.run([{ module, runs: prepared.map(({ run }) => run) }]);
  return results.map(({ failure, buffers, printed }, i) => {
    expect(failure, String(launches[i].kernel)).toBeUndefined();
    prepared[i].run.resources.forEach(({ buffer }, resource) => buffer.set(buffers[resource]));
    return printed;
  });
}

export const launch = (program, kernel, args, range = {}) => launchAll(program, [{ kernel, args, ...range }])[0];

/** What `launch` takes, from a source that must compile without a word to a valid module. */
export function programOf(source, flags) {
  const result = build(source, flags);
  expect(rendered(result)).toBe("");
  if (validator) expect(validate(validator, result.module)).toBeUndefined();
  return { module: result.module, reflection: result.reflection() };
}
