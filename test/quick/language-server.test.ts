// The language server on kernels, driven through the protocol.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { CancellationTokenSource, createMessageConnection } from "vscode-languageserver/node";
import { CLI } from "../support/cli.ts";
import { applied, brief, startEditor } from "../support/editor.ts";

const kernel = (code) => `kernel void k(global int *p) { ${code} }`;
const at = (line, character) => ({ line, character });
const isClean = (diagnostics) => expect(diagnostics).toEqual([]);
const says = (pattern) => (diagnostics) => expect(brief(diagnostics).join("\n")).toMatch(pattern);
const lineAt = ({ uri, range }) => readFileSync(fileURLToPath(uri), "utf8").split("\n")[range.start.line];

test("`clspec lsp --stdio` serves an editor, and ends when it is told to", async () => {
  const child = spawn(process.execPath, [CLI, "lsp", "--stdio", `--clientProcessId=${process.pid}`]);
  const connection = createMessageConnection(child.stdout, child.stdin);
  const published = new Promise((resolve) => connection.onNotification("textDocument/publishDiagnostics", resolve));
  connection.listen();
  await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
  const textDocument = { uri: "untitled:Untitled-1", languageId: "opencl", version: 1, text: kernel("*p = q;") };
  await connection.sendNotification("textDocument/didOpen", { textDocument });
  expect(brief((await published).diagnostics)).toEqual(["0:36-37 use of undeclared identifier 'q'"]);
  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");
  expect(await once(child, "exit")).toEqual([0, null]);
});

describe("diagnostics", () => {
  test("count UTF-16, in any line ending, whatever #line says, under the URI that the editor gave", async () => {
    const editor = await startEditor();
    await editor.type("a+b é.cl", `\ufeff#line 70 "other.cl"\r\n\r${kernel("/* 😀 */ *p = oops;")}\r\n`);
    expect(brief(await editor.diagnostics("a+b é.cl"))).toEqual(["2:45-49 use of undeclared identifier 'oops'"]);
    await editor.edit("a+b é.cl", { start: at(2, 45), end: at(2, 49) }, "1");
    await editor.diagnostics("a+b é.cl", isClean);
  });

  test("a burst of edits is checked less often than it is sent, and closing clears the result", async () => {
    const editor = await startEditor();
    await Promise.all(Array.from({ length: 200 }, (_, index) => editor.type("k.cl", kernel(`*p = name${index};`))));
    await editor.diagnostics("k.cl", says("'name199'"));
    expect(editor.published.length).toBeLessThan(100);
    await editor.close("k.cl");
    await editor.diagnostics("k.cl", isClean);
  });

  test("what depends on other functions, or on lowering, follows in the pause", async () => {
    const editor = await startEditor();
    const program = (code) => `void g(void);\nvoid f(void) { ${code} }\nvoid g(void) { f(); }\n${kernel("f();")}`;
    await editor.type("k.cl", program(""));
    await editor.diagnostics("k.cl", isClean);
    await editor.type("k.cl", program("g();"));
    await editor.diagnostics("k.cl", says(/recurs/));
  });

  test("an error in a header shows at the #include, and an unsaved header counts", async () => {
    const editor = await startEditor({ "a.h": '#include "sub/b.h"\n', "sub/b.h": "\nnumber twice(int x);\n" });
    await editor.type("k.cl", `// first\n#include "a.h"\n${kernel("")}`);
    const [error] = await editor.diagnostics("k.cl");
    expect(brief([error])[0]).toMatch(/^1:9-14 in b\.h:2: .*'number'/);
    expect(error.relatedInformation[0].location.uri).toBe(editor.uriOf("sub/b.h"));

    await editor.type("sub/b.h");
    await editor.diagnostics("sub/b.h", says(/^1:0-6 /));
    await editor.type("sub/b.h", "int twice(int x);");
    await editor.diagnostics("k.cl", isClean);
    await editor.close("sub/b.h");
    await editor.diagnostics("k.cl", says("in b.h:2"));
  });

  test("a header that is missing counts once the editor sees it appear", async () => {
    const editor = await startEditor();
    await editor.type("k.cl", `#include "late.h"\nint f(int count) { return count; }`);
    await editor.diagnostics("k.cl", says("'late.h' file not found"));
    expect(await editor.hover("k.cl", `#include "late.h"\nint f(int count) { return cou|nt; }`)).toContain("int count");
    editor.place.write("late.h", "");
    await editor.connection.sendNotification("workspace/didChangeWatchedFiles", { changes: [] });
    await editor.diagnostics("k.cl", isClean);
  });

  test("a header opened alone is read through a kernel that includes it", async () => {
    const editor = await startEditor({
      "src/k.cl": 'typedef float real;\n#include "../include/all.h"\n',
      "include/all.h": '#include "maths.h"\n',
      "include/maths.h": "real half_of(real x) { return x / too; }\n",
    });
    await editor.type("include/maths.h");
    expect(brief(await editor.diagnostics("include/maths.h"))).toEqual(["0:34-37 use of undeclared identifier 'too'"]);
    expect(await editor.hover("include/maths.h", "re|al half_of(real x) { return x; }")).toContain(
      "typedef float real",
    );
  });

  test("host code is left alone, and a dialect's header makes a .cpp a kernel", async () => {
    const editor = await startEditor();
    for (const name of ["main.cpp", "host.h", "main.c"]) {
      await editor.type(name, "#include <nowhere.h>\nint main() { oops }", "cpp");
      await editor.diagnostics(name, isClean);
    }
    await editor.type("gpu.cpp", "#include <hip/hip_runtime.h>\n__global__ void k(int *p) { *p = oops; }", "cpp");
    await editor.diagnostics("gpu.cpp", says(/^1:33-37 /));
  });
});

