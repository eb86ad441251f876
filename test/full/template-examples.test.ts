// examples/templates: what they write is compiled and run, with a summary that is hard to quote.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { findProgram } from "../support/programs.ts";
import { scratch } from "../support/cli.ts";

const SUMMARY = 'Says "hi" */ /* \\n ??/ ???= %s é1 😀 \u202e\u007f\t7\r\n#error {{x}} \\';

const ACME = `format: 1
extension: cl_acme_widget
summary: ${JSON.stringify(SUMMARY)}
builtins:
  - signature: T acme_flip(T x)
    for: {T: [int, uint4]}
    summary: ${JSON.stringify(SUMMARY)}
    lower: [{op: OpNot(x)}]
    examples: ["acme_flip(0) == -1"]
`;

const PRINTED = `acme_flip ${SUMMARY}\n_Z9acme_flipi\n_Z9acme_flipDv4_j\n200\n`;

function exported(example, files, isWholeWanted = false) {
  const place = scratch({ "acme.yaml": ACME, "note.hbs": "{{comment builtins.[0].summary}}\n", ...files });
  const write = (template, output, ...names) => {
    const words = ["export", "template", "--template", template, "--spec", "acme.yaml", "-o", output, ...names];
    expect(place.run(words)).toMatchObject({ status: 0, stderr: "" });
  };
  const template = resolve(`examples/templates/${example}.hbs`);
  write(template, example, "cl_acme_widget");
  if (isWholeWanted) write(template, `all-${example}`);
  write("note.hbs", "note", "cl_acme_widget");
  return (command) => {
    const [program, ...words] = command.split(" ");
    const { status, stdout, stderr } = spawnSync(program, words, { cwd: place.folder, encoding: "utf8" });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  };
}

const MAIN_C = `#include <stdio.h>
#include "note"
const char *all[] = {
#define CL_BUILTIN(name, summary) #name, summary,
#define CL_OVERLOAD(name, mangled, result, parameters, condition) mangled,
#include "all-builtins.def"
};
int main(void) {
#define CL_BUILTIN(name, summary) printf("%s %s\\n", #name, summary);
#define CL_OVERLOAD(name, mangled, result, parameters, condition) puts(mangled);
#define CL_INSTRUCTION(name, opcode) printf("%d\\n", opcode);
#include "builtins.def"
}
`;

test.runIf(findProgram("clang-22"))("the X-macro table is C and C++", () => {
  const run = exported("builtins.def", { "main.c": MAIN_C }, true);
  for (const language of ["c -std=c99", "c++ -std=c++14 -Wno-unused-const-variable"]) {
    run(`clang-22 -x ${language} -Wall -Werror -pedantic main.c -o main`);
    expect(run("./main")).toBe(PRINTED);
  }
});

const MAIN_RS = `#![allow(dead_code)]
mod builtins;
include!("note");
fn main() {
    for builtin in builtins::BUILTINS {
        println!("{} {}", builtin.name, builtin.summary);
        builtin.overloads.iter().for_each(|overload| println!("{}", overload.mangled));
    }
    println!("{}", builtins::op::OP_NOT);
}
`;

test.runIf(findProgram("rustc"))("the Rust module compiles", () => {
  const run = exported("builtins.rs", { "main.rs": MAIN_RS });
  run("rustc --edition 2021 -D warnings main.rs");
  expect(run("./main")).toBe(PRINTED);
});
