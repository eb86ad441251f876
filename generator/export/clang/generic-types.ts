// Names for folded types: clang's own where it has one.

import type { ByName } from "../../../common/tables.ts";
import type { FoldedSlot } from "./fold.ts";
import { withPointer } from "./types.ts";
import type { Vocabulary } from "./vocabulary.ts";

export class GenericTypes {
  /** Those that clang lacks, in TableGen, each after what it uses. */
  readonly definitions = new Set<string>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly prefix: string,
  ) {}

  spell({ slot, elements, lanes }: FoldedSlot): string {
    if (elements.length > 1 || lanes.length > 1) return withPointer(slot, this.generic(elements, lanes));
    return withPointer(slot, lanes[0] === 1 ? elements[0] : `VectorType<${elements[0]}, ${lanes[0]}>`);
  }

  private generic(elements: readonly string[], lanes: readonly number[]): string {
    const { genericTypes, singleGenericTypes, typeLists, laneLists } = this.vocabulary;
    const [typeList, laneList] = [nameIn(typeLists, elements), nameIn(laneLists, lanes)];
    const clangs = nameIn(genericTypes, [typeList, laneList]);
    if (clangs !== undefined) return clangs;
    const singles = typeLists[singleGenericTypes[laneList ?? ""]] ?? [];
    if (elements.length === 1 && singles.includes(elements[0])) return `GenType${elements[0]}${laneList}`;

    const lanesName = laneList ?? `Vec${lanes.join("_")}`;
    const lanesDef = laneList ?? this.prefix + lanesName;
    if (laneList === undefined)
      this.definitions.add(`def ${lanesDef} : IntList<"${lanesDef}", [${lanes.join(", ")}]>;`);
    const name = `${this.prefix}GenType${typeList ?? elements.join("")}${lanesName}`;
    const types = typeList ?? `TypeList<[${elements.join(", ")}]>`;
    this.definitions.add(`def ${name} : GenericType<"${name}", ${types}, ${lanesDef}>;`);
    return name;
  }
}

const nameIn = (lists: ByName<readonly unknown[]>, wanted: readonly unknown[]): string | undefined =>
  Object.keys(lists).find((name) => lists[name].join() === wanted.join());