describe("flags", () => {
  const needs = (...macros) => macros.map((name) => `#ifndef ${name}\n#error no ${name}\n#endif\n`).join("");

  test("come from the project file, unsaved too, which keeps its last meaning while it is broken", async () => {
    const project = "format: 1\nflags: -DALL -I inc\noverrides:\n  - {paths: [fast], flags: [-D, FAST]}\n";
    const editor = await startEditor({ "clspec.yaml": project, "inc/a.h": "" });
    const source = `#include <a.h>\n${needs("ALL", "FAST")}`;
    await editor.type("fast/k.cl", source);
    await editor.type("faster/k.cl", source);
    await editor.diagnostics("fast/k.cl", isClean);
    await editor.diagnostics("faster/k.cl", says(/^\S+ no FAST$/));

    await editor.type("clspec.yaml", project.replace("-DALL", "-DALL -DFAST -cl-std=CL9.9 -frobnicate"));
    expect(brief(await editor.diagnostics("clspec.yaml"))).toEqual([
      "1:20-33 clspec cannot compile with '-cl-std=CL9.9'",
      "1:34-45 clspec cannot compile with '-frobnicate'",
    ]);
    await editor.diagnostics("faster/k.cl", says(/^0:0-0 clspec.yaml:2 has a fault.*CL9.9'$/));
    await editor.type("clspec.yaml", "format: 1\nflags: [");
    await editor.diagnostics("clspec.yaml", says(/\]/));
    await editor.diagnostics("faster/k.cl", says(/^0:0-0 clspec.yaml:2 has a fault.*\]$/));
  });

  test("come from compile_commands.json, without what is only the other compiler's", async () => {
    const command = `clang++ -x hip -std=c++20 --offload-arch=gfx90a -Wshadow-all -I../inc -D 'ONE=a b' @more -MD -MF k.d -o k.o -c ../k.cc`;
    const editor = await startEditor({ "inc/a.h": "", "build/more": "-DTWO" });
    const entries = [{ directory: editor.place.path("build"), file: "../k.cc", command }];
    editor.place.write("build/compile_commands.json", JSON.stringify(entries));
    await editor.type("k.cc", `#include <a.h>\n${needs("ONE", "TWO", "__HIP__", "THREE")}`);
    await editor.diagnostics("k.cc", says(/^\S+ no THREE$/));
    expect(editor.log.join()).toMatch(/ignored: -std=c\+\+20 --offload-arch=gfx90a$/);

    editor.place.write("build/compile_commands.json", "[{");
    await editor.type("k.cl", "");
    await editor.diagnostics("k.cl", says("compile_commands.json:1 has a fault"));
  });

  test("a device profile counts, and one that is damaged is reported", async () => {
    const editor = await startEditor({ "clspec.yaml": "format: 1\nflags: --device gpu.json\n", "gpu.json": "{" });
    await editor.type("k.cl", kernel(""));
    await editor.diagnostics("k.cl", says(/^0:0-0 .*JSON/));
  });
});

