import { expect, test } from "vitest";
import { driversNamed } from "../../audit/trial/driver.ts";
import { faultFrom } from "../../audit/trial/messages.ts";
import { predefinedByErrors } from "../../audit/trial/predefined.ts";
import { Sifter } from "../../audit/trial/sifting.ts";

test.each([
  "test.cl:12:7: error: no such thing",
  "/tmp/a b/test.cl(12): error: no such thing",
  '"test.cl", line 12: error: no such thing',
  "<stdin>:12:7: fatal error: no such thing",
  "warning: test.cl:3:1: unused\nerror: test.cl:12:7: no such thing",
  "error: test.cl:12:7 <Spelling=/include/_kernel.h:40:2>: no such thing",
])("the line and the text are read from %s", (message) => {
  expect([...faultFrom(message, "crash", "").errors]).toEqual([[12, "no such thing"]]);
});

test("an error in another file is no refusal of a line", () => {
  expect(faultFrom("own.h:3:1: error: broken", "build failure", "")).toMatchObject({ kind: "build failure" });
});

test("macros are learnt from a compiler that stops at its first error", () => {
  const check = (units) =>
    units.map(({ version, source }) => {
      if (version === 100) return { kind: "crash", detail: "no such version" };
      const asked = [...source.matchAll(/#ifdef (\w+)\n#line (\d+)/g)];
      const [, , line] = asked.find(([, name]) => name === "a" || (name === "c" && version === 200)) ?? [];
      const [, narrow] = /#line (\d+).*\ntypedef/.exec(source) ?? [];
      return (line ?? narrow) && faultFrom(`test.cl:${line ?? narrow}:1: error: here`, "crash", "");
    });
  expect(predefinedByErrors(check, [120, 200, 100], ["a", "b", "c"])).toEqual([
    { macros: ["a"], addressBits: 32 },
    { macros: ["a", "c"], addressBits: 32 },
    { kind: "crash", detail: "no such version" },
  ]);
});

test("a driver is named by its own name, or by a part of its platform's or device's", () => {
  const driver = (name, platform, device) => ({ name, device: () => ({ platform, name: device, version: "1" }) });
  const drivers = [driver("acme", "Acme", "Rocket"), driver("system-1", "Portable", "An Acme CPU")];
  const named = (name) => driversNamed(drivers, name).map((one) => one.name);
  expect(["acme", "cpu", "all"].map(named)).toEqual([["acme"], ["system-1"], ["acme", "system-1"]]);
  expect(() => named("other")).toThrow(/system-1: Portable, An Acme CPU, driver 1$/);
  expect(() => driversNamed([], "all")).toThrow("no OpenCL driver is installed");
});

/** 20 entries of 16 builtins with 8 tests each, through a compiler that crashes on any batch with a faulty one. */
function sift(isFaulty, messageOf = () => "") {
  const entries = Array.from({ length: 20 }, () => ({}));
  const tests = Array.from({ length: 20 * 16 * 8 }, (_, id) => ({
    id,
    name: `f${id >> 3}`,
    entry: entries[id >> 7],
    stage: "overloads",
  }));
  const [passed, blamed, skipped] = [[], [], []];
  let compiles = 0;
  const stage = {
    batchSize: 128,
    takesScouts: true,
    settingOf: () => 0,
    blame: (one) => blamed.push(one),
    attempt: (batches) =>
      batches.flatMap((batch) => {
        compiles++;
        const culprit = batch.find(isFaulty);
        if (!culprit) passed.push(...batch);
        return culprit ? { tests: batch, cause: { kind: "crash", detail: "", message: messageOf(culprit) } } : [];
      }),
  };
  const verdicts = { skip: (some) => skipped.push(...some) };
  new Sifter({ candidate: { wave: 4 }, verdicts, progress() {}, spoilers: new Map() }, stage, tests).run();

  const namesOf = (some) => new Set(some.map(({ name }) => name));
  const ids = [...passed, ...blamed, ...skipped].map(({ id }) => id).sort((a, b) => a - b);
  expect(ids, "each test has one fate").toEqual(tests.map(({ id }) => id));
  expect(blamed.every(isFaulty)).toBe(true);
  expect(namesOf(blamed)).toEqual(namesOf(tests.filter(isFaulty)));
  expect(namesOf([...blamed, ...skipped]), "only a faulty builtin has tests left out").toEqual(namesOf(blamed));
  return compiles;
}

test.each([3, 7, 29, 101, 997])("each faulty builtin is found when one test in %i is faulty", (period) => {
  sift(({ id }) => ((id * 2654435761) % 2 ** 32) % period === 0);
});

test("320 builtins that all crash take fewer than three compiles each", () => {
  expect(sift(() => true)).toBeLessThan(3 * 320);
});

test("a message that names the culprit saves compiles", () => {
  const isFaulty = ({ id }) => id === 1000;
  expect(sift(isFaulty, ({ name }) => `_Z${name.length}${name}i`)).toBeLessThan(sift(isFaulty));
});

test.each([
  ["Error(s) while linking:\nCannot find symbol _Z1fi in kernel library", /^Cannot find symbol/],
  ["Build started\nremark: a loop cannot be vectorized\nJIT error: no _Z1fi", /^JIT error/],
])("the most telling line of a build log is quoted", (log, line) => {
  expect(faultFrom(log, "build failure", "").detail).toMatch(line);
});
