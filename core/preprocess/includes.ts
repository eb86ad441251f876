// Finding and reading included files.

import type { SourceFile, Sources } from "../base/sources.ts";
import type { Environment } from "../spec/environment.ts";
import { prepareText } from "./lexer.ts";

/** What these declare comes from the spec, so including them adds nothing. */
export const BUILT_IN_HEADERS = ["opencl-c.h", "opencl-c-base.h"];

/** The folder that messages give for the headers that the spec holds. */
export const SHIPPED = "<clspec>/";

export interface IncludeOptions {
  /** The text of an included file, or nothing if there is no such file. */
  readonly readFile?: (path: string) => string | undefined;
  readonly includePaths?: readonly string[];
  /** As -isystem gives them. They are searched after `includePaths`. */
  readonly systemIncludePaths?: readonly string[];
}

export class Includes {
  /** Every file that was read, for dependency files. */
  readonly paths: string[] = [];
  private readonly files = new Map<string, SourceFile | undefined>();

  constructor(
    private readonly sources: Sources,
    private readonly options: IncludeOptions,
    private readonly environment: Environment,
  ) {}

  /** `header` is in quotes or angle brackets. `next` resumes the search after the folder that holds `from`. */
  find(header: string, from: string, next = false): SourceFile | undefined {
    const name = header.slice(1, -1).replaceAll("\\", "/");
    if (BUILT_IN_HEADERS.includes(name)) return this.sources.add(name, "");
    const own = from.slice(0, Math.max(from.lastIndexOf("/"), from.lastIndexOf("\\")) + 1);
    // A program's own math.h is not the one that a shipped header means.
    if (from.startsWith(SHIPPED)) return this.shipped(name, header.startsWith('"') ? own : "");
    const { includePaths = [], systemIncludePaths = [] } = this.options;
    const searched = includePaths.concat(systemIncludePaths).map((folder) => `${folder}/`);
    const folders = /^(\/|\w:)/.test(name) ? [""] : header.startsWith('"') ? [own, ...searched] : searched;
    const paths = folders.map((folder) => normalize(folder + name));
    for (const path of next ? paths.slice(paths.lastIndexOf(from) + 1) : paths) {
      const file = this.open(path);
      if (!file) continue;
      const folder = folders[paths.indexOf(path)];
      file.isSystem ||=
        (this.files.get(from)?.isSystem ?? false) || searched.lastIndexOf(folder) >= includePaths.length;
      return file;
    }
    return this.shipped(name, "");
  }

  /** The dialect that ships a header which was not found: the file may be in that language. */
  dialectWith(name: string): string | undefined {
    const { dialects, headers } = this.environment.spec;
    return dialects
      .keys()
      .find((one) => dialects.get(one)?.includePaths.some((folder) => headers.get(`${folder}/${name}`) !== undefined));
  }

  /** One of the dialect's own headers, which may name its neighbours in quotes. */
  private shipped(name: string, includerFolder: string): SourceFile | undefined {
    const { dialect, spec } = this.environment;
    const folders = dialect?.includePaths.map((folder) => `${SHIPPED}${folder}/`) ?? [];
    for (const folder of includerFolder.startsWith(SHIPPED) ? [includerFolder, ...folders] : folders) {
      const path = folder + name;
      const text = this.files.has(path) ? undefined : spec.headers.get(path.slice(SHIPPED.length));
      if (text !== undefined) this.files.set(path, Object.assign(this.sources.add(path, text), { isSystem: true }));
      if (this.files.get(path)) return this.files.get(path);
    }
    return dialect?.emptyHeaders.includes(name) ? this.sources.add(name, "") : undefined;
  }

  private open(path: string): SourceFile | undefined {
    if (!this.files.has(path) && !path.startsWith(SHIPPED)) {
      const text = this.options.readFile?.(path);
      this.files.set(path, text === undefined ? undefined : this.sources.add(path, prepareText(text)));
      if (text !== undefined) this.paths.push(path);
    }
    return this.files.get(path);
  }
}

/** Leaves `..` alone, since the folder before it may be a link. */
const normalize = (path: string): string => path.replace(/(?<=^|\/)\.\/+|(?<=.\/)\/+/g, "");
