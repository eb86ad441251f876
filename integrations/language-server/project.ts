// The project file that a path belongs to.

import { basename, dirname, join, resolve } from "node:path";
import { OptionError, splitFlags } from "../../library/index.ts";
import { PROJECT_FILE, ProjectFile, SpecFaults, type Fault } from "../../library/spec.ts";
import { foldersAround, isWithin, type Files } from "./files.ts";

/** One `flags` key. */
export interface FlagList {
  readonly words: readonly string[];
  /** Which of the `overrides` it is in. */
  readonly override?: number;
  /** The files and folders that it is for. */
  readonly paths: readonly string[];
}

export class Project {
  readonly folder: string;
  readonly specs: readonly string[];
  readonly flagLists: readonly FlagList[];
  readonly database: string | undefined;

  /** Throws SpecFaults. */
  constructor(
    readonly path: string,
    readonly file: ProjectFile,
  ) {
    const { specs = [], flags = [], overrides = [], compile_commands: database } = file.document;
    const folder = (this.folder = dirname(path));
    const wordsOf = (given: string | readonly string[], override?: number): readonly string[] => {
      try {
        return typeof given === "string" ? splitFlags(given) : given;
      } catch (error) {
        throw error instanceof OptionError ? new SpecFaults([this.faultAt({ override }, error.message)]) : error;
      }
    };
    this.specs = specs.map((one) => resolve(folder, one));
    this.database = database && resolve(folder, database);
    this.flagLists = [
      { words: wordsOf(flags), paths: [folder] },
      ...overrides.map((entry, override) => ({
        words: wordsOf(entry.flags, override),
        override,
        paths: entry.paths.map((one) => resolve(folder, one)),
      })),
    ];
  }

  flagListsFor(source: string): FlagList[] {
    return this.flagLists.filter(({ paths }) => paths.some((path) => isWithin(path, source)));
  }

  faultAt({ override }: Pick<FlagList, "override">, message: string, word?: string): Fault {
    const keys = override === undefined ? ["flags"] : ["overrides", override, "flags"];
    return { ...this.file.positionOf(keys, word), message };
  }
}

export interface ProjectState {
  readonly text: string;
  /** While the text has faults, this is what it last was without any. */
  readonly project: Project | undefined;
  readonly faults: readonly Fault[];
}

export const hasProjectName = (path: string): boolean => basename(path) === PROJECT_FILE;

export class Projects {
  private readonly states = new Map<string, ProjectState>();

  constructor(private readonly files: Files) {}

  around(path: string): ProjectState | undefined {
    const nearest = foldersAround(path)
      .map((folder) => join(folder, PROJECT_FILE))
      .find((one) => this.files.exists(one));
    return nearest === undefined ? undefined : this.at(nearest);
  }

  at(path: string): ProjectState {
    const text = this.files.read(path) ?? "";
    let state = this.states.get(path);
    if (state?.text === text) return state;
    try {
      state = { text, project: new Project(path, new ProjectFile({ path, text })), faults: [] };
    } catch (error) {
      if (!(error instanceof SpecFaults)) throw error;
      state = { text, project: state?.project, faults: error.faults };
    }
    this.states.set(path, state);
    return state;
  }
}
