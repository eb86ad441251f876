// Builds the C of integrations/ with the system's compiler.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { splitFlags } from "../core/index.ts";
import { SETTINGS } from "./caller.ts";
import { packageRoot, packedTablesPath } from "./installation.ts";
import { Failure, printError, reasonOf } from "./io.ts";
import { writeOutput } from "./output.ts";
import { installationId } from "./resident/socket.ts";

export interface NativeProgram {
  readonly name: string;
  /** Its folder in integrations/. Each is built together with `wire`. */
  readonly folder: string;
  readonly flags: readonly string[];
  /** Loading the C library is a tenth of a small compile, but not every system can link it in. */
  readonly prefersStatic?: boolean;
}

/** Any byte may be in a path, so all but the plainest are written in octal. */
const cString = (text: string): string =>
  `"${Buffer.from(text)
    .toString("latin1")
    .replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;

export const clientProgram = (): NativeProgram => ({
  name: "clspec-cc",
  folder: "client",
  prefersStatic: true,
  flags: Object.entries({
    NODE_PATH: process.execPath,
    LAUNCHER_PATH: join(packageRoot(), "dist/clspec.js"),
    TABLES_PATH: packedTablesPath(),
    INSTALLATION_ID: installationId(),
    SETTINGS,
  }).map(([name, texts]) => `-D${name}=${[texts].flat().map(cString).join()}`),
});

export const LAYER: NativeProgram = {
  name: "clspec-layer.so",
  folder: "layer",
  flags: ["-shared", "-fPIC", "-pthread", "-fvisibility=hidden"],
};

/** What to tell the user, if the layer cannot be built here. */
export function missingForLayer(): string | undefined {
  if (runCompiler(["-include", "CL/cl_layer.h", "-fsyntax-only", "-xc", "/dev/null"]).ok) return undefined;
  return `${LAYER.name} needs CL/cl_layer.h; install OpenCL's headers (opencl-c-headers on Debian), or name their folder as in CFLAGS=-IDIR`;
}

/** The sources and headers of a program. */
export const filesOf = ({ folder }: NativeProgram): string[] =>
  [folder, "wire"]
    .map((name) => join(packageRoot(), "integrations", name))
    .flatMap((path) => readdirSync(path).map((name) => join(path, name)))
    .filter((path) => /\.[ch]$/.test(path));

/** Gives the compiler's messages, and whether it succeeded. */
function runCompiler(args: readonly string[]): { ok: boolean; messages: string } {
  const [compiler = "cc", ...own] = splitFlags(process.env.CC ?? "");
  const flags = ["-std=gnu11", "-O2", "-Wall", "-Wextra", ...splitFlags(process.env.CFLAGS ?? "")];
  const { status, stderr, error } = spawnSync(compiler, [...own, ...flags, ...args], { encoding: "utf8" });
  if (error) {
    const reason = (error as NodeJS.ErrnoException).code === "ENOENT" ? "there is no such program" : reasonOf(error);
    throw new Failure(`cannot run '${compiler}': ${reason}; install a C compiler such as gcc, or name one in CC`);
  }
  return { ok: status === 0, messages: stderr };
}

export function buildNative(program: NativeProgram, path: string): void {
  const scratch = mkdtempSync(join(tmpdir(), "clspec-"));
  try {
    const built = join(scratch, program.name);
    const sources = filesOf(program).filter((file) => file.endsWith(".c"));
    const args = [...program.flags, ...sources, "-o", built];
    const linkedIn = program.prefersStatic ? runCompiler(["-static", ...args]) : undefined;
    const { ok, messages } = linkedIn?.ok ? linkedIn : runCompiler(args);
    printError(messages);
    if (!ok) throw new Failure(`the C compiler cannot build ${program.name}`);
    writeOutput(path, readFileSync(built), 0o777);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
