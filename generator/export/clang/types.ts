// The types of a signature, in clang's terms.

import { numericNamed } from "../../../common/terms.ts";
import type { Model } from "../../model/model.ts";
import { isAddressSpace } from "../../model/variables.ts";
import { pascalCase } from "../tablegen.ts";
import type { ClangType, Vocabulary } from "./vocabulary.ts";

/** A result or a parameter. */
export interface Slot {
  /** In TableGen, without lanes and qualifiers. */
  readonly element: string;
  readonly lanes: number;
  /** Its place in clang's type lists, if it can be part of a generic type. */
  readonly rank?: number;
  /** The macros without which clang skips the overload. */
  readonly needs: readonly string[];
  readonly pointer?: { readonly qualifiers: readonly string[]; readonly space: string };
}

const ACCESS = new Map([
  ["read_only", "RO"],
  ["write_only", "WO"],
  ["read_write", "RW"],
]);

export const spaceDef = (space: string): string => `${pascalCase(space)}AS`;

/** `type` stands for the slot's element and lanes. */
export function withPointer({ pointer }: Slot, type: string): string {
  if (!pointer) return type;
  const qualified = pointer.qualifiers.reduce((inner, word) => `${pascalCase(word)}Type<${inner}>`, type);
  return `PointerType<${qualified}, ${spaceDef(pointer.space)}>`;
}

/** The name of the type behind any qualifiers, pointer and lanes. */
export function baseOf(type: string): string {
  const word = type.replace(/ \*$/, "").split(" ").at(-1) ?? "";
  return numericNamed(word)?.element ?? word;
}

export class ClangTypes {
  /** The types that clang's table lacks, in TableGen. */
  readonly definitions = new Set<string>();
  private readonly known: Map<string, ClangType>;
  private readonly order: string[];

  constructor(
    private readonly model: Model,
    private readonly vocabulary: Vocabulary,
    private readonly prefix: string,
    private readonly standalone: boolean,
  ) {
    this.known = new Map(Object.entries(vocabulary.types));
    this.order = [...this.known.keys()];
  }

  /** What holds wherever a program can name the type. */
  impliedBy(type: string): readonly string[] {
    return this.known.get(baseOf(type))?.implies ?? [];
  }

  /** Why no entry can have the type, if none can. */
  refusalOf(type: string): string | undefined {
    const name = baseOf(type);
    if (/\bpipe\b|\*.*\*/.test(type))
      return "their overloads with a pipe or a pointer to a pointer, which clang's table lacks";
    const words = type.split(" ").slice(0, -2);
    if (type.endsWith("*") && words.some((word) => !isAddressSpace(word) && word !== "const" && word !== "volatile"))
      return "their overloads with an address space that needs C++ in clang";
    if (this.known.has(name) || this.definitionOf(name) !== undefined) return undefined;
    return "their overloads with a type that needs C++ in clang";
  }

  /** The name in clang's ASTContext of an opaque type that OpenCLExtensionTypes.def can declare. */
  opaqueId(name: string): string | undefined {
    const { row, place } = this.model.types.get(name) ?? {};
    if (row?.kind !== "opaque" || row.access || row.parameters || this.known.has(name)) return undefined;
    if (place?.file.document.extension === undefined) return undefined;
    const prefixes = Object.entries(this.vocabulary.opaquePrefixes);
    const [start, id] = prefixes.find(([one]) => name.startsWith(one)) ?? ["", "OCL"];
    return id + pascalCase(name.slice(start.length).replace(/_t$/, ""));
  }

  /** A pointer's type must have an address space. `macros` are those that the overload needs. */
  slotOf(type: string, macros: readonly string[]): Slot {
    const words = type.split(" ");
    const isPointer = words.at(-1) === "*";
    const pointer = isPointer ? { qualifiers: words.slice(0, -3), space: words.at(-3) ?? "" } : undefined;
    const name = baseOf(type);
    const numeric = numericNamed(words.at(isPointer ? -2 : -1) ?? "");
    const lanes = numeric?.lanes ?? 1;
    const known = this.known.get(name);
    if (!known) return { element: this.define(name, this.definitionOf(name)), lanes, needs: [], pointer };

    const { def, context, isImage, needs = [], pointee } = known;
    if (isImage) return { element: `ImageType<${def}, "${ACCESS.get(words[0])}">`, lanes, needs };
    // clang-tblgen's header gives one guard to all that are spelled alike, and only opencl-c-base.h has the other spelling.
    const isBare = !needs.every((macro) => macros.includes(macro)) || (this.standalone && lanes === 1);
    if (pointer && pointee !== undefined && isBare) {
      const bare = `Type<"${this.standalone ? name : pointee}", QualType<"Context.${context}">>`;
      return { element: this.define(`${name}_pointee`, bare), lanes, needs: [], pointer };
    }
    const isListed = this.model.types.get(name)?.row.kind === "numeric";
    return { element: def, lanes, rank: isListed ? this.order.indexOf(name) : undefined, needs, pointer };
  }

  private definitionOf(name: string): string | undefined {
    const { kind } = this.model.types.get(name)?.row ?? {};
    if (kind === "alias" || kind === "enum" || kind === "struct" || kind === "pointer_sized")
      return `TypedefType<"${name}">`;
    const id = this.opaqueId(name);
    return id && `Type<"${name}", QualType<"Context.${id}Ty">>`;
  }

  private define(name: string, definition: string | undefined): string {
    const def = `${this.prefix}_${name}`;
    this.definitions.add(`def ${def} : ${definition};`);
    return def;
  }
}
