// clspec-cc does what `clspec compile` does, whatever becomes of the server.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { CLI, scratch } from "../support/cli.ts";
import { build } from "../support/compiler.ts";
import { PRELUDE } from "../support/prelude.ts";
import { residentCompiler } from "../support/resident.ts";

const { folder, client, serve } = residentCompiler();
const sockets = join(folder, `clspec-${process.getuid()}`);

const KERNEL = "kernel void k(global int *p) { *p = N; }\n";
const PLAIN = `'${process.execPath}' '${CLI}' compile`;
const bytesOf = (source, flags) => Buffer.from(build(source, flags).module.buffer);

const environmentOf = (place, command = `'${client}'`) => ({
  ...place.env,
  CLSPEC_SERVER_DIR: folder,
  COMPILE: command,
  NO_COLOR: "",
  TERM: "xterm",
});

/** `cc` in the script is the compiler. */
function shell(place, script, command) {
  const options = { cwd: place.folder, env: environmentOf(place, command), encoding: "latin1" };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", `cc() { eval "$COMPILE" '"$@"'; }; ${script}`], options);
  return { status, stdout, stderr };
}

function filesIn(place) {
  const names = readdirSync(place.folder, { recursive: true }).filter((name) => !name.startsWith(".cache"));
  return names.sort().map((name) => {
    const entry = statSync(place.path(name), { throwIfNoEntry: false });
    return [name, entry?.mode.toString(8), entry?.isFile() && readFileSync(place.path(name), "latin1")];
  });
}

/** Runs the script with each compiler, in folders of their own. */
function expectAlike(files, script, plainScript = script) {
  const [resident, plain] = [[script], [plainScript, PLAIN]].map(([text, command]) => {
    const place = scratch(files);
    return { ...shell(place, text, command), files: filesIn(place) };
  });
  expect(resident).toEqual(plain);
  return resident;
}

async function status() {
  const socket = connect(join(sockets, readdirSync(sockets)[0]));
  socket.write('{"status": true}\n');
  const [line] = await once(createInterface(socket), "line");
  socket.destroy();
  return JSON.parse(line);
}

async function until(isSo) {
  while (!(await isSo())) await new Promise((resolve) => setTimeout(resolve, 20));
}

test("a plain compile starts no server, and the clients of a parallel build start one", async () => {
  const place = scratch({ "k.cl": KERNEL });
  expect(shell(place, "cc -DN=1 k.cl", PLAIN).status).toBe(0);
  expect(existsSync(sockets)).toBe(false);
  // This returns only if the server keeps none of the pipes that it was started with.
  expect(shell(place, "for n in 1 2 3 4; do cc -DN=$n k.cl -o $n.spv 7>&1 & done; wait").stderr).toBe("");
  expect(await status()).toMatchObject({ compiles: 4, declined: 0 });
  expect(statSync(sockets).mode & 0o777).toBe(0o700);
  expect(serve("--status").stdout).toContain("4 compiles, and 0 left to 'clspec compile'");
});

test("the client gives the plain command's bytes and messages on every test program", async () => {
  const files = { "prelude.h": PRELUDE };
  const byFlags = {};
  for (const from of ["programs", "golden", "diagnostics", "sycl"]) {
    for (const name of readdirSync(`test/${from}`).filter((one) => /\.(cl|hip|cpp)$/.test(one))) {
      const path = `${from}-${name.replace(".", "-")}${/\.\w+$/.exec(name)[0]}`;
      files[path] = readFileSync(`test/${from}/${name}`, "utf8");
      const flags = /^\/\/ flags: (.*)/m.exec(files[path])?.[1] ?? (from === "sycl" ? "-x sycl" : "");
      (byFlags[from === "programs" ? `${flags} -include prelude.h` : flags] ??= []).push(path);
    }
  }
  // Starting the plain command for each file would take many times as long.
  const groups = Object.entries(byFlags);
  const oneByOne = groups.flatMap(([flags, paths]) => paths.map((path) => `cc ${flags} ${path}`));
  const inBatches = groups.map(([flags, paths]) => `cc -j1 ${flags} ${paths.join(" ")}`);
  const before = await status();
  const outcome = expectAlike(files, `${oneByOne.join("\n")}; :`, `${inBatches.join("\n")}; :`);
  expect(outcome.files.filter(([name]) => name.endsWith(".spv")).length).toBeGreaterThan(35);
  expect(outcome.stderr).toContain("error: ");
  expect(await status()).toMatchObject({ compiles: before.compiles + oneByOne.length, declined: before.declined });
});

const FILES = {
  "k.cl": `#include "n.h"\n#warning é\n${KERNEL}`,
  "n.h": "#define N 3\n",
  "bad.cl": "kernel void k() { oops; }",
  "in/a b.cl": `#include "../n.h"\n${KERNEL}`,
  "latin.cl": Buffer.from('constant char s[] = "\xe9\x01";', "latin1"),
  flags: '"in/a b.cl" -MD -MP --reflect r.json',
};

