// The child process that runs programs. They come on standard input, and messages leave on descriptor 3.

import { readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import koffi from "koffi";
import { OpenCL } from "./opencl.ts";
import { END_OF_RUN, type Input, type Message, type Program, type RunResult, type Stage } from "./protocol.ts";

const isWindows = process.platform === "win32";
const libc = koffi.load(isWindows ? "ucrtbase.dll" : "libc.so.6");
const flush = libc.func("fflush", "int", ["void *"]);
/** No timer fires while a call into the runtime hangs, but a signal ends the process. */
const alarm = isWindows ? undefined : libc.func("alarm", "uint32_t", ["uint32_t"]);

const send = (message: Message): void => writeFileSync(3, `${serialize(message).toString("base64")}\n`);

function finish(result: RunResult): void {
  flush(null);
  writeFileSync(1, END_OF_RUN);
  send({ result });
}

function runProgram(openCL: OpenCL, { module, options, seconds = 0, runs }: Program): void {
  let stage: Stage = "build";
  const start = (next: Stage): void => {
    send({ starting: (stage = next) });
    alarm?.(Math.ceil(seconds));
  };
  const failure = (error: unknown): RunResult => ({ failure: (error as Error).message, stage });
  try {
    start("build");
    const program = openCL.build(module, options);
    for (const { resources, launches, isTimed } of runs) {
      try {
        start("resources");
        const handles = resources.map((resource) => openCL.allocate(resource));
        start("launch");
        if (isTimed) {
          const seconds = launches.reduce((sum, launch) => sum + openCL.time(program, launch, handles), 0);
          for (const handle of handles) openCL.release(handle);
          finish({ seconds, buffers: [], printed: "" });
          continue;
        }
        const began = performance.now();
        for (const launch of launches) openCL.launch(program, launch, handles);
        finish({
          seconds: (performance.now() - began) / 1000,
          buffers: resources.map((one, i) =>
            "buffer" in one ? openCL.read(handles[i], one.buffer.length) : new Uint8Array(),
          ),
          printed: "",
        });
      } catch (error) {
        finish(failure(error));
      }
    }
  } catch (error) {
    for (let i = 0; i < runs.length; i++) finish(failure(error));
  }
}

function connect(): OpenCL | undefined {
  const [input, index, library = isWindows ? "OpenCL.dll" : "libOpenCL.so.1"] = process.argv.slice(2);
  try {
    return new OpenCL(library, input as Input, Number(index));
  } catch (error) {
    send({ device: `there is no OpenCL runtime (${(error as Error).message})` });
    return undefined;
  }
}

const programs = deserialize(readFileSync(0)) as Program[];
const openCL = connect();
if (openCL) {
  send({ device: openCL.info });
  for (const program of programs) if (program.runs.length > 0) runProgram(openCL, program);
}
// Runtimes can hang or crash while they unload.
process.kill(process.pid, "SIGKILL");
