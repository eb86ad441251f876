// What SPIR-V a device must take, given its OpenCL extensions and features.

export interface Guarantee {
  readonly extensions?: readonly string[];
  readonly capabilities?: readonly string[];
}

export interface Guarantees {
  readonly always: Guarantee;
  readonly given: Readonly<Record<string, Guarantee>>;
}

export function guaranteed({ always, given }: Guarantees, features: readonly string[]): Required<Guarantee> {
  const all = [always, ...features.flatMap((name) => (Object.hasOwn(given, name) ? given[name] : []))];
  const gather = (key: keyof Guarantee): string[] => [...new Set(all.flatMap((one) => one[key] ?? []))].sort();
  return { extensions: gather("extensions"), capabilities: gather("capabilities") };
}