test.each([
  ["its umask and folder", "umask 027; cd in; cc 'a b.cl' ../k.cl --out-dir new/out", 0],
  ["response and dependency files", "cc @flags", 0],
  ["the order of its two outputs", "cc -E k.cl latin.cl bad.cl 2>&1", 0],
  ["standard input", "cat k.cl | cc - | cat >piped.spv", 0],
  ["an output that is its standard input", "cc - -o k.cl <k.cl", 2],
  ["a faulty source", "echo old >bad.spv; cc bad.cl missing.cl in --diagnostics=json", 1],
  ["wrong usage", "cc --otput k.cl", 2],
  ["further threads", "umask 077; cd in; cc -j2 'a b.cl' ../k.cl ../bad.cl", 1],
  ["a terminal", `script -qec "$COMPILE k.cl bad.cl; NO_COLOR=1 $COMPILE k.cl -o -" /dev/null`, 1],
])("the server compiles with %s", async (_, script, exit) => {
  const { declined } = await status();
  expect(expectAlike(FILES, script).status).toBe(exit);
  expect(await status()).toMatchObject({ declined });
});

test.each([
  ["a pipe by name", "cc -I. <(cat k.cl) -o /dev/stdout 2>&1 >out.spv | wc -l", 0],
  [
    "a link to its standard output, after piped input",
    "ln -s /dev/stdout .cache; cat k.cl | cc - -S -o .cache | cat",
    0,
  ],
  ["a full disk", "cc k.cl -o - >/dev/full", 1],
  ["a folder that is gone", 'k=$PWD/k.cl; mkdir gone; cd gone; rmdir ../gone; cc -w "$k" -o "$k.spv"', 0],
])("the plain command takes over for %s", (_, script, exit) => {
  expect(expectAlike(FILES, script).status).toBe(exit);
});

test("a folder that others can use gets no server", () => {
  const place = scratch({ "k.cl": KERNEL });
  const open = join(folder, "open", `clspec-${process.getuid()}`);
  mkdirSync(open, { recursive: true });
  chmodSync(open, 0o777);
  const script = `export CLSPEC_SERVER_DIR='${folder}/open'; cc -DN=1 k.cl && '${process.execPath}' '${CLI}' serve`;
  expect(shell(place, script).stderr).toContain("must be a folder that only you can use");
  expect([place.exists("k.spv"), readdirSync(open)]).toEqual([true, []]);
});

test("every edit to a header, a link or a spec file is seen, and one compile's inputs do not bind the next", () => {
  const specOf = (body) =>
    `format: 1\nbuiltins:\n  - signature: int answer()\n    summary: A number.\n    lower:\n      - body: ${body}\n`;
  const place = scratch({ "k.cl": `#include "n.h"\n${KERNEL}`, "other.h": "#define N 1003" });
  const compiled = (flags = "") => shell(place, `cc k.cl -S -o - ${flags} 2>&1`).stdout;
  for (const n of [1001, 1002]) {
    place.write("n.h", `#define N ${n}`);
    expect(compiled()).toContain(n);
  }
  expect(shell(place, "cc -E other.h -o n.h && rm n.h").status).toBe(0);
  symlinkSync("other.h", place.path("n.h"));
  expect(compiled()).toContain(1003);
  place.write("other.h", "#define N answer()");
  for (const n of [2001, 2002, 2001]) {
    place.write("s.yaml", specOf(`return ${n};`));
    expect(compiled("--spec s.yaml")).toContain(n);
  }
  expect(compiled()).toContain("'answer'");
});

/** Some seconds of macro expansion, which gives no token. */
const SLOW = `#define A0\n${Array.from({ length: 22 }, (_, n) => `#define A${n + 1} A${n} A${n}\n`).join("")}`;

test("a client that is interrupted dies of the signal, and its compile writes nothing", async () => {
  const place = scratch({ "slow.cl": `${SLOW}A22 ${KERNEL}`, "k.cl": `#warning started\n${KERNEL}` });
  const { compiles } = await status();
  const child = spawn(client, ["-DN=1", "k.cl", "slow.cl", "-j1"], { cwd: place.folder, env: environmentOf(place) });
  await until(() => place.exists("k.spv"));
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(shell(place, "cc -w -DN=2 k.cl").status).toBe(0);
  expect(await status()).toMatchObject({ compiles: compiles + 1 });
  // A server finishes what it is doing before it leaves.
  serve("--stop");
  expect(readdirSync(place.folder).sort()).toEqual(["k.cl", "k.spv", "slow.cl"]);
});

