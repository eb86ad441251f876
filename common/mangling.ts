// The words of the Itanium C++ ABI's names, for the compiler and for the exports.

// prettier-ignore
export const SCALAR_CODES: ReadonlyMap<string, string> = new Map(Object.entries({
  void: "v", bool: "b", char: "c", "signed char": "a", uchar: "h", short: "s", ushort: "t", int: "i", uint: "j",
  long: "l", ulong: "m", "long long": "x", "unsigned long long": "y", float: "f", double: "d",
  "long double": "e", wchar_t: "w", char16_t: "Ds", char32_t: "Di", __int128: "n", "unsigned __int128": "o",
}));

const ACCESS_SUFFIXES: Readonly<Record<string, string>> = { read_only: "_ro", write_only: "_wo", read_write: "_rw" };

export const sourceName = (name: string): string => new TextEncoder().encode(name).length + name;

/** `stated` is what the spec says, if the type's own name does not give it. */
export const opaqueName = (stated: string | undefined, name: string, access = ""): string =>
  (stated ?? `ocl_${name.replace(/_t$/, "")}`) + (ACCESS_SUFFIXES[access] ?? "");

/** What stands for a component that has appeared before, by its position among those. */
export const substitutionCode = (index: number): string =>
  `S${index === 0 ? "" : (index - 1).toString(36).toUpperCase()}_`;
