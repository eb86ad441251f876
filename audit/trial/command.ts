// Another compiler, known only by its command line, its exit status, the places that its errors name, and its output.

import { formatVersion } from "../../common/gate.ts";
import { didYouMean } from "../../common/nearest.ts";
import { INPUT, INPUT_NAME, OUTPUT, OUTPUT_NAME, type JobResult, type Limits } from "../../harness/pool/pool.ts";
import { validate, type Toolchain } from "../../harness/toolchain.ts";
import { Unusable } from "../unusable.ts";
import { importedFunctionsOf, moduleIn } from "./module.ts";

const VERSION = "{version}";
const OPTIONS = "{options}";
const PLACEHOLDERS = [INPUT, OUTPUT, VERSION, OPTIONS];

const MAX_DETAIL_LENGTH = 240;
const WAVE_PER_JOB = 8;

/** All that a test asks of the command line. OpenCL itself defines these options, so any compiler has them. */
export interface Setting {
  readonly version: number;
  /** Options of clBuildProgram, without the dash. */
  readonly buildOptions?: readonly string[];
}

export interface Unit extends Setting {
  readonly source: string;
}

export interface Fault {
  readonly kind: "refused" | "crash" | "time limit" | "invalid module" | "unresolved import";
  readonly detail: string;
  /** For a refusal, the first error on each line. */
  readonly errors?: ReadonlyMap<number, string>;
}

export type Attempt = Uint32Array | Fault;

export class OtherCompiler {
  private readonly template: readonly string[];

  constructor(
    command: string,
    private readonly toolchain: Toolchain,
    private readonly limits: Limits,
  ) {
    this.template = parseCommand(command);
  }

  /** How many units keep the jobs busy, and still let progress show. */
  get wave(): number {
    return this.limits.jobs * WAVE_PER_JOB;
  }

  compile(units: readonly Unit[]): Attempt[] {
    const jobs = units.map((unit) => ({ words: this.words(unit), input: unit.source }));
    return this.toolchain.pool.run(jobs, this.limits).map((result) => this.judge(result));
  }

  /** As `compile`, but a module must also be valid and complete. */
  build(units: readonly Unit[]): Attempt[] {
    const validator = this.toolchain.spirvTool("spirv-val");
    return this.compile(units).map((attempt) => {
      if (!(attempt instanceof Uint32Array)) return attempt;
      const imports = importedFunctionsOf(attempt);
      if (imports.length > 0) return { kind: "unresolved import", detail: `the module imports ${imports[0]}` };
      const fault = validator && validate(validator, attempt);
      return fault ? { kind: "invalid module", detail: gist(fault) } : attempt;
    });
  }

  /** The source, under a comment that says how to compile it. */
  reproducer(unit: Unit): string {
    const words = this.words(unit).map((word) => word.replaceAll(INPUT, INPUT_NAME).replaceAll(OUTPUT, OUTPUT_NAME));
    const line = words.map((word) => (/^[\w=+,./:@-]+$/.test(word) ? word : JSON.stringify(word))).join(" ");
    return `// ${line}\n${unit.source.replace(/^#line .*\n/gm, "")}`;
  }

  private words({ version, buildOptions = [] }: Setting): string[] {
    const options = [`-cl-std=CL${VERSION}`, ...buildOptions.map((name) => `-${name}`)];
    return this.template
      .flatMap((word) => (word === OPTIONS ? options : word.replaceAll(OPTIONS, options.join(" "))))
      .map((word) => word.replaceAll(VERSION, formatVersion(version)));
  }

  private judge({ ending, messages, output }: JobResult): Attempt {
    if ("unstarted" in ending) {
      const reason = { ENOENT: "no such program", EACCES: "permission denied" }[ending.unstarted] ?? ending.unstarted;
      throw new Unusable(`cannot run '${this.template[0]}': ${reason}`);
    }
    if ("late" in ending) return { kind: "time limit", detail: `it takes more than ${this.limits.seconds} s` };
    if ("signal" in ending) return { kind: "crash", detail: gist(messages) || `it dies of ${ending.signal}` };
    if (ending.status === 0)
      return moduleIn(output) ?? { kind: "invalid module", detail: "it writes no SPIR-V binary" };

    const errors = errorsByLine(messages);
    const [first] = errors.values();
    return first === undefined
      ? { kind: "crash", detail: gist(messages) || `it exits with status ${ending.status}` }
      : { kind: "refused", detail: first, errors };
  }
}

/** Splits at spaces outside quotes, and adds what the command has no placeholder for. */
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
  const unless = (placeholders: string[], ...added: string[]): string[] =>
    placeholders.some((placeholder) => command.includes(placeholder)) ? [] : added;
  return [
    ...words,
    ...unless([OPTIONS, VERSION], OPTIONS),
    ...unless([INPUT], INPUT),
    ...unless([OUTPUT], "-o", OUTPUT),
  ];
}

/** From lines such as `test.cl:3:7: error: text` and `test.cl(3): error: text`. */
function errorsByLine(messages: string): Map<number, string> {
  const errors = new Map<number, string>();
  const located = new RegExp(`(?:${INPUT_NAME}|<stdin>)[:(](\\d+)[\\d:,) ]*(?:fatal )?error:? *(.*)`, "gi");
  for (const [, line, text] of messages.matchAll(located))
    if (!errors.has(Number(line))) errors.set(Number(line), gist(text));
  return errors;
}

/** The line that best says what went wrong. */
function gist(messages: string): string {
  const lines = messages.split("\n").map((line) => line.trim());
  const line = lines.find((text) => /error|assert/i.test(text)) ?? lines.find(Boolean) ?? "";
  return line.length > MAX_DETAIL_LENGTH ? `${line.slice(0, MAX_DETAIL_LENGTH)}…` : line;
}
