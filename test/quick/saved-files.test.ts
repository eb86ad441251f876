// Spec files and device profiles as people save them, and the same bytes in any folder.

import { readFileSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";

const SPEC = `# café
format: 1
extension: cl_acme_twice
summary: Doubles.
builtins:
  - signature: int acme_twice(int x)
    gate: cl >= 1.2
    summary: Doubles.
    lower:
      - body: |
          // café
          return x + \\
            x;
    examples: [acme_twice(1) == 2]
core_since: "2.0"
`;
const DEVICE = readFileSync("devices/opencl-2.0.json", "utf8");
const KERNEL = '#include "é b/n.h"\nkernel void k(global int *p) { *p = acme_twice(*p) + N; }\n';
const FILES = { "k.cl": KERNEL, "é b/n.h": "#define N __OPENCL_C_VERSION__", "s.yaml": SPEC, "d.json": DEVICE };

function moduleIn(files, ...flags) {
  const place = scratch(files);
  expect(place.run(["compile", "k.cl", "--spec", "s.yaml", "--device", "d.json", ...flags]).stderr).toBe("");
  return place.module("k.spv");
}

test("every way of saving gives the same module, lines included, each in a folder of its own", () => {
  const expected = moduleIn(FILES, "-g");
  const forms = [
    (text) => `\ufeff${text.replaceAll("\n", "\r\n").trimEnd()}`,
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => (text === KERNEL ? text : Buffer.from(text.replaceAll('"2.0"', "2.0"), "latin1")),
  ];
  for (const save of forms) {
    const saved = Object.entries(FILES).map(([name, text]) => [name, save(text)]);
    expect(moduleIn(Object.fromEntries(saved), "-g")).toEqual(expected);
  }
});

test("without -g, where the files are leaves no trace", () => {
  const place = scratch(FILES);
  const [source, spec, device] = ["k.cl", "s.yaml", "d.json"].map(place.path);
  place.run(["compile", source, "--spec", spec, "--device", device]);
  expect(place.module("k.spv")).toEqual(moduleIn(FILES));
});

test("Latin-1 in a string, where it would change the program, is pointed out", () => {
  const place = scratch({ "k.cl": Buffer.from('constant char name[] = "café";', "latin1") });
  expect(place.run("compile k.cl").stderr).toMatch(/^k.cl:1:24: warning: this string is not UTF-8/);
});

test("Latin-1 in a string keeps its bytes", () => {
  const source = '_Static_assert(sizeof "café" == 5 && \'é\' == (char)0xe9, ""); kernel void k() {}';
  expect(scratch({ "k.cl": Buffer.from(source, "latin1") }).run("compile k.cl").status).toBe(0);
});

test("a tab in a spec's indentation is named, even if the parser stumbles later", () => {
  const place = scratch({ "s.yaml": SPEC.replace("  - signature", "\t- signature") });
  expect(place.run("check s.yaml").stderr).toMatch(/line( 6)? is indented with a tab/);
});

test("a spec folder may hold lock files, and names in capitals", () => {
  const place = scratch({ "specs/S.YAML": SPEC, "specs/._S.YAML": "\0\x05", "specs/old.yaml/notes.txt": "" });
  symlinkSync("user@host.1234", place.path("specs/.#s.yaml"));
  expect(place.run("check specs").stdout).toBe("no faults in 1 file: 1 builtin, 1 overload\n");
});

test("a spec file may start and end with a document marker, but holds one document", () => {
  const place = scratch({ "one.yaml": `---\n${SPEC}---\n# The end.\n`, "two.yaml": "format: 1\n---\nformat: 1\n" });
  expect(place.run("check one.yaml").stdout).toBe("no faults in 1 file: 1 builtin, 1 overload\n");
  expect(place.run("check two.yaml").stderr).toMatch(/^two.yaml:2:1: error: a second YAML document starts here/);
});

test("<< merges one entry into another, and a fault points at where the text stands", () => {
  const merged = `format: 1
builtins:
  - &twice
    signature: int twice(int x)
    summary: Doubles.
    lower: [body: return x << 1;]
    no_examples: Trivial.
  - <<: *twice
    signature: long twice(long x)
`;
  const check = (text) => scratch({ "s.yaml": text }).run("check s.yaml");
  expect(check(merged).stdout).toBe("no faults in 1 file: 1 builtin, 2 overloads\n");
  expect(check(merged.replace("(long x)", "(long y)")).stderr).toMatch(/^s.yaml:6:26: error: .*'x'/);
  expect(check(merged.replace("*twice", "twice")).stderr).toMatch(/^s.yaml:8:5: error: '<<' takes a mapping/);
});

test.each([
  ["```yaml\nformat: 1\n```\n", /^s.yaml:1:1: error: .*a Markdown fence/],
  ["format: 1\nsummary:\n", /^s.yaml:2:\d+: error: 'summary' has no value/],
])("the message for %j names the cause", (text, message) => {
  expect(scratch({ "s.yaml": text }).run("check s.yaml").stderr).toMatch(message);
});
