// How a source is compiled: its entry in compile_commands.json, with the project's flags on top.

import { dirname, resolve } from "node:path";
import { readCommand, type Options } from "../../library/index.ts";
import { packagePath, type Fault } from "../../library/spec.ts";
import { CompileCommands, databaseFor, UnreadableDatabase, type CompileCommand } from "./compile-commands.ts";
import type { Files } from "./files.ts";
import { Projects, type FlagList, type Project } from "./project.ts";
import { Specs, type SpecSet } from "./specs.ts";

export interface Settings {
  /** Where relative paths start. */
  readonly folder: string;
  readonly options: Pick<Options, "flags" | "devices" | "spec">;
  readonly specs: SpecSet;
  /** What is wrong in the files that these come from. */
  readonly faults: readonly Fault[];
}

/** A command line, with the flags that name files taken out, since the library reads none. */
interface Words {
  readonly folder: string;
  readonly specs: string[];
  readonly devices: string[];
  readonly rest: string[];
}

function sorted({ folder, words }: CompileCommand): Words {
  const result: Words = { folder, specs: [], devices: [], rest: [] };
  for (let index = 0; index < words.length; index++) {
    const [, flag, joined] = /^--(spec|device)(?:=(.*))?$/.exec(words[index]) ?? [];
    const value = flag && (joined ?? words[++index] ?? "");
    if (!flag) result.rest.push(words[index]);
    else if (flag === "spec") result.specs.push(resolve(folder, value));
    else
      result.devices.push(/[/\\]|\.json$/i.test(value) ? resolve(folder, value) : packagePath(`devices/${value}.json`));
  }
  return result;
}

export class Configurations {
  readonly projects: Projects;
  readonly specs: Specs;
  private readonly commands = new CompileCommands();
  private readonly mentioned = new Set<string>();

  constructor(
    private readonly files: Files,
    private readonly log: (message: string) => void,
  ) {
    this.projects = new Projects(files);
    this.specs = new Specs(files);
  }

  settingsFor(source: string): Settings {
    const { project, faults: syntax = [] } = this.projects.around(source) ?? {};
    const faults = [...syntax];
    const command = this.commandFor(source, project, faults);
    const foreign = command && sorted(command);
    const lists = project?.flagListsFor(source) ?? [];
    const own = sorted({ folder: project?.folder ?? "", words: lists.flatMap(({ words }) => words) });

    const specs = this.specs.of([...new Set([...(project?.specs ?? []), ...own.specs, ...(foreign?.specs ?? [])])]);
    const { spec } = specs.sound;
    if (!specs.report.spec) faults.push(...specs.report.faults);
    if (project && syntax.length === 0) faults.push(...this.faultsOf(project, lists));

    const read = ({ folder, rest }: Words, isForeign: boolean): ReturnType<typeof readCommand> =>
      readCommand(rest, { spec, isForeign, locate: (path) => resolve(folder, path) });
    const { flags = [], ignored = [] } = foreign ? read(foreign, true) : {};
    if (ignored.length > 0)
      this.mention(`${source}: these flags of its compile command are ignored: ${ignored.join(" ")}`);
    const devices = [...own.devices, ...(foreign?.devices ?? [])].flatMap((path) => this.files.read(path) ?? []);
    const folder = command?.folder ?? project?.folder ?? dirname(source);
    return { folder, options: { flags: [...flags, ...read(own, false).flags], devices, spec }, specs, faults };
  }

  /** Files that are not there, and flags that cannot be used. */
  faultsOf(project: Project, lists: readonly FlagList[] = project.flagLists): Fault[] {
    const { folder, file, flagLists, specs } = project;
    const missingSpecs = specs.flatMap((path, index) =>
      this.files.exists(path)
        ? []
        : {
            ...file.positionOf(["specs", index]),
            message: `there is no file or folder '${file.document.specs?.[index]}'`,
          },
    );
    const ofList = (list: FlagList): Fault[] => {
      const own = sorted({ folder, words: list.words });
      const common = sorted({ folder, words: list === flagLists[0] ? [] : flagLists[0].words });
      const { spec } = this.specs.of([...new Set([...specs, ...common.specs, ...own.specs])]).sound;
      const { ignored } = readCommand([...common.rest, ...own.rest], { spec });
      const refused = ignored.filter((flag) => own.rest.includes(flag.split(" ")[0]));
      const missing = [...own.specs, ...own.devices].filter((path) => !this.files.exists(path));
      return [
        ...refused.map((flag) => project.faultAt(list, `clspec cannot compile with '${flag}'`, flag.split(" ")[0])),
        ...missing.map((path) => project.faultAt(list, `there is no file '${path}'`)),
      ];
    };
    return [...missingSpecs, ...lists.flatMap(ofList)];
  }

  private commandFor(source: string, project: Project | undefined, faults: Fault[]): CompileCommand | undefined {
    const database = databaseFor(source, project?.database);
    try {
      return database === undefined ? undefined : this.commands.find(database, source);
    } catch (error) {
      if (!(error instanceof UnreadableDatabase)) throw error;
      faults.push({ file: database as string, line: 1, column: 1, message: error.message });
      return undefined;
    }
  }

  private mention(message: string): void {
    if (!this.mentioned.has(message)) this.log(message);
    this.mentioned.add(message);
  }
}
