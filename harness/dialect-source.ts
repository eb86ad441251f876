// Probes and examples in a C++ dialect. Its own tables say how to mark a device function or a kernel.

import { dialectKey, type DialectEffect, type DialectRow, type Side } from "../common/dialects.ts";
import type { Spec } from "../core/index.ts";

/** The spec spells its types as OpenCL C does. */
const TYPES =
  "typedef unsigned char uchar; typedef unsigned short ushort; typedef unsigned uint; typedef unsigned long ulong; " +
  "typedef __SIZE_TYPE__ size_t; ";

const LONG_LONGS: Partial<Record<string, string>> = { long: "long long", ulong: "unsigned long long" };

/** With operators alone, so that no builtin vouches for itself. */
const comparisons = (device: string): string => `${TYPES}
#define holds_(condition) bool(condition)
#define COMPARISONS(T, EPSILON) \\
  ${device} inline bool near(T a, double expected, float ulps) { \\
    T b = expected, bound = ulps * EPSILON * (b < 0 ? -b : b); \\
    return a == b || (a - b <= bound && b - a <= bound); \\
  } \\
  ${device} inline bool same(T a, double expected) { \\
    T b = expected; \\
    return a == b ? a != 0 || 1 / a == 1 / b : a != a && b != b; \\
  }
COMPARISONS(float, __FLT_EPSILON__)
COMPARISONS(double, __DBL_EPSILON__)
`;

export class DialectSource {
  private readonly row: DialectRow;
  /** Nothing where an unmarked function runs on the device. */
  private readonly device: string;

  constructor(
    private readonly spec: Spec,
    private readonly name: string,
  ) {
    this.row = spec.dialects.get(name) as DialectRow;
    this.device = this.marks("device");
  }

  /** It takes no line of its own. */
  readonly probePrelude = TYPES;

  get examplePrelude(): string {
    return comparisons(this.device) + this.hooks;
  }

  /** What an entry point needs declared. */
  get hooks(): string {
    const launch = this.row.hooks?.launch;
    return launch ? `template <class, class... A> void ${launch}(const char *, A...) {}\n` : "";
  }

  /** The attributes that put a function on that side. */
  marks(side: Side): string {
    const effects = side === "both" ? (["host", "device"] as const) : [side];
    const names = effects.flatMap((effect) => this.attribute(effect) ?? []);
    return names.length > 0 ? `__attribute__((${names.join(", ")}))` : "";
  }

  probe(head: string, result: string, builtin: string, args: string, complaint: string): string {
    const forms = this.spec.formsOf(dialectKey(this.name, builtin));
    const use = forms.some(({ row }) => row.variable) ? builtin : `${builtin}(${args})`;
    const type = (forms.some(({ row }) => row.longLong) && LONG_LONGS[result]) || this.types(result);
    const check = `static_assert(__is_same(decltype((${use})), ${type}), "${complaint}");`;
    const exported = this.attribute("export");
    const marks = exported ? `${this.device} __attribute__((${exported}))` : this.device;
    return `extern "C" ${marks} ${this.types(head)} { ${check} return ${use}; }`;
  }

  kernelHead(name: string, attributes: string): string {
    if (this.row.opencl) return `${attributes}kernel void ${name}`;
    const kernel = this.attribute("kernel");
    return kernel
      ? `extern "C" __attribute__((${kernel})) ${attributes}void ${name}`
      : `struct ${name}; [[clang::${this.attribute("entry_point")}(${name})]] ${attributes}void ${name}_entry`;
  }

  /** What a kernel's pointers point to. */
  get memory(): string {
    return this.row.opencl ? "global " : "";
  }

  /** What the module calls the kernel of `kernelHead`. */
  entryPoint(name: string): string {
    return this.attribute("kernel") ? name : `_ZTS${name.length}${name}`;
  }

  /** A dialect reaches OpenCL C's vectors through its prefix. */
  private types(text: string): string {
    return text.replace(/\b(u?(char|short|int|long)|half|float|double)\d+\b/g, `${this.row.openclPrefix}$&`);
  }

  /** The name of the one that gives a function this effect. */
  private attribute(effect: DialectEffect): string | undefined {
    const { attributes } = this.spec;
    const prefix = dialectKey(this.name, "");
    const fits = (key: string): boolean => {
      const row = key.startsWith(prefix) ? attributes.get(key) : undefined;
      return row?.effect === effect && row.subjects.includes("function");
    };
    return attributes.keys().find(fits)?.slice(prefix.length);
  }
}

/** Nothing for OpenCL C, or for a dialect in which programs are written as they are there. */
export const dialectSource = (spec: Spec, language: string | undefined): DialectSource | undefined =>
  language !== undefined && spec.dialects.get(language) && !spec.dialects.get(language)?.opencl
    ? new DialectSource(spec, language)
    : undefined;