describe("a closed gate's quick fix", () => {
  const source = kernel("*p = ctz(*p);");
  async function fixesIn(editor, text = source) {
    await editor.type("k.cl", text);
    const [{ range }] = await editor.diagnostics("k.cl");
    return editor.request("codeAction", "k.cl", { range, context: { diagnostics: [] } });
  }

  test.each([
    "format: 1 # ours\n",
    "format: 1\r\nflags: -DA # ours\r\n",
    'format: 1\nflags: "-DA"',
    "format: 1\nflags: >\n  -DA\n  -DB\n\nspecs: []\n",
    "format: 1\nflags: []\n",
    "format: 1\nflags: [-DA]\n",
    "format: 1\r\nflags:\r\n  - -DA # ours\r\n",
    "{format: 1}",
    "format: 1\noverrides:\n  - {paths: [k.cl], flags: -cl-std=CL1.1}\n",
  ])("adds a flag to %j", async (project) => {
    const editor = await startEditor({ "clspec.yaml": project });
    const [{ title, edit }] = await fixesIn(editor);
    expect(title).toBe("Add -cl-std=CL2.0 to clspec.yaml");
    const fixed = applied(project, edit.changes[editor.uriOf("clspec.yaml")]);
    expect(fixed.includes("# ours")).toBe(project.includes("# ours"));
    await editor.type("clspec.yaml", fixed);
    await editor.save("clspec.yaml");
    await editor.diagnostics("k.cl", isClean);
  });

  test("makes a project file if there is none", async () => {
    const editor = await startEditor();
    const [{ edit }] = await fixesIn(editor);
    const [create, { edits }] = edit.documentChanges;
    expect(create).toEqual({ kind: "create", uri: editor.uriOf("clspec.yaml") });
    expect(applied("", edits)).toBe("format: 1\nflags: -cl-std=CL2.0\n");
    expect(await fixesIn(editor, kernel("*p = oops;"))).toEqual([]);
  });
});

