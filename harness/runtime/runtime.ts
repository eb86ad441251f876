// An OpenCL runtime, kept in a child process: a valid module can crash or hang one, and they install signal handlers.

import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import {
  END_OF_RUN,
  type DeviceInfo,
  type Ending,
  type Input,
  type Message,
  type Program,
  type RunResult,
  type Stage,
} from "./protocol.ts";

export type Device = DeviceInfo;

/** Where a conda prefix lists its runtime. */
export const VENDORS = "etc/OpenCL/vendors";

const BASE_MILLISECONDS = 60_000;
const MILLISECONDS_PER_RUN = 2000;
const WORDS_BUILT_PER_MILLISECOND = 2;

const allowanceFor = ({ module, seconds = 0, runs }: Program): number =>
  1000 * seconds * (runs.length + 1) +
  MILLISECONDS_PER_RUN * runs.length +
  Math.ceil(module.length / WORDS_BUILT_PER_MILLISECOND);

export class Runtime {
  private knownDevice: Device | string | undefined;

  /**
   * `prefix` is a conda prefix that holds a runtime; without one, the system's OpenCL loader lists them. `index` chooses
   * among the devices that take the input.
   */
  constructor(
    private readonly worker: string,
    private readonly prefix: string | undefined,
    private readonly index = 0,
    private readonly input: Input = "spirv",
  ) {}

  /** What a command line can call it. Results are filed under its device's `platform`. */
  get name(): string {
    return this.prefix ? basename(this.prefix) : `system-${this.index + 1}`;
  }

  /** The device, or why there is none. */
  device(): Device | string {
    const [first] = this.knownDevice === undefined ? this.spawn([]).messages : [];
    return (this.knownDevice ??= first && "device" in first ? first.device : "the OpenCL runtime fails to start");
  }

  platform(): string | undefined {
    const device = this.device();
    return typeof device === "string" ? undefined : device.platform;
  }

  /** One result for each run of each program. After a crash, a new process takes up the rest. */
  run(programs: readonly Program[]): RunResult[][] {
    const results: RunResult[][] = programs.map(() => []);
    const unfinished = (): number => results.findIndex((done, i) => done.length < programs[i].runs.length);
    while (unfinished() >= 0) {
      const { messages, printed, ending } = this.spawn(
        programs.map((program, i) => ({ ...program, runs: program.runs.slice(results[i].length) })),
      );
      let stage: Stage = "build";
      for (const message of messages) {
        if ("starting" in message) stage = message.starting;
        if (!("result" in message)) continue;
        const output = printed.shift() ?? "";
        results[unfinished()].push(
          "failure" in message.result ? message.result : { ...message.result, printed: output },
        );
      }
      const victim = unfinished();
      const lost = victim < 0 ? 0 : stage === "build" ? programs[victim].runs.length - results[victim].length : 1;
      for (let i = 0; i < lost; i++)
        results[victim].push({ failure: `the runtime ${ending} during the ${stage}`, stage, ending });
    }
    return results;
  }

  private spawn(programs: readonly Program[]): { messages: Message[]; printed: string[]; ending: Ending } {
    const { prefix } = this;
    // Node's own C++ library is too old for conda's runtimes, which then fail to load without a word.
    const settings = prefix && {
      OCL_ICD_VENDORS: join(prefix, VENDORS),
      LD_PRELOAD: join(prefix, "lib/libstdc++.so.6"),
    };
    const { output, error, signal } = spawnSync(
      process.execPath,
      [this.worker, this.input, `${this.index}`, ...(prefix ? [join(prefix, "lib/libOpenCL.so.1")] : [])],
      {
        input: serialize(programs),
        env: { ...process.env, ...settings },
        stdio: ["pipe", "pipe", "pipe", "pipe"],
        timeout: programs.reduce((sum, program) => sum + allowanceFor(program), BASE_MILLISECONDS),
        killSignal: "SIGKILL",
        maxBuffer: 2 ** 30,
      },
    );
    const lines = String(output?.[3] ?? "")
      .split("\n")
      .slice(0, -1);
    return {
      messages: lines.map((line) => deserialize(Buffer.from(line, "base64")) as Message),
      printed: String(output?.[1] ?? "").split(END_OF_RUN),
      ending:
        signal === "SIGALRM" || (error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT"
          ? "hangs"
          : "crashes",
    };
  }
}
