import { didYouMean } from "../../common/nearest.ts";
import { SpecError, type Faults, type Place, type SpecFile } from "../source.ts";

export interface Declared<Entry> {
  readonly name: string;
  readonly entry: Entry;
  readonly place: Place;
}

/** The declarations of one kind, across all files. */
export class Namespace<Entry> implements Iterable<Declared<Entry>> {
  private readonly byName = new Map<string, Declared<Entry>>();

  constructor(
    private readonly noun: string,
    private readonly faults: Faults,
  ) {}

  declare(name: string, entry: Entry, place: Place, aliases: readonly string[] = []): void {
    const declared = { name, entry, place };
    for (const spelling of [name, ...aliases]) {
      const other = this.byName.get(spelling);
      if (other) this.faults.clash(place, `${this.noun} '${spelling}' is declared twice`, other.place);
      else this.byName.set(spelling, declared);
    }
  }

  declareAll(entries: Record<string, Entry> | undefined, place: Place): void {
    for (const [name, entry] of Object.entries(entries ?? {})) {
      this.declare(name, entry, place.at(name), (entry as { aliases?: string[] }).aliases);
    }
  }

  find(name: string): Declared<Entry> | undefined {
    return this.byName.get(name);
  }

  /** Whether `from` can refer to such a name. A word keeps its meaning whatever an unrelated file declares. */
  reaches(name: string, from: SpecFile): boolean {
    const declared = this.byName.get(name);
    return declared !== undefined && canReach(declared.place.file, from);
  }

  /** The declaration that `name` refers to, in the file `from`. */
  get(name: string, from: SpecFile): Declared<Entry> {
    const declared = this.byName.get(name);
    if (!declared) throw new SpecError(`unknown ${this.noun} '${name}'${didYouMean(name, this.names())}`, name);
    if (canReach(declared.place.file, from)) return declared;
    const { extension } = declared.place.file.document;
    throw new SpecError(`'${name}' belongs to ${extension}; list that under 'requires' or 'uses'`, name);
  }

  /** Aliases included. */
  names(): string[] {
    return [...this.byName.keys()];
  }

  [Symbol.iterator](): Iterator<Declared<Entry>> {
    return new Set(this.byName.values()).values();
  }
}

/** Any extension's file can be deleted unless another says that it depends on it. The built spec never sees a layer. */
function canReach(home: SpecFile, from: SpecFile): boolean {
  const { extension } = home.document;
  const { requires = [], uses = [] } = from.document;
  if (from.builtinNames && !home.builtinNames) return false;
  return extension === undefined || home === from || requires.includes(extension) || uses.includes(extension);
}
