// Answers the layer for as long as an application runs, and counts what it has done.

import type { Socket } from "node:net";
import { renderDiagnostic, runPipeline } from "../../core/index.ts";
import { plural, usage } from "../command-line.ts";
import { printError, wantsColour } from "../io.ts";
import { loadSpec } from "../layers.ts";
import { lineOf, readLines } from "../resident/protocol.ts";
import { defaultThreadCount, Threads } from "../resident/threads.ts";
import { Builds } from "./builds.ts";
import { LiveDevices } from "./devices.ts";
import type { Message } from "./messages.ts";
import { Requirements } from "./requirements.ts";
import type { Settings } from "./settings.ts";

export class Session {
  private readonly threads = new Threads(defaultThreadCount());
  private readonly devices: LiveDevices;
  private readonly builds: Builds;
  private readonly requirements: Requirements | undefined;
  private readonly sockets = new Set<Socket>();
  private readonly counts = { loaded: 0, asked: 0, compiled: 0, refused: 0, binary: 0 };
  private readonly said = new Set<string>();

  /** Throws if a spec file or a flag is at fault, so that the application is not started. */
  constructor(settings: Settings, scratch: string) {
    const spec = loadSpec(settings.specs, []);
    const { result } = runPipeline(spec, "", { ...settings.options, forcedIncludes: [], stopAfter: "preprocess" });
    printError(result.diagnostics.map((one) => renderDiagnostic(one, wantsColour())).join(""));
    if (!result.ok) throw usage("no program would compile with these flags");
    this.devices = new LiveDevices(settings, spec);
    this.requirements = settings.reportsRequirements ? new Requirements(spec) : undefined;
    this.builds = new Builds(settings, spec, this.threads, scratch, this.requirements);
  }

  accept(socket: Socket): void {
    this.sockets.add(socket.on("error", () => undefined).on("close", () => this.sockets.delete(socket)));
    readLines(socket, (line) => {
      void this.answer(line)
        .catch(({ message }: Error) => ({ fault: "source", log: this.say(`clspec: error: ${message}\n`) }))
        .then((reply) => socket.write(lineOf(reply)));
    });
  }

  async close(): Promise<void> {
    for (const socket of this.sockets) socket.destroy();
    await this.threads.close();
  }

  /** Some applications fall back on the processor without a word when a build fails, so this is always shown. */
  summary(): string {
    const { loaded, asked, compiled, refused, binary } = this.counts;
    if (loaded === 0) {
      return (
        "clspec: warning: the layer was never loaded, so clspec compiled nothing; " +
        "either the command uses no OpenCL, or its loader does not read OPENCL_LAYERS\n"
      );
    }
    const parts = [
      `${plural(compiled, "program")} compiled`,
      asked > compiled && `${asked - compiled} failed`,
      refused > 0 && `${refused} refused by the driver`,
      binary > 0 && `${binary} loaded from binaries`,
    ];
    return `${this.requirements?.text() ?? ""}clspec: ${parts.filter(Boolean).join(", ")}\n`;
  }

  private async answer(line: string): Promise<object> {
    const message = JSON.parse(line) as Message;
    if ("event" in message) {
      this.counts[message.event]++;
      return message.event === "loaded" ? this.devices.queries() : {};
    }
    if (!("source" in message)) return this.devices.described(message.device).reply;
    this.counts.asked++;
    const reply = await this.builds.build(message, this.devices.described(message.device));
    if ("module" in reply) this.counts.compiled++;
    else if (reply.fault === "device") this.say(reply.log);
    return reply;
  }

  /** Once, for what is no fault of the application's, which may never show its build logs. */
  private say(text: string): string {
    if (!this.said.has(text)) printError(text);
    this.said.add(text);
    return text;
  }
}