describe("OpenCL C", () => {
  const PROGRAM = `#define SCALE(x, by) ((x) * (by))
// A point *of* <b>light</b>, see [this](http://a.b).
typedef struct { float4 colour; struct { int step; }; } Light;
enum mode { SLOW, FAST = 7 };
/** Twice as much. */
int twice(int x, int y) { int hidden = x; return 2 * hidden; }
kernel void k(global Light *lights, float step) {
  int before = 0;
  { int gone; }
  HERE
  int after;
}
int later(void);`;
  const having = (code) => PROGRAM.replace("HERE", code);

  test("hover on a builtin has the overload, the summary, the gate and the lowering", async () => {
    const editor = await startEditor();
    const hover = await editor.hover("k.cl", kernel("*p = a|bs(*p);"));
    for (const part of [
      "uint abs(int)",
      "unsigned(T) abs(T x)",
      "integer.yaml",
      "`std.s_abs(x)`, where `is_signed(T)`",
    ])
      expect(hover).toContain(part);
    const closed = await editor.hover("k.cl", kernel("*p = ctz|(*p);"));
    expect(closed).toMatch(/zero bits[^]*needs OpenCL C 2.0 or later: `-cl-std=CL2.0`/);
    expect(await editor.hover("k.cl", kernel("barrier(CLK_LOCAL_|MEM_FENCE);"))).toContain("macro");
    expect(await editor.hover("k.cl", "kernel __attribute__((reqd_work_|group_size(1, 1, 1))) void k() {}")).toContain(
      "attribute",
    );
    expect(await editor.hover("k.cl", kernel("// a|bs"))).toBeUndefined();
  });

  test.each([
    ["bef|ore++;", "int before", 7],
    ["int fre|sh = 1;", "int fresh", 9],
    ["before = st|ep;", "float step", 6],
    ["before = lights->st|ep;", "int step", 2],
    ["Light l = { .col|our = 0 };", "float4 colour", 2],
    ["before = SC|ALE(before, 2);", "#define SCALE(x, by) ((x) * (by))", 0],
    ["before = SCALE(bef|ore, 2);", "int before", 7],
    ["before = FA|ST;", "FAST = 7", 3],
    ["enum mo|de m;", "enum mode", 3],
    ["tw|ice(1, ", "int twice(int x, int y)\n```\n\nTwice as much.", 5],
    ["{ char before; bef|ore++; }", "char before", 9],
    ["struct S { char mi|x; };", "char mix", 9],
  ])("hover and definition at `%s`", async (code, declaration, line) => {
    const editor = await startEditor();
    expect(await editor.hover("k.cl", having(code))).toContain(`\`\`\`c\n${declaration}`);
    const [{ uri, range }, ...others] = await editor.ask("definition", "k.cl", having(code));
    expect([uri, range.start.line, others]).toEqual([editor.uriOf("k.cl"), line, []]);
  });

  test("a user's text stays text in Markdown", async () => {
    const editor = await startEditor();
    expect(await editor.hover("k.cl", having("Li|ght l;"))).toContain(
      String.raw`A point \*of\* \<b\>light\</b\>, see \[this\]\(http\://a.b\).`,
    );
    expect(await editor.hover("k.cl", '#define FENCE "```"\nconstant char s[] = FEN|CE;')).toBe(
      '````c\n#define FENCE "```"\n````',
    );
  });

  test("a builtin is defined by its YAML entry, which is sound, and an #include by its file", async () => {
    const editor = await startEditor({ "a.h": "" });
    const [entry] = await editor.ask("definition", "k.cl", kernel("*p = a|bs(*p);"));
    expect(lineAt(entry)).toContain("signature: unsigned(T) abs(T x)");
    await editor.type(entry.uri, readFileSync(fileURLToPath(entry.uri), "utf8"));
    await editor.diagnostics(entry.uri, isClean);
    expect((await editor.ask("definition", "k.cl", '#include "a|.h"'))[0].uri).toBe(editor.uriOf("a.h"));
  });

  test("completion has the names in sight, and what the flags allow", async () => {
    const editor = await startEditor({ "new/clspec.yaml": "format: 1\nflags: -cl-std=CL2.0 -cl-ext=-cl_khr_fp16\n" });
    const labels = await editor.labels("k.cl", having("before = |"));
    const own = ["before", "lights", "twice", "Light", "FAST", "SCALE"];
    expect(labels).toEqual(
      expect.arrayContaining([...own, "clz", "float4", "image2d_t", "M_PI_F", "convert_half", "return"]),
    );
    for (const name of ["gone", "hidden", "after", "later", "ctz", "atomic_int"]) expect(labels).not.toContain(name);
    const newer = await editor.labels("new/k.cl", having("do|"));
    expect(newer).toEqual(expect.arrayContaining(["before", "ctz", "atomic_int"]));
    expect(newer).not.toContain("convert_half");
    expect(await editor.labels("k.cl", having('printf("|'))).toBeUndefined();

    const { items } = await editor.ask("completion", "k.cl", having("mad(1, cl|)"));
    const item = await editor.connection.sendRequest(
      "completionItem/resolve",
      items.find(({ label }) => label === "clz"),
    );
    expect(item.documentation.value).toContain("T clz(T x)");
  });

  test.each([
    ["lights->|", ["colour", "step"]],
    ["if (twice(1, lights[before + 1].c|", ["colour", "step"]],
    ["lights->colour.xy.|", ["x", "y", "s0", "s1", "lo", "hi", "even", "odd"]],
    ["unknown.|", []],
    ["enum |", ["mode"]],
  ])("completion at `%s`", async (code, labels) => {
    expect(await (await startEditor()).labels("k.cl", having(code))).toEqual(labels);
  });

  test("a `>` that is no arrow opens no list, and a plain editor gets an edit in each item", async () => {
    const editor = await startEditor({}, {});
    const context = { triggerKind: 2, triggerCharacter: ">" };
    expect(await editor.ask("completion", "k.cl", having("if (before >|"), { context })).toBeNull();
    const { items } = await editor.ask("completion", "k.cl", having("lights->co|"));
    expect(items[0].textEdit).toEqual({ range: { start: at(9, 10), end: at(9, 12) }, newText: "colour" });
  });

  test.each([
    ["twice(|", "int twice(int x, int y)", "int x"],
    ['twice(abs(1) + sizeof("a,b") /* , */, (1 + |', "int twice(int x, int y)", "int y"],
    ["SCALE(1, |)", "#define SCALE(x, by) ((x) * (by))", "by"],
    ["twice(1, mad(1, 2, |", "T mad(T a, T b, T c)", "T c"],
  ])("signature help at `%s`", async (code, signature, parameter) => {
    const help = await (await startEditor()).ask("signatureHelp", "k.cl", having(code));
    const { label, parameters } = help.signatures[help.activeSignature];
    expect([label, label.slice(...parameters[help.activeParameter].label)]).toEqual([signature, parameter]);
  });

  test("signature help has only the overloads that the flags allow", async () => {
    const editor = await startEditor({ "old/clspec.yaml": "format: 1\nflags: -cl-std=CL1.1\n" });
    const overloads = async (name) =>
      (await editor.ask("signatureHelp", name, kernel("get_image_width(|"))).signatures
        .map((one) => one.label + one.documentation)
        .join();
    expect(await overloads("k.cl")).toContain("image1d_t");
    expect(await overloads("old/k.cl")).not.toContain("image1d_t");
  });
});

