// clspec audit as a user runs it, and its page in a browser.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Ajv } from "ajv";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { renderPage } from "../../audit/render/page.ts";
import { findToolchain } from "../../harness/toolchain.ts";
import schema from "../../spec/schema/audit.json" with { type: "json" };
import { auditOf, HOSTILE, modelOf, WIDGET } from "../support/audit.ts";
import { scratch } from "../support/cli.ts";
import { browserPath } from "../support/programs.ts";

const hasRuntime = typeof findToolchain(resolve(".")).runtime.device() !== "string";

test("writes JSON that fits its schema, and fails against it once an extension is gone", () => {
  const place = scratch({
    "widget.yaml": WIDGET,
    "cl.xml": '\ufeff<registry>\r\n<extensions><extension name="cl_acme_novel"/></extensions></registry>',
  });
  const first = place.run(
    "audit --spec widget.yaml --registry cl.xml --device opencl-1.2 --device opencl-3.1 -o a.json",
  );
  expect(first).toMatchObject({ status: 0, stdout: "", stderr: "" });
  const report = JSON.parse(place.read("a.json"));
  const isValid = new Ajv().compile(schema);
  expect(isValid(report) || isValid.errors).toBe(true);
  expect(report.comparisons[0].findings).toMatchObject([{ kind: "new extension", subject: "cl_acme_novel" }]);
  expect(report.groups.filter(({ status }) => status === "missing")).toMatchObject([{ name: "cl_acme_gadget" }]);

  const support = (name) =>
    report.devices.map(({ groups }) => {
      const row = groups.find((group) => group.name === name);
      return ["native", "portable", "absent"].filter((how) => row[how] > 0).join();
    });
  expect(support("legacy-atomics")).toEqual(["native", "native"]);
  expect(support("cl_khr_extended_bit_ops")).toEqual(["portable", "native"]);
  expect(support("cl_khr_fp64")).toEqual(["absent", "absent"]);
  // These have bodies, which need sub-groups.
  expect(support("cl_khr_subgroup_rotate")[0]).toBe("absent");
  expect(support("cl_intel_subgroups")[0]).toBe("absent");

  const second = place.run("audit --baseline a.json");
  expect(second.stderr).toContain("a.json: error: cl_acme_widget: is now missing\n");
  expect(second.stderr).not.toContain("cl_khr");
  expect(second.status).toBe(1);
});

test.each([
  ["audit bit_revers", 2, "did you mean 'bit_reverse'?"],
  ["audit --format pdf", 2, "--format takes"],
  ["audit --compiler cc --timeout soon", 2, "--timeout takes"],
  ["audit --include notes.txt", 2, "--include is for --runtime"],
  ["audit --runtime all --include none.h", 1, "none.h"],
  ["audit --baseline notes.txt", 1, "cannot use 'notes.txt': not JSON"],
])("refuses %s", (words, status, message) => {
  const result = scratch({ "notes.txt": "notes" }).run(words);
  expect(result).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test.runIf(hasRuntime)("a false example fails --run, with its text and its line", () => {
  const text = WIDGET.replace("== -2", "== 2").replace("OpTwiceACME(x)}", "'OpIAdd(x, x)'}");
  const line = text.split("\n").findIndex((one) => one.includes("acme_negate_again(2)")) + 1;
  const { status, stdout, stderr } = scratch({ "widget.yaml": text }).run(
    "audit --spec widget.yaml --run cl_acme_widget",
  );
  expect(stderr).toMatch(new RegExp(`^widget.yaml:${line}: error: the example fails .*: the condition is false\n`));
  for (const output of [stdout, stderr]) expect(output).toContain("| acme_negate_again(2) == 2\n");
  expect(stdout).toContain("acme_negate_again: validated; not executed: a test of it fails");
  expect(stdout).toMatch(/acme_twice, as int acme_twice\(int\): executed on .* through rule 1 \(OpIAdd\)/);
  expect(stdout).not.toContain("complete");
  expect(status).toBe(1);
});

test.runIf(browserPath)("the page searches, opens down to overloads, and keeps text as text", async () => {
  const findings = [{ kind: "extra", subject: HOSTILE, detail: HOSTILE, reproducer: HOSTILE }];
  const comparisons = [{ against: "header", source: HOSTILE, compared: 1, findings }];
  const { audit, report } = auditOf(modelOf([WIDGET]), { comparisons });
  const place = scratch({ "audit.html": renderPage(resolve("."), audit, report) });
  const browser = await chromium.launch({ executablePath: browserPath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(pathToFileURL(place.path("audit.html")).href);
  const texts = (selector) => page.locator(selector).allTextContents();
  const click = (name) => page.getByRole("button", { name, exact: true }).click();

  const width = async (tone) =>
    (await page.locator(`figure:last-child .bar [title="${tone}"]`).first().boundingBox()).width;
  expect((await width("2 native")) / (await width("1 declared"))).toBeCloseTo(2, 1);
  expect(await texts(".group")).toHaveLength(report.groups.length);

  await page.getByRole("searchbox").fill("OPTWICE");
  expect(await texts(".group button")).toEqual(["cl_acme_widget", "SPV_ACME_widget"]);
  expect(await texts(".builtin button")).toEqual(["acme_twice", "acme_twice"]);

  await page.getByRole("searchbox").fill("cl_acme_w");
  for (const name of ["cl_acme_widget", "acme_twice", "acme_halt"]) await click(name);
  expect(await texts(".overload code")).toEqual([
    "void acme_halt(void)",
    ...["int", "uint", "double"].map((type) => `${type} acme_twice(${type})`),
  ]);
  for (const selector of [".group small", ".overload .standing", "h2 code", ".comparison pre"])
    expect((await texts(selector))[0]).toContain(HOSTILE);
  expect(await page.locator("img").count()).toBe(0);

  await click("cl_acme_widget");
  expect(await texts(".builtin, .overload")).toEqual([]);
  await page.getByLabel("Level", { exact: true }).selectOption("missing");
  await page.getByRole("searchbox").fill("acme");
  expect(await texts(".group button")).toEqual(["cl_acme_gadget"]);
  expect([requests.length, errors]).toEqual([1, []]);
});
