import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { compareCompiler, compareRuntime } from "../../audit/compiler.ts";
import { renderDocument, TEXT } from "../../audit/render/document.ts";
import { renderPage } from "../../audit/render/page.ts";
import schema from "../../spec/schema/audit.json" with { type: "json" };
import { auditOf, HOSTILE, modelOf } from "../support/audit.ts";
import { withClang } from "../support/clang.ts";
import { scratch } from "../support/cli.ts";
import { toolchain, withRuntime } from "../support/compiler.ts";
import { root } from "../support/model.ts";
import { browserPath } from "../support/programs.ts";

const entry = (name) => `
  - signature: T acme_${name}(T x)
    for: {T: [int, long]}
    summary: Doubles.
    lower: [{body: return x + x;}]
    examples: ["acme_${name}(({T})2) == 4 /* ${HOSTILE.replace(/["{}]/g, "")} */"]`;
const model = modelOf([
  `format: 1\nextension: cl_acme_twice\nsummary: Doubles.\nbuiltins:${["good", "wrong", "narrow", "absent", "fatal"].map(entry).join("")}\n`,
]);
const only = ["cl_acme_twice"];

/** Stands for what a vendor has put into a driver. */
const HEADER = `#define cl_acme_twice 1
#define acme_good(x) ((x) * 2)
#define acme_wrong(x) ((x) * (sizeof(x) == 8 ? 3 : 2))
#define acme_narrow(x) (int)((x) * 2)
#define acme_fatal(x) (*(volatile global int *)16 = 1, (x) * 2)
`;

const kindsOf = ({ findings }) =>
  findings.flatMap(({ kind, subject }) => (kind === "not run" ? [] : `${subject}: ${kind}`));

let known;
function onDriver() {
  const { runtime } = toolchain;
  const device = { ...runtime.device(), name: "Rocket", extensions: ["cl_acme_twice"], features: [] };
  const driver = { name: "acme", device: () => device, run: (programs) => runtime.run(programs) };
  const includes = [scratch({ "acme.h": HEADER }).path("acme.h")];
  return (known ??= compareRuntime(model, driver, { only, includes, seconds: 120 }));
}

withRuntime("a driver's faults are each put down to their builtin, and summed up by extension", () => {
  const { comparison } = onDriver();
  expect(kindsOf(comparison)).toEqual([
    "acme_absent: undeclared",
    "acme_fatal: crash",
    "acme_narrow: wrong type",
    "acme_wrong: wrong value",
  ]);
  expect(comparison.builtins[0]).toEqual({
    name: "acme_good",
    overloads: 2,
    accepted: 2,
    examples: 2,
    passed: 2,
    faulty: [],
  });
  const { reproducer } = comparison.findings.find(({ kind }) => kind === "wrong value");
  expect(reproducer).toMatch(/^\/\/ -cl-std=CL1\.2\n#include ".*acme\.h"\n[^]*acme_wrong\(\(long\)2\)/);

  const { audit, report } = auditOf(model, { filter: only, comparisons: [comparison] });
  expect(renderDocument(root, TEXT, audit, report)).toMatch(/cl_acme_twice +10 +7 +10 +5 +acme_absent and 3 more\n/);
  const isValid = new Ajv().compile(schema);
  expect(isValid(JSON.parse(JSON.stringify(report))) || isValid.errors).toBe(true);
});

test("what a driver advertises without a macro is tried, and what the spec lacks is named", () => {
  const device = {
    platform: "Acme",
    name: "Rocket",
    version: "1",
    extensions: ["cl_acme_twice", "cl_acme_novel"],
    features: [],
  };
  const failure = { failure: "the runtime hangs during the build", stage: "build", ending: "hangs" };
  const run = (programs) => programs.map(({ module }) => [module.includes("acme_good(") ? failure : { buffers: [] }]);
  const small = modelOf([`format: 1\nextension: cl_acme_twice\nsummary: Doubles.\nbuiltins:${entry("good")}\n`]);
  const { comparison } = compareRuntime(small, { name: "acme", device: () => device, run }, {});
  expect(kindsOf(comparison)).toEqual(["acme_good: time limit", "cl_acme_twice: no macro"]);
  expect(comparison.findings.at(-1).detail).toBe("the spec does not describe cl_acme_novel");
});

withClang("a compiler that only checks syntax, and has no -o, is held to what it declares", () => {
  const { path } = scratch({
    "acme.h": HEADER,
    "check.sh": 'case " $* " in *" -o "*) exit 2;; esac\nexec clang-22 -target spirv64 -fsyntax-only "$@"\n',
  });
  const command = `sh '${path("check.sh")}' -include '${path("acme.h")}'`;
  const { comparison } = compareCompiler(model, toolchain, { command, only, seconds: 120 });
  expect(kindsOf(comparison)).toEqual(["acme_absent: undeclared", "acme_narrow: wrong type"]);
  expect(comparison.findings.at(-1).detail).toBe("some examples were not run, since the command writes no SPIR-V");
});

test.runIf(browserPath && toolchain.runtime.platform())("a cell of the matrix opens to its reproducer", async () => {
  const trial = onDriver();
  const { audit, report } = auditOf(model, { filter: only, comparisons: [trial.comparison], trials: [trial] });
  const place = scratch({ "audit.html": renderPage(root, audit, report) });
  const browser = await chromium.launch({ executablePath: browserPath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  await page.goto(pathToFileURL(place.path("audit.html")).href);
  const texts = (selector) => page.locator(selector).allTextContents();
  const click = (name) => page.getByRole("button", { name, exact: true }).click();

  expect(await texts("thead th")).toEqual(["name", "clspec", "acme"]);
  await click("cl_acme_twice");
  expect(await page.getByRole("button", { name: "acme_good in acme: executed" }).textContent()).toContain(
    "2/2 examples",
  );
  await page.getByLabel("Only faults").check();
  await click("cl_acme_twice");
  expect(await texts(".builtin th button")).toEqual(["acme_absent", "acme_fatal", "acme_narrow", "acme_wrong"]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);

  await click("acme_wrong in acme: wrong value");
  const [reproducer, command] = await texts("dialog pre");
  expect(reproducer).toContain("acme_wrong((long)2) == 4 /* </script><img");
  expect(command).toMatch(/^clspec audit --runtime acme --include '.*acme\.h' acme_wrong$/);
  expect(await page.locator("img").count()).toBe(0);
});