describe("C++", () => {
  const HIP = `namespace maths { template <class T> __device__ T square(T x) { return x * x; } using real = float; }
struct Base { int inherited; };
class Cell : public Base { int secret; public: float value; __device__ float scaled(float by) const; };
__global__ void k(Cell *cells) {
  auto first = cells[0].value;
  HERE
}`;
  const having = (code) => HIP.replace("HERE", code);

  test("HIP has hover, definitions, completion and signature help", async () => {
    const editor = await startEditor();
    expect(await editor.hover("k.hip", having("fir|st++;"))).toContain("float first");
    expect(await editor.hover("k.hip", having("[&] { int inner = 1; inn|er++; }();"))).toContain("int inner");
    expect(await editor.hover("k.hip", having("__sync|threads();"))).toContain("__syncthreads(");
    expect(await editor.hover("k.hip", "__glo|bal__ void k() {}")).toContain("macro of hip");
    expect(await editor.hover("k.hip", "__device__ int fr|esh(long) { return 1; }")).toContain("int fresh(long)");
    const [real] = await editor.ask("definition", "k.hip", having("maths::re|al r;"));
    expect(real.range.start).toEqual(at(0, HIP.indexOf("real")));
    expect((await editor.labels("k.hip", having("cells->|"))).sort()).toEqual(["inherited", "scaled", "value"]);
    expect(await editor.labels("k.hip", having("maths::|"))).toEqual(["square", "real"]);
    const labels = await editor.labels("k.hip", having("first = |"));
    expect(labels).toEqual(expect.arrayContaining(["first", "cells", "Cell", "maths", "threadIdx", "__syncthreads"]));
    expect(labels).not.toContain("get_global_id");
    const help = await editor.ask("signatureHelp", "k.hip", having("cells->scaled(|"));
    expect(help.signatures[0].label).toBe("float scaled(float by)");
  });

  test("C++ for OpenCL has OpenCL C's names, and its own standards open its gates", async () => {
    const editor = await startEditor({ "clspec.yaml": "format: 1\nflags: -cl-std=CLC++1.0\n" });
    const inKernel = (code) => `struct Pair { float4 first; };\n${kernel(`Pair pair; ${code}`)}`;
    expect(await editor.hover("k.clcpp", inKernel("*p = a|bs(*p);"))).toMatch(/uint abs\(int\)[^]*std.s_abs/);
    expect(await editor.hover("k.clcpp", inKernel("flo|at4 v;"))).toContain("a vector of 4 float");
    expect(await editor.hover("k.clcpp", inKernel("pa|ir;"))).toContain("Pair pair");
    expect(await editor.labels("k.clcpp", inKernel("dot(pair.first.|"))).toContain("w");
    expect(await editor.labels("k.clcpp", inKernel("|"))).toEqual(
      expect.arrayContaining(["pair", "Pair", "ctz", "float4", "addrspace_cast", "__OPENCL_CPP_VERSION__"]),
    );
    await editor.type("k.clcpp", inKernel("*p = memory_scope_all_devices;"));
    const [{ range }] = await editor.diagnostics("k.clcpp");
    const [{ title }] = await editor.request("codeAction", "k.clcpp", { range, context: { diagnostics: [] } });
    expect(title).toContain("-cl-std=CLC++2021");
  });

  test("SYCL's members are completed in a kernel's lambda, and are defined in the shipped header", async () => {
    const editor = await startEditor();
    const sycl = (code) => `#include <sycl/sycl.hpp>
      void host(sycl::queue q, int *p) { q.parallel_for(sycl::nd_range<1>(64, 32), [=](sycl::nd_item<1> at) { ${code} }); }`;
    expect(await editor.labels("k.cpp", sycl("at.|"))).toContain("get_global_id");
    const [definition] = await editor.ask("definition", "k.cpp", sycl("*p = at.get_glo|bal_id(0);"));
    expect(lineAt(definition)).toContain("get_global_id");
  });
});

test("a cancelled request, a malformed one and a stray one leave the server working", async () => {
  const editor = await startEditor();
  await editor.type("k.cl", kernel("*p = 1;"));
  const source = new CancellationTokenSource();
  const waiting = Array.from({ length: 20 }, () => editor.request("hover", "k.cl", { position: at(0, 32) }));
  const cancelled = editor.request("completion", "k.cl", { position: at(0, 32) }, source.token);
  source.cancel();
  await expect(cancelled).rejects.toMatchObject({ code: -32800 });
  await expect(editor.request("hover", "k.cl", {})).rejects.toMatchObject({ code: -32603 });
  expect(await editor.request("hover", "closed.cl", { position: at(0, 0) })).toBeNull();
  expect(await editor.request("hover", "k.cl", { position: at(99, 99) })).toBeNull();
  expect((await waiting[0]).contents.value).toContain("global int *p");
  expect(await editor.hover("k.cl", kernel("*|p = 1;"))).toContain("global int *p");
});