test("5,000 compiles from 8 clients are whole and right with the server killed midway, and memory levels off", async () => {
  const place = scratch({ "k.cl": KERNEL });
  shell(place, "cc -DN=0 k.cl");
  const loop = `for ((n = $1; n < 5000; n += 8)); do "$0" -DN=$n k.cl -o $n.spv || exit; done`;
  const options = { cwd: place.folder, env: environmentOf(place), stdio: "inherit" };
  const loops = Array.from({ length: 8 }, (_, first) => spawn("bash", ["-c", loop, client, `${first}`], options));
  onTestFinished(() => loops.forEach((one) => one.kill()));
  const endings = Promise.all(loops.map(async (one) => (await once(one, "exit"))[0]));
  const statusAt = async (n) => {
    await until(() => place.exists(`${n}.spv`) || loops[0].exitCode !== null);
    return status();
  };

  const first = await statusAt(1600);
  process.kill(first.pid, "SIGKILL");
  const settled = await statusAt(3600);
  expect(await endings).toEqual(Array(8).fill(0));
  const last = await status();
  expect(last.pid).not.toBe(first.pid);
  expect(last).toMatchObject({ pid: settled.pid, declined: 0 });
  expect(last.compiles).toBeGreaterThan(2000);
  // V8 is still making code, and sizing its old generation. Keeping each compile would take several times as much.
  expect(last.residentBytes - settled.residentBytes).toBeLessThan(last.threads * 32 * 2 ** 20);

  const wrong = Array.from({ length: 5000 }, (_, n) => n).filter(
    (n) => !readFileSync(place.path(`${n}.spv`)).equals(bytesOf(KERNEL, `-DN=${n}`)),
  );
  expect(wrong).toEqual([]);
});

test("an idle server leaves, and takes its socket with it", () => {
  const place = scratch();
  const { stdout } = shell(place, `CLSPEC_SERVER_DIR='${folder}/idle' '${process.execPath}' '${CLI}' serve --idle 1`);
  expect(stdout).toMatch(/^listening on /);
  expect(readdirSync(join(folder, "idle", `clspec-${process.getuid()}`))).toEqual([]);
});

test.each([
  ["", true],
  ["--no-rehearsal", false],
])("a server started with '%s' is warming up: %s, and counts no rehearsal", async (flag, rehearses) => {
  const env = { ...process.env, CLSPEC_SERVER_DIR: join(folder, `${rehearses}`) };
  const server = spawn(process.execPath, [CLI, "serve", ...(flag ? [flag] : [])], { env });
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit");
  });
  await once(server.stdout, "data");
  const described = () => spawnSync(process.execPath, [CLI, "serve", "--status"], { env, encoding: "utf8" }).stdout;
  expect(described().includes("warming up")).toBe(rehearses);
  await until(() => !described().includes("warming up"));
  expect(described()).toContain(`0 compiles, and 0 left to 'clspec compile'\n${rehearses ? "1 thread " : "0 threads"}`);
});

test.each(["-cl-std=CL1.2", "-cl-std=CL2.0 -DWIDTH=4", "-cl-std=CL3.0 -cl-fast-relaxed-math"])(
  "the rehearsal's programs compile without a word with '%s'",
  (flags) => {
    const script = `cd '${resolve("dist/rehearsal")}'; for name in *.cl; do cc $name ${flags} -o /dev/null || exit; done`;
    expect(shell(scratch(), script)).toEqual({ status: 0, stdout: "", stderr: "" });
  },
);

test("the protocol runs over standard input and output", () => {
  const place = scratch({ "in/k.cl": KERNEL, "in/slow.cl": `${SLOW}A22` });
  const requests = [
    { requestId: 1, arguments: ["slow.cl"], sandboxDir: "in" },
    { requestId: 1, cancel: true },
    { requestId: 2, arguments: ["-DN=2", "k.cl"], sandboxDir: "in", inputs: [{ path: "k.cl" }] },
    { requestId: 3, arguments: ["-DN=3", "-"], input: Buffer.from(KERNEL).toString("base64") },
    { requestId: 4, arguments: ["-"] },
    { requestId: 5, arguments: ["in/k.cl"] },
    { requestId: 6, arguments: "in/k.cl" },
  ];
  const { stdout, status } = place.run(
    "serve --stdio",
    `${requests.map((one) => JSON.stringify(one)).join("\r\n")}\n{`,
  );
  const replies = stdout.trim().split("\n").map(JSON.parse);
  expect(replies.sort(({ requestId: a = 0 }, { requestId: b = 0 }) => a - b)).toEqual([
    { exitCode: 2, output: "clspec: error: a request is a JSON object on one line\n" },
    { requestId: 1, exitCode: 1, wasCancelled: true },
    { requestId: 2, exitCode: 0 },
    { requestId: 3, exitCode: 0, standardOutput: bytesOf(KERNEL, "-DN=3").toString("base64") },
    { requestId: 4, exitCode: 2, needs: "input", output: expect.stringContaining("has no 'input'") },
    { requestId: 5, exitCode: 1, output: expect.stringMatching(/^in\/k.cl:1:37: error: /) },
    { requestId: 6, exitCode: 2, output: "clspec: error: a request's 'arguments' must be a list of strings\n" },
  ]);
  expect([status, readFileSync(place.path("in/k.spv"))]).toEqual([0, bytesOf(KERNEL, "-DN=2")]);
});

test("without a C compiler, `native` says what to install", () => {
  const { stderr } = shell(scratch(), `CC=no-such-cc '${process.execPath}' '${CLI}' native --out-dir .`);
  expect(stderr).toContain("cannot run 'no-such-cc': there is no such program; install a C compiler");
});
