// Another compiler, known only by its command line, its exit status, the places that its errors name, and its output.

import { formatVersion } from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import { INPUT, INPUT_NAME, OUTPUT, OUTPUT_NAME, type JobResult, type Limits } from "../../harness/pool/pool.ts";
import type { Run } from "../../harness/runtime/protocol.ts";
import type { Device } from "../../harness/runtime/runtime.ts";
import { validate, type Toolchain } from "../../harness/toolchain.ts";
import { Unusable } from "../unusable.ts";
import { optionsOf, type Candidate, type Execution, type Fault, type Predefined, type Unit } from "./candidate.ts";
import { faultFrom, gist } from "./messages.ts";
import { importedFunctionsOf, moduleIn } from "./module.ts";
import { EMPTY_KERNEL, predefinedByErrors, predefinedByKernels } from "./predefined.ts";

const VERSION = "{version}";
const OPTIONS = "{options}";
const PLACEHOLDERS = [INPUT, OUTPUT, VERSION, OPTIONS];

const WAVE_PER_JOB = 16;

const NO_MODULE: Fault = { kind: "invalid module", detail: "it writes no SPIR-V binary" };

export class CommandCompiler implements Candidate {
  readonly advertised = [];
  readonly ownsDevice = false;
  readonly wave: number;
  /** If not, all that counts is whether it accepts a program. */
  readonly writesSpirv: boolean;
  private template: readonly string[];

  /** Throws Unusable unless the command takes an empty kernel in one of the versions. */
  constructor(
    command: string,
    versions: readonly number[],
    private readonly toolchain: Toolchain,
    private readonly limits: Limits,
  ) {
    this.wave = limits.jobs * WAVE_PER_JOB;
    const bare = parseCommand(command);
    const tryWith = (template: readonly string[]): (Uint32Array | Fault)[] => {
      this.template = template;
      return this.compile(versions.map((version) => ({ version, source: EMPTY_KERNEL })));
    };
    this.template = command.includes(OUTPUT) ? bare : [...bare, "-o", OUTPUT];
    const attempts = tryWith(this.template);
    this.writesSpirv = attempts.some((attempt) => attempt instanceof Uint32Array);
    if (this.writesSpirv) return;

    // A program that only checks may have no -o.
    const accepted = (attempts.includes(NO_MODULE) ? attempts : tryWith(bare)).indexOf(NO_MODULE);
    if (accepted < 0)
      throw new Unusable(`the command cannot compile an empty kernel: ${(attempts[0] as Fault).detail}`);
    const [fault] = this.check([{ version: versions[accepted], source: "kernel void k(void) { undeclared(); }\n" }]);
    if (fault?.kind !== "refused")
      throw new Unusable("the command writes no SPIR-V binary, and does not name the line of an error either");
  }

  predefined(versions: readonly number[], macros: readonly string[]): (Predefined | Fault)[] {
    return this.writesSpirv
      ? predefinedByKernels((units) => this.compile(units), versions, macros)
      : predefinedByErrors((units) => this.check(units), versions, macros);
  }

  check(units: readonly Unit[]): (Fault | undefined)[] {
    return this.build(units).map((attempt) =>
      attempt instanceof Uint32Array || (attempt === NO_MODULE && !this.writesSpirv) ? undefined : attempt,
    );
  }

  device(): Device | string {
    return this.writesSpirv ? this.toolchain.runtime.device() : "the command writes no SPIR-V";
  }

  /** A module that gets this far is valid, so a runtime that cannot run it says nothing about the compiler. */
  execute(programs: readonly { unit: Unit; runs: readonly Run[] }[]): (Fault | Execution[])[] {
    const attempts = this.build(programs.map(({ unit }) => unit));
    const { seconds } = this.limits;
    const results = this.toolchain.runtime.run(
      attempts.map((module, i) =>
        module instanceof Uint32Array ? { module, seconds, runs: programs[i].runs } : { module: "", runs: [] },
      ),
    );
    return attempts.map((attempt, i) =>
      attempt instanceof Uint32Array
        ? results[i].map((result) => ("failure" in result ? "the runtime cannot run the module" : result))
        : attempt,
    );
  }

  reproduction(unit: Unit): { command: string; source: string } {
    const words = this.words(unit).map((word) => word.replaceAll(INPUT, INPUT_NAME).replaceAll(OUTPUT, OUTPUT_NAME));
    const command = words.map((word) => (/^[\w=+,./:@-]+$/.test(word) ? word : JSON.stringify(word))).join(" ");
    return { command, source: unit.source };
  }

  /** As `compile`, but a module must also be valid and complete. */
  private build(units: readonly Unit[]): (Uint32Array | Fault)[] {
    const validator = this.toolchain.spirvTool("spirv-val");
    return this.compile(units).map((attempt) => {
      if (!(attempt instanceof Uint32Array)) return attempt;
      const imports = importedFunctionsOf(attempt);
      if (imports.length > 0)
        return { kind: "unresolved import", detail: `the module imports ${imports[0]}`, message: imports.join("\n") };
      const message = validator && validate(validator, attempt);
      return message ? { kind: "invalid module", detail: gist(message), message } : attempt;
    });
  }

  private compile(units: readonly Unit[]): (Uint32Array | Fault)[] {
    const jobs = units.map((unit) => ({ words: this.words(unit), input: unit.source }));
    return this.toolchain.pool.run(jobs, this.limits).map((result) => this.judge(result));
  }

  private words(unit: Unit): string[] {
    const options = optionsOf(unit);
    return this.template
      .flatMap((word) => (word === OPTIONS ? options : word.replaceAll(OPTIONS, options.join(" "))))
      .map((word) => word.replaceAll(VERSION, formatVersion(unit.version)));
  }

  private judge({ ending, messages: message, output }: JobResult): Uint32Array | Fault {
    if ("unstarted" in ending) {
      const reason = { ENOENT: "no such program", EACCES: "permission denied" }[ending.unstarted] ?? ending.unstarted;
      throw new Unusable(`cannot run '${this.template[0]}': ${reason}`);
    }
    if ("late" in ending) return { kind: "time limit", detail: `it takes more than ${this.limits.seconds} s` };
    if ("signal" in ending) return { kind: "crash", detail: gist(message) || `it dies of ${ending.signal}`, message };
    if (ending.status === 0) return moduleIn(output) ?? NO_MODULE;
    return faultFrom(message, "crash", `it exits with status ${ending.status}`);
  }
}

/** Splits at spaces outside quotes, and adds the options and the input if the command has no placeholder for them. */
function parseCommand(command: string): string[] {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(command.replace(quoted, ""))) throw new Unusable("the compiler's command has an unclosed quote");
  const words = (command.match(/("[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(quoted, "$1$2"));
  if (words.length === 0 || words[0] === "") throw new Unusable("the compiler's command is empty");
  const unknown = command.match(/(?<!\$)\{\w+\}/g)?.find((word) => !PLACEHOLDERS.includes(word));
  if (unknown) {
    const advice = didYouMean(unknown, PLACEHOLDERS) || `; choose from ${PLACEHOLDERS.join(", ")}`;
    throw new Unusable(`unknown placeholder '${unknown}'${advice}`);
  }
  const unless = (...placeholders: string[]): string[] =>
    placeholders.some((placeholder) => command.includes(placeholder)) ? [] : [placeholders[0]];
  return [...words, ...unless(OPTIONS, VERSION), ...unless(INPUT)];
}
