// An application's build as a `clspec compile` in a folder of its own, which holds all that is needed to repeat it.

import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { DEFAULT_VERSION, inlineGates } from "../../common/configuration.ts";
import { formatVersion, type Gate } from "../../common/gate.ts";
import {
  devicesLacking,
  isOptionError,
  isVendorOption,
  optionsForDriver,
  readOptionString,
  type KernelReflection,
  type Reflection,
  type Spec,
} from "../../core/index.ts";
import { Exit } from "../io.ts";
import { makeFolder, writeOutput } from "../output.ts";
import type { Reply } from "../resident/protocol.ts";
import type { Threads } from "../resident/threads.ts";
import type { LiveDevice } from "./devices.ts";
import type { BuildReply, BuildRequest, KernelInfo } from "./messages.ts";
import type { Requirements } from "./requirements.ts";
import { anchored, type Settings } from "./settings.ts";

/** The source's own folder is searched for headers, so these have names that no program includes. */
const FILES = {
  source: "clspec-source.cl",
  flags: "clspec.flags",
  device: "clspec-device.json",
  module: "clspec-module.spv",
  reflection: "clspec-reflection.json",
  log: "clspec.log",
  headers: "clspec-headers",
};

const failure = (fault: "source" | "options" | "device", message: string): BuildReply => ({
  fault,
  log: `clspec: error: ${message}\n`,
});

export class Builds {
  private readonly root: string;
  private lastNumber: number;

  constructor(
    private readonly settings: Settings,
    private readonly spec: Spec,
    private readonly threads: Threads,
    scratch: string,
    private readonly requirements?: Requirements,
  ) {
    this.root = resolve(settings.keep ?? scratch);
    makeFolder(this.root);
    this.lastNumber = readdirSync(this.root).reduce(
      (last, name) => (/^\d+$/.test(name) ? Math.max(last, +name) : last),
      0,
    );
  }

  async build(request: BuildRequest, { name, target }: LiveDevice): Promise<BuildReply> {
    if (!target) return failure("device", `'${name}' takes no SPIR-V, so it cannot run what clspec compiles`);
    const absolute = request.headers.find((header) => isAbsolute(header.name));
    if (absolute)
      return failure("source", `an embedded header cannot have an absolute name, as '${absolute.name}' has`);
    const folder = this.newFolder();
    try {
      writeOutput(join(folder, FILES.source), Buffer.from(request.source, "base64"));
      writeOutput(join(folder, FILES.device), `${JSON.stringify(target.profile, undefined, 2)}\n`);
      const reply = await this.compileIn(folder, request, target);
      writeOutput(join(folder, FILES.log), reply.log);
      return reply;
    } catch (error) {
      if (isOptionError(error)) return failure("options", error.message);
      throw error;
    } finally {
      if (this.settings.keep === undefined) rmSync(folder, { recursive: true });
    }
  }

  /** Another `exec` may be keeping its builds in the same place. */
  private newFolder(): string {
    for (;;) {
      const folder = join(this.root, `${++this.lastNumber}`.padStart(4, "0"));
      if (mkdirSync(folder, { recursive: true }) !== undefined) return folder;
    }
  }

  private async compileIn(
    folder: string,
    request: BuildRequest,
    { profile, bare }: NonNullable<LiveDevice["target"]>,
  ): Promise<BuildReply> {
    const { settings, spec } = this;
    const { folder: working = folder } = request;
    const given = readOptionString(request.options, spec);
    const own = [...given.flags.map((flag) => anchored(flag, working)), ...settings.flags];
    const version = bare.versions.findLast((one) => one <= DEFAULT_VERSION) ?? DEFAULT_VERSION;
    const flags = [
      `-cl-std=CL${formatVersion(version)}`,
      ...(request.onlyCompiles ? ["--library"] : []),
      ...writeHeaders(folder, request),
      ...own.flat(),
      `-I${working}`,
    ];
    const words = [
      ...flags,
      ...settings.specs.map((path) => `--spec=${resolve(path)}`),
      ...[`--device=${FILES.device}`, `--reflect=${FILES.reflection}`, `-o${FILES.module}`, FILES.source],
    ];
    writeOutput(join(folder, FILES.flags), words.map((word) => `${word.replace(/["' ]/g, "\\$&")}\n`).join(""));

    const { exitCode, output = "" } = await new Promise<Reply>((answer) =>
      // This process has kept its umask, so the request needs none.
      this.threads.submit({ request: { arguments: words, folder, umask: 0 }, answer }),
    );
    const unknown = given.others.filter((word) => !isVendorOption(word, spec));
    const log =
      unknown.map((word) => `clspec: warning: unknown option '${word}' is left to the driver\n`).join("") + output;
    if (exitCode !== Exit.Done) return { fault: exitCode === Exit.Usage ? "options" : "source", log };

    this.requirements?.add(folder, FILES.source, flags, profile);
    const { kernels } = JSON.parse(readFileSync(join(folder, FILES.reflection), "utf8")) as Reflection;
    const isKnown = (gate: Gate): boolean =>
      devicesLacking(inlineGates(gate, spec.gates), [bare], spec.features).length === 0;
    return {
      log,
      module: readFileSync(join(folder, FILES.module), "base64"),
      driverOptions: optionsForDriver({ ...given, flags: own }, spec, isKnown),
      kernels: kernels.map(infoOf),
    };
  }
}

/** Gives the flag that finds them. They lie deep enough for no `..` in a name to lead out of the folder. */
function writeHeaders(folder: string, { headers }: BuildRequest): string[] {
  if (headers.length === 0) return [];
  const depth = Math.max(...headers.map(({ name }) => name.split("/").filter((part) => part === "..").length));
  const base = FILES.headers + "/in".repeat(depth);
  makeFolder(join(folder, base));
  // Of two with one name, the first counts.
  for (const { name, source } of headers.toReversed()) {
    const path = `${folder}/${base}/${name}`;
    makeFolder(dirname(path));
    writeOutput(path, Buffer.from(source, "base64"));
  }
  return [`-I${base}`];
}

function infoOf({ name, parameters, declared }: KernelReflection): KernelInfo {
  return {
    name,
    attributes: declared?.attributes ?? "",
    parameters: parameters.map(({ name, type, addressSpace }, index) => {
      const written = declared?.parameters[index] ?? { type, qualifiers: [] };
      // Images and pipes, which have an access qualifier, count as global memory.
      return { name, ...written, addressSpace: written.access ? "global" : addressSpace };
    }),
  };
}
