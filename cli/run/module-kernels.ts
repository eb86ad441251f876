// The kernels of a SPIR-V module, as the reflection would describe them. A module has fewer names, and no signs.

import { decodeString, type KernelReflection, type Layout, type ParameterReflection } from "../../core/index.ts";
import {
  Decoration,
  ExecutionMode,
  ExecutionModel,
  FunctionParameterAttribute,
  Op,
  StorageClass,
} from "../../generated/opcodes.ts";
import { Failure } from "../io.ts";
import { elementNamed } from "./numbers.ts";

const MAGIC = 0x07230203;
const HEADER_WORDS = 5;
const MAX_NESTING = 64;

const SPACES: { readonly [Class in StorageClass]?: string } = {
  [StorageClass.UniformConstant]: "constant",
  [StorageClass.Workgroup]: "local",
  [StorageClass.CrossWorkgroup]: "global",
};

export const isModule = (bytes: Buffer): boolean => bytes.length >= 4 && bytes.readUInt32LE() === MAGIC;

export interface Kernel extends KernelReflection {
  /** The size that its work-groups must have, if it says. */
  readonly groupSize?: readonly number[];
}

interface Instruction {
  readonly opcode: Op;
  readonly operands: readonly number[];
}

export function kernelsOf(path: string, words: Uint32Array): Kernel[] {
  return new Reader(path, words).kernels();
}

const alignUp = (offset: number, align: number): number => Math.ceil(offset / align) * align;

class Reader {
  private readonly byOpcode = new Map<Op, (readonly number[])[]>();
  private readonly types = new Map<number, Instruction>();
  /** The type and the id of each parameter, by the function. */
  private readonly parameters = new Map<number, (readonly number[])[]>();

  constructor(
    private readonly path: string,
    words: Uint32Array,
  ) {
    let parameters: (readonly number[])[] = [];
    for (let at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
      const [opcode, end]: [Op, number] = [words[at] & 0xffff, at + (words[at] >>> 16)];
      if (end === at || end > words.length) this.fail();
      const operands = [...words.subarray(at + 1, end)];
      if (opcode === Op.Function) this.parameters.set(operands[1], (parameters = []));
      else if (opcode === Op.FunctionParameter) parameters.push(operands);
      else if (opcode >= Op.TypeVoid && opcode <= Op.TypePipe)
        this.types.set(operands[0], { opcode, operands: operands.slice(1) });
      else if (this.parameters.size === 0) this.all(opcode).push(operands);
    }
  }

  kernels(): Kernel[] {
    const entries = this.all(Op.EntryPoint).filter(([model]) => model === (ExecutionModel.Kernel as number));
    return entries.map(([, id, ...rest]) => {
      const name = decodeString(rest);
      // What -cl-kernel-arg-info records.
      const [types, qualifiers] = ["type", "type_qual"].map((key) => this.listed(`kernel_arg_${key}.${name}.`));
      const parameters = (this.parameters.get(id) ?? this.fail()).map(([type, own], i) =>
        this.parameter(type, own, types.at(i), qualifiers.at(i)),
      );
      const mode = this.all(Op.ExecutionMode).find(
        ([of, kind]) => of === id && kind === (ExecutionMode.LocalSize as number),
      );
      return { name, sourceName: name, parameters, attributes: {}, groupSize: mode?.slice(2) };
    });
  }

  private parameter(typeId: number, id: number, written = "", qualifiers = ""): ParameterReflection {
    const name = this.nameOf(id) ?? "";
    const { opcode, operands: [storage, pointee] = [] } = this.types.get(typeId) ?? {};
    const spelled = (type: string): string =>
      elementNamed(written.replace("*", "")) ? written.replace("*", "") : type;
    const layout = this.layout(opcode === Op.TypePointer && storage === StorageClass.Function ? pointee : typeId);
    const space = opcode === Op.TypePointer ? SPACES[storage as StorageClass] : undefined;
    if (!space)
      return { ...layout, name, kind: layout.size > 0 ? "value" : "object", type: spelled(layout.type), offset: 0 };
    const isConst =
      qualifiers.includes("const") ||
      this.isDecorated(id, Decoration.FuncParamAttr, FunctionParameterAttribute.NoWrite);
    const type = `${isConst ? "const " : ""}${space} ${spelled(this.spelling(pointee))} *`;
    return { ...layout, name, kind: space === "local" ? "local" : "pointer", type, offset: 0 };
  }

