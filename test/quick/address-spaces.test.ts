// Address spaces that the spec declares: a shipped extension's, and a vendor's own.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";
import { assemblyOf, build, moduleOf, rendered } from "../support/compiler.ts";

const FLAGS = "-cl-std=CL2.0 --spirv-ext=+SPV_INTEL_usm_storage_classes";
const kernel = (body) => `kernel void k(global_device int *d, global_host int *h, global int *g) { ${body} }`;

test.each([
  ["d = g;", "assigning to 'global_device int *' from 'global int *' changes the address space"],
  ["d = (global_device int *)h;", "from global_host to global_device"],
  ["global int *private *p = &d;", "changes the address space"],
  ["*d = d == h;", "do not overlap"],
  ["static global_device int x;", "only what a pointer points to"],
  ["global_device global int *p;", "both the global_device and the global address space"],
  ["static int x; static global_device int *p = (global_device int *)&x;", "not a compile-time constant"],
])("%s is refused", (body, words) => {
  expect(rendered(build(kernel(body), FLAGS))).toContain(words);
});

test("one needs its extension, and shows in reflection and link names", () => {
  expect(rendered(build(kernel("")))).toContain("--spirv-ext=+SPV_INTEL_usm_storage_classes");
  const [{ parameters }] = build(kernel(""), FLAGS).reflection().kernels;
  expect(parameters[0]).toMatchObject({ kind: "pointer", addressSpace: "global", subSpace: "global_device" });
  const overload = "__attribute__((overloadable)) void o(global_device int *p, const global_host int *q) {}";
  expect(assemblyOf(overload, FLAGS)).toContain('"_Z1oPU3AS5iPU3AS6Ki"');
});

test.each(["int", "bool", "float3"])("no use of a pointer to %s loses its space", (type) => {
  const source = `#define S global_device\n#define T ${type}
    typedef struct R { T pair[2]; union { T one; char c; } u; int4 v; S struct R *next; } R;
    void f(S T *p, S R *r, global T *g, local int *l, int n) {
    p[1] = p[2]; *p += *p; p++; n = p - p + (p < p) + !p + (size_t)p; g = p; g = n ? p : g; p = n ? p : 0;
    p = (S T *)g; generic void *v = p; p = (S T *)v; T copy = *p; p[3] = copy; T list[] = {*p, p[1]}; S T *all[20] = {p};
    vstore2(vload2(0, (S int *)p), 1, (S int *)p); atomic_inc((S int *)p); atomic_load((S atomic_int *)p);
    prefetch((S int *)p, 1); sincos(1.0f, (S float *)p); vstore_half(1.0f, 0, (S half *)p); printf("%p", p);
    g = to_global(p); *p = ^{ return p[1]; }(); r->pair[1] = r->u.one; r->next = r; *r = *r->next; r->v.zx = r->v.xy;
    r->v[n] = 1; p = &r->u.one; p = r->pair; async_work_group_copy(l, (S int *)p, 4, 0); }`;
  moduleOf(source, FLAGS);
});

test("a vendor's file declares one, and its signatures name it", () => {
  const place = scratch({
    "acme.yaml": `format: 1
gate: SPV_ACME_bank
spirv:
  extensions: [SPV_ACME_bank]
  capabilities: {BankACME: {value: 9000, extensions: [SPV_ACME_bank]}}
  operand_kinds: {StorageClass: {enumerants: {BankACME: {value: 9001, capabilities: [BankACME]}}}}
  instructions:
    OpFromBankACME: {opcode: 9002, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [BankACME]}
    OpToBankACME: {opcode: 9003, operands: [IdResultType, IdResult, IdRef Pointer], capabilities: [BankACME]}
address_spaces:
  bank: {within: local, number: 20, storage_class: BankACME, to_parent: OpFromBankACME, from_parent: OpToBankACME}
builtins:
  - signature: int acme_peek(const AS int *p)
    for: {AS: [bank, global]}
    summary: Reads.
    no_examples: No runtime has it.
    lower: [body: "const AS int *q = p; return *q;"]
`,
    "k.cl": "kernel void k(local int *l, bank int *b) { *l = acme_peek((bank int *)l) + atomic_inc(b); }",
    "bad.yaml": readFileSync("spec/extensions/spirv/SPV_INTEL_usm_storage_classes.yaml", "utf8")
      .replaceAll("global_", "other_")
      .replace(/number: \d+/g, "number: 30")
      .replace("OpPtrCastToCrossWorkgroupINTEL", "OpIAdd"),
  });
  const { stdout, stderr } = place.run("compile --spec acme.yaml --spirv-ext=+SPV_ACME_bank k.cl -S -o -");
  expect(stderr).toBe("");
  expect(stdout).toMatch(/OpCapability BankACME[^]*OpTypePointer BankACME[^]*OpToBankACME[^]*OpFromBankACME/);
  expect(place.run("explain --spec acme.yaml bank").stdout).toMatch(/address space[^]*local[^]*acme_peek/);
  place.run("export json --spec acme.yaml -o model.json");
  const { addressSpaces } = JSON.parse(readFileSync(place.path("model.json"), "utf8"));
  expect(addressSpaces).toContainEqual(expect.objectContaining({ name: "bank", within: "local", storageClass: 9001 }));
  const faults = place.run("check --spec bad.yaml").stderr;
  expect(faults).toContain("30 is already the number of");
  expect(faults).toContain("expected an instruction with");
});

test("an overload for the space itself comes before one for global, and that before one for generic", () => {
  const overloads = `#define OVERLOAD __attribute__((overloadable))
    OVERLOAD char where(__attribute__((opencl_global_device)) const int *p);
    OVERLOAD short where(global const int *p);
    OVERLOAD int where(generic int *p);`;
  const body = `_Static_assert(sizeof(where(d)) == 1 && sizeof(where(h)) == 2 && sizeof(where(g)) == 2);
    int global_device = 2, global_host = global_device * 3;`;
  moduleOf(overloads + kernel(body), FLAGS);
});
