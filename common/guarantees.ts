// What SPIR-V a device must take, given its OpenCL extensions and features.

export interface Guarantee {
  readonly extensions?: readonly string[];
  readonly capabilities?: readonly string[];
}

/** The name under which stands what every device takes. */
export const EVERY_DEVICE = "*";

/** What the spec's files say of an extension or feature. */
export type Guarantees = (name: string) => readonly Guarantee[];

export function guaranteed(guaranteesOf: Guarantees, features: readonly string[]): Required<Guarantee> {
  const all = [EVERY_DEVICE, ...features].flatMap((name) => guaranteesOf(name));
  const gather = (key: keyof Guarantee): string[] => [...new Set(all.flatMap((one) => one[key] ?? []))].sort();
  return { extensions: gather("extensions"), capabilities: gather("capabilities") };
}