  /** With each member at its natural place, as OpenCL has it. What has no bytes to set has no size. */
  private layout(id: number, depth = 0): Layout {
    if (depth > MAX_NESTING) this.fail();
    const { opcode, operands = [] } = this.types.get(id) ?? {};
    const [first, second] = operands;
    const plain = (size: number, type = this.spelling(id)): Layout => ({ type, size, align: Math.max(size, 1) });
    switch (opcode) {
      case Op.TypeInt:
      case Op.TypeFloat:
        return plain(first / 8);
      case Op.TypeVector:
        return plain(this.layout(first, depth + 1).size * (second === 3 ? 4 : second));
      case Op.TypePointer:
        return plain(this.all(Op.MemoryModel)[0]?.[0] === 1 ? 4 : 8, `${this.spelling(second)} *`);
      case Op.TypeArray: {
        const element = this.layout(first, depth + 1);
        const length = this.all(Op.Constant).find(([, own]) => own === second)?.[2] ?? this.fail();
        return {
          ...element,
          type: element.type.replace(/(?=\[)|$/, `[${length}]`),
          size: length * element.size,
          length,
        };
      }
      case Op.TypeStruct: {
        const isPacked = this.isDecorated(id, Decoration.CPacked);
        let [end, align] = [0, 1];
        const members = operands.map((type, i) => {
          const member = this.layout(type, depth + 1);
          const offset = isPacked ? end : alignUp(end, member.align);
          [end, align] = [offset + member.size, isPacked ? 1 : Math.max(align, member.align)];
          const name = this.all(Op.MemberName).find(([of, index]) => of === id && index === i);
          return { ...member, name: name ? decodeString(name.slice(2)) : `m${i + 1}`, offset };
        });
        return { type: this.spelling(id), size: alignUp(end, align), align, members };
      }
      default:
        return plain(0);
    }
  }

  private spelling(id: number): string {
    const { opcode, operands = [] } = this.types.get(id) ?? {};
    const [first, second] = operands;
    switch (opcode) {
      case Op.TypeInt:
        return `i${first}`;
      case Op.TypeFloat:
        // One in another encoding than IEEE's is given as its bits.
        return (second === undefined && { 16: "half", 32: "float", 64: "double" }[first]) || `i${first}`;
      case Op.TypeVector: {
        const lane = this.types.get(first)?.opcode === Op.TypeVector ? this.fail() : this.spelling(first);
        return `${lane}${lane.startsWith("i") ? "x" : ""}${second}`;
      }
      case Op.TypeImage:
        return "image";
      case Op.TypeSampler:
        return "sampler";
      default:
        return this.nameOf(id)?.replace(".", " ") ?? (opcode === Op.TypeStruct ? "struct" : "opaque");
    }
  }

  private all(opcode: Op): (readonly number[])[] {
    const list = this.byOpcode.get(opcode) ?? [];
    this.byOpcode.set(opcode, list);
    return list;
  }

  private nameOf(id: number): string | undefined {
    const name = this.all(Op.Name).find(([of]) => of === id);
    return name && decodeString(name.slice(1));
  }

  private isDecorated(id: number, decoration: number, operand?: number): boolean {
    return this.all(Op.Decorate).some(([of, kind, value]) => of === id && kind === decoration && value === operand);
  }

  /** The items of the string that starts so. */
  private listed(prefix: string): string[] {
    const text = this.all(Op.String)
      .map(([, ...words]) => decodeString(words))
      .find((one) => one.startsWith(prefix));
    return text?.slice(prefix.length).split(",") ?? [];
  }

  private fail(): never {
    throw new Failure(`'${this.path}' is a damaged SPIR-V module`);
  }
}
