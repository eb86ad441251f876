// The library in Chromium, loaded as it is shipped: no bundler, and nothing of Node.

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { compile } from "../../dist/library/index.js";
import { browserPath } from "../support/programs.ts";
import { SAMPLES } from "../support/samples.ts";

async function openPage() {
  const browser = await chromium.launch({ executablePath: browserPath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  // Every request is answered from the package's folder, so nothing reaches a network.
  await page.route("**", (route) => route.fulfill({ path: `.${new URL(route.request().url()).pathname}` }));
  await page.goto("http://localhost/examples/browser.html");
  return page;
}

test.runIf(browserPath)("a browser gives the same results as Node, and the example page shows them", async () => {
  const page = await openPage();
  await page.addScriptTag({ type: "module", content: 'import * as all from "clspec"; window.clspec = all;' });
  await page.waitForFunction("window.clspec");
  for (const { source, options } of SAMPLES) {
    const inBrowser = await page.evaluate(
      ([text, given]) => {
        const { module, diagnostics, reflection } = globalThis.clspec.compile(text, given);
        return { words: [...module], diagnostics, reflection: reflection() };
      },
      [source, options],
    );
    const { module, diagnostics, reflection } = compile(source, options);
    expect(inBrowser).toEqual({ words: [...module], diagnostics, reflection: reflection() });
  }

  expect(await page.textContent("output")).toContain('OpEntryPoint Kernel %saxpy "saxpy"');
  await page.fill("textarea", readFileSync("examples/saxpy.cl", "utf8").replace("fma", "fmaa"));
  expect(await page.textContent("output")).toMatch(/^kernel.cl:4:25: error: .*did you mean 'fma'/);
});
