// What an audit was made with, so that a reader can tell whether two reports are about the same thing.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import type { Model } from "../generator/model/model.ts";
import type { Toolchain } from "../harness/toolchain.ts";
import type { Level, Provenance } from "./report.ts";

export function provenanceOf(version: string, model: Model, toolchain: Toolchain, depth: Level): Provenance {
  const validator = depth === "lowered" ? undefined : toolchain.spirvTool("spirv-val");
  const devices = depth === "executed" ? toolchain.runtimes.map((runtime) => runtime.device()) : [];
  return {
    version,
    digest: digestOf(model),
    tools: validator ? [{ name: "spirv-val", version: versionOf(validator) }] : [],
    runtimes: devices.flatMap((one) => (typeof one === "string" ? [] : { name: one.platform, version: one.version })),
  };
}

/** Of what the files say. Their paths, comments and layout play no part. */
function digestOf({ scope }: Model): string {
  const documents = scope.files.map(({ document }) => JSON.stringify(document)).sort();
  return `sha256:${createHash("sha256").update(documents.join("\n")).digest("hex")}`;
}

const versionOf = (program: string): string =>
  (spawnSync(program, ["--version"], { encoding: "utf8" }).stdout ?? "").split("\n", 1)[0];
