// The playground in Chromium: its static files under a sub-path, and the command's own server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readExamples } from "../../integrations/playground/examples.ts";
import { CLI, scratch } from "../support/cli.ts";
import { ESCAPES } from "../support/escapes.ts";
import { browserPath } from "../support/programs.ts";

const examples = readExamples(".");
const [{ work: first }] = examples;
const shared = (work) => `share=${deflateSync(JSON.stringify(work)).toString("base64url")}`;

describe("the command", () => {
  test("serves the files that it is given, to this machine only, and says when its port is taken", async () => {
    const place = scratch({ "mine.hip": "\ufeff// my kernel\r\n", "mine.yaml": "# my spec" });
    const server = spawn(process.execPath, [CLI, "playground", "mine.hip", "--spec=mine.yaml", "--port=0"], {
      cwd: place.folder,
    });
    onTestFinished(() => server.kill());
    const url = new URL(/http\S+/.exec((await once(server.stdout, "data"))[0])[0]);
    expect([url.hostname, url.hash]).toEqual(["127.0.0.1", "#example=given"]);
    expect(await (await fetch(url)).text()).toContain("<title>clspec playground");
    expect(await (await fetch(new URL("page.js", url))).text()).toMatch(/# my spec[^]*\/\/ my kernel[^]*"hip"/);

    const statusOf = async (options) => (await once(get(url, options), "response"))[0].resume().statusCode;
    expect(await statusOf({ path: "/../package.json" })).toBe(404);
    expect(await statusOf({ headers: { host: "elsewhere.test" } })).toBe(403);
    expect(await statusOf({ method: "POST" })).toBe(405);
    expect(place.run(`playground --port ${url.port}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("in use"),
    });
  });

  test("replaces no file of the user's, and refuses wrong usage", () => {
    const place = scratch({ "site/index.html": "mine" });
    expect(place.run("playground --out-dir site")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("in the way"),
    });
    expect(readdirSync(place.path("site"))).toEqual(["index.html"]);
    expect(place.run("playground --port 70000").status).toBe(2);
  });
});

describe.runIf(browserPath)("the page", () => {
  const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const SUB_PATH = "/some/where/";
  const folder = mkdtempSync(join(tmpdir(), "clspec site "));
  /** Requests that are not for the site's files, errors, and breaches of the policy. */
  const troubles = [];
  let browser, page, server, home;

  beforeAll(async () => {
    await once(spawn(process.execPath, [CLI, "playground", "--out-dir", folder]), "exit");
    // Like any static host, it sends no policy of its own.
    server = createServer(({ url }, response) => {
      const path = join(folder, url.slice(SUB_PATH.length) || "index.html");
      if (url.startsWith(SUB_PATH) && existsSync(path))
        return response.writeHead(200, { "Content-Type": TYPES[extname(path)] }).end(readFileSync(path));
      troubles.push(url);
      return response.writeHead(404).end();
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const origin = `http://127.0.0.1:${server.address().port}`;
    home = origin + SUB_PATH;

    browser = await chromium.launch({ executablePath: browserPath, args: ["--disable-gpu"] });
    page = await (
      await browser.newContext({ viewport: { width: 1000, height: 800 }, reducedMotion: "reduce" })
    ).newPage();
    page.setDefaultTimeout(120_000);
    page.on(
      "request",
      (request) => /^blob:/.test(request.url()) || request.url().startsWith(home) || troubles.push(request.url()),
    );
    page.on("pageerror", (error) => troubles.push(error.message));
    // Chromium itself tries a style attribute when one types over coloured text.
    const isError = (message) => message.type() === "error" && !message.text().startsWith("Applying inline style");
    page.on("console", (message) => isError(message) && troubles.push(message.text()));
    page.on("dialog", (dialog) => dialog.accept());
    await page.clock.install();
    await page.goto(home);
  });

  afterEach(() => expect(troubles.splice(0)).toEqual([]));

  afterAll(async () => {
    await browser?.close();
    server?.close();
    rmSync(folder, { recursive: true });
  });

  const settled = () => page.locator("#result[aria-busy=false]").waitFor({ state: "attached" });
  const editor = (name) => page.getByRole("textbox", { name, exact: true });
  const drafts = () => page.evaluate("Object.values(localStorage).map((text) => JSON.parse(text).work.kernel)");

  async function textOf(selector) {
    await settled();
    return (await page.locator(selector).allTextContents()).join("\n");
  }

  async function open(fragment) {
    await page.evaluate("document.getElementById('result').ariaBusy = 'true'");
    await page.goto(`${home}#${fragment}`);
    await settled();
  }

  async function choose(name) {
    await page.getByRole("tab", { name, exact: true }).click();
    await settled();
  }

  async function replace(name, text) {
    await editor(name).press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  }

  test("opens on a working example, and ties its lines to instructions both ways", async () => {
    expect(await textOf("#status")).toBe("No problems");
    await page.locator("#kernel .cm-line", { hasText: "acme_sad(left" }).click();
    expect(await textOf("#output .linked")).toMatch(/AccessChain.*\n.*OpLoad.*\n.*OpSadACME[^\n]*$/);
    await page.locator("#output .cm-line", { hasText: "u_min" }).click();
    expect(await textOf("#kernel .linked")).toContain("min(sum, 255u)");

    await editor("Flags").fill("");
    await page.locator("#spec .banded").click();
    expect(await textOf("#spec .linked")).toContain("body: return");
    expect(await textOf("#output .linked")).toContain("u_abs_diff");
  });

  test("shows every view, and the tabs answer to the keyboard", async () => {
    await open("example=instruction");
    await choose("SPIR-V");
    const next = () => page.keyboard.press("ArrowRight");
    await next();
    expect(await textOf("#needs tr")).toMatch(/SPIR-V extensionSPV_ACME_sadkernel.cl:6:15/);
    for (const text of ["const builtins", 'case "SadACME"', "uchar acme_sad(uchar", "#if defined(cl_acme_sad)"]) {
      await next();
      expect(await textOf("#output .cm-line")).toContain(text);
    }
    await page.selectOption("#export-format", "lit");
    await page.selectOption("#file", { index: 1 });
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    expect(readFileSync(await download.path(), "utf8")).toContain("RUN:");
    await choose("SPIR-V");
  });

  test("offers every example, and each compiles", async () => {
    for (const { name, summary } of examples.toReversed()) {
      await page.selectOption("#picker", `example=${name}`);
      await page.getByText(summary).waitFor();
      expect(await textOf("#status"), name).toBe("No problems");
      expect(await textOf("#output .banded"), name).toContain("Op");
    }
  });

  test("marks faults in place, leads to them, and fades the last result", async () => {
    await replace("Spec", first.spec.replace("abs_diff", "abs_dif"));
    expect(await textOf("#spec .cm-lintRange-error")).toBe("abs_dif");
    expect(await textOf("#notes")).toBe("The spec has errors. This is the last result.");
    await page.getByRole("button", { name: "extension.yaml:29:28" }).click();
    await page.keyboard.press("ControlOrMeta+z");
    expect(await textOf("#status")).toBe("No problems");

    await replace("Kernel", first.kernel.replace("min(sum", "min(some"));
    expect(await textOf("#kernel .cm-lintRange-error")).toBe("some");
    await editor("Flags").fill("--nonsense");
    expect(await textOf("#problems")).toContain("unknown option '--nonsense'");
  });

  test("keeps work over a reload, and neither a link nor another tab destroys it", async () => {
    await page.evaluate("localStorage.clear()");
    await open("example=gate");
    await replace("Kernel", "// mine");
    await page.click("#share");
    await page.locator("dialog[open]").waitFor();
    const link = await page.inputValue("#link");
    await page.keyboard.press("Escape");
    await replace("Kernel", "// mine, later");
    await page.goto(home);
    expect(await textOf("#kernel .cm-line")).toBe("// mine, later");

    await open(new URL(link).hash.slice(1));
    expect(await textOf("#kernel .cm-line")).toBe("// mine");
    expect(await page.inputValue("#flags")).toBe("-cl-std=CL2.0");
    await replace("Kernel", "// from the link");
    expect((await drafts()).sort()).toEqual(["// from the link", "// mine, later"]);

    const asAnotherTab = (key) =>
      localStorage.setItem(key, localStorage.getItem(key).replace("from the link", "theirs"));
    await page.evaluate(asAnotherTab, `clspec-playground/${page.url().split("=")[1]}`);
    await replace("Kernel", "// ours");
    expect((await drafts()).sort()).toEqual(["// mine, later", "// ours", "// theirs"]);
    await page.click("#delete");
    expect((await drafts()).sort()).toEqual(["// mine, later", "// theirs"]);
    await page.locator("#kernel", { hasNotText: "ours" }).waitFor();
  });

  test("says so when the browser will not keep the work", async () => {
    await page.evaluate(
      "window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw Error(); }; 0",
    );
    await replace("Kernel", "// lost?");
    expect(await textOf("#notice")).toContain("not kept");
    await page.evaluate("Storage.prototype.setItem = window.setItem; 0");
    await replace("Kernel", "// found");
    expect([await page.isVisible("#notice"), await drafts()]).toEqual([false, expect.arrayContaining(["// found"])]);
  });

  test.each([
    ["cut short", shared(first).slice(0, -20)],
    ["of another shape", shared({ ...first, language: "constructor" })],
    ["too large once unpacked", shared({ ...first, kernel: " ".repeat(2 ** 22) })],
  ])("refuses a link that is %s", async (_, fragment) => {
    await open(fragment);
    expect(await textOf("#notice")).toContain("damaged");
    expect(await textOf("#kernel .cm-line")).toBe("// found");
    await page.click("#dismiss");
  });

  test("takes a link's text for text", async () => {
    const markup = "</script><img src=x onerror=globalThis.escaped=1><i id=escaped>";
    const line = `${ESCAPES.join(" ").replaceAll("\n", "")} ${markup}`;
    const spec = first.spec
      .replace(/(?<=summary: ).*/g, () => JSON.stringify(`${line}\n${line}`))
      .replace(/(?<=body: ).*/, (body) => JSON.stringify(`${body} // ${line}`));
    const kernel = `#warning ${markup}\n${first.kernel.replace("cost[i]);", `$& // ${markup}`)}`;
    await open(shared({ ...first, spec, kernel, flags: "" }));
    expect(await textOf("#problems")).toContain(markup);
    for (const view of ["Requires", "Tables", "Switch", "Tests", "SPIR-V"]) {
      await choose(view);
      expect(await textOf("#status"), view).toBe("1 warning");
      if (view === "Requires") expect(await textOf("#needs")).toContain(markup);
      expect(await page.locator("#escaped").count()).toBe(0);
    }
    for (const realm of [page, page.workers().at(-1)])
      expect(await realm.evaluate("globalThis.escaped")).toBeUndefined();
  });

  test("would contain code that did escape", async () => {
    const worker = page.workers().at(-1);
    const outcomeOf = (code) =>
      `(async () => { try { ${code}; return "done"; } catch (error) { return error.name; } })()`;
    expect(await worker.evaluate(outcomeOf(`await fetch("${home}out", { mode: "no-cors" })`))).toBe("TypeError");
    expect(await worker.evaluate(outcomeOf(`importScripts("${home}out.js")`))).toBe("NetworkError");
    expect(await worker.evaluate(outcomeOf('indexedDB.open("drafts")'))).toBe("SecurityError");
    expect(await page.evaluate(outcomeOf('document.body.innerHTML = "<i>"'))).toBe("TypeError");
    const policy = await page.getAttribute("meta[http-equiv]", "content");
    expect(policy).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(policy).not.toMatch(/unsafe|\*|:/);
    // The browser reports what it refused, but the server must have seen nothing.
    expect(troubles.splice(0).filter((one) => one.startsWith("/"))).toEqual([]);
  });

  /** A request's time counts from when a worker takes it, so the page's clock goes on until the expectation holds. */
  const overTime = (read) => expect.poll(() => page.clock.fastForward(5000).then(read), { timeout: 60_000 });

  /** A real compile meets some limit within seconds, and so would race the page's clock. */
  async function runAway() {
    await settled();
    await page.workers().at(-1).evaluate("setTimeout(() => { for (;;); })");
    await replace("Kernel", "kernel void k(void) {}");
    await overTime(() => page.isVisible("#stop")).toBe(true);
  }

  test("stays alive while a compile runs away, and the next edit replaces the worker", async () => {
    const [old] = page.workers();
    await runAway();
    await replace("Kernel", first.kernel);
    expect(await textOf("#status")).toBe("No problems");
    expect(page.workers()).not.toContain(old);
  });

  test("shows one pane at a time on a phone, and follows the dark scheme", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await replace("Spec", `${first.spec}bad: key`);
    await choose("Output");
    const visible = () => Promise.all(["Spec", "Kernel", "Output"].map((name) => editor(name).isVisible()));
    expect(await visible()).toEqual([false, false, true]);
    await page.getByRole("button", { name: "extension.yaml:32:1" }).click();
    expect(await visible()).toEqual([true, false, false]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);

    const brightness = async () =>
      Number(/\d+/.exec(await page.evaluate("getComputedStyle(document.body).backgroundColor")));
    expect(await brightness()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: "dark" });
    expect(await brightness()).toBeLessThan(50);
  });

  test("gives up on a compile that goes on and on", async () => {
    await choose("Kernel");
    await runAway();
    await overTime(() => page.textContent("#status")).toContain("Stopped after 30 seconds");
  });
});
