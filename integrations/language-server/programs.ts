// The translation unit that a document is part of. A header means little alone, so it is read through a kernel.

import { basename, dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { analyze, languageOf, OptionError, ProfileError, type Analysis, type Options } from "../../library/index.ts";
import { filesIn, stat, type Files } from "./files.ts";
import type { Configurations, Settings } from "./settings.ts";

export class Program {
  /** Absent if the settings cannot be used, for the reason in `refusal`. */
  analysis: Analysis | undefined;
  readonly refusal: string | undefined;
  /** Every path that was tried, with what was there. */
  private readonly reads = new Map<string, string | undefined>();
  private isExact = true;

  constructor(
    readonly root: string,
    readonly language: string,
    readonly settings: Settings,
    private readonly files: Files,
  ) {
    const includes = (name: string): string | undefined => {
      const path = this.pathOf(name);
      return this.reads.set(path, files.read(path)).get(path);
    };
    try {
      this.analysis = analyze(includes(root) ?? "", { ...settings.options, fileName: root, language, includes });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.refusal = error.message;
    }
  }

  pathOf(name: string): string {
    return resolve(this.settings.folder, name);
  }

  /** What the compiler calls a file, if it has read it. */
  nameOf(path: string): string | undefined {
    return [...(this.analysis?.texts.keys() ?? [])].find((name) => this.pathOf(name) === path);
  }

  /** Takes in what has been typed, as quickly as it can. */
  catchUp(): void {
    for (const [name, text] of this.analysis?.texts ?? []) {
      const typed = this.files.open.get(this.pathOf(name))?.getText() ?? text;
      if (typed === text) continue;
      this.analysis = this.analysis?.edited(name, typed);
      this.isExact = false;
    }
  }

  /** Whether compiling it afresh would give the same. */
  isCurrent(language: string, { folder, options, specs, faults }: Settings): boolean {
    const { settings: own } = this;
    const [given, known] = [
      [language, folder, options.flags, options.devices, faults],
      [this.language, own.folder, own.options.flags, own.options.devices, own.faults],
    ];
    const isUnchanged = ([path, text]: [string, string | undefined]): boolean => this.files.read(path) === text;
    return this.isExact && specs === own.specs && isDeepStrictEqual(given, known) && [...this.reads].every(isUnchanged);
  }
}

const isRefusal = (error: unknown): error is Error => error instanceof OptionError || error instanceof ProfileError;

const HEADER = /\.(h|hh|hpp|hxx|cuh|clh|inc|inl|def)$/i;
const TRANSLATION_UNIT = /\.(cl\w*|hip|cu|sycl|cc|cpp|cxx)$/i;

/** What editors call the languages, for a document whose name does not tell. */
const LANGUAGE_IDS: ReadonlyMap<string, string> = new Map([
  ["opencl", "cl"],
  ["hip", "hip"],
  ["sycl", "sycl"],
]);

/** The search for a kernel that includes a header looks at no more files than this, and none larger. */
const MAX_NEIGHBOURS = 2000;
const MAX_SIZE = 1 << 22;

export class Programs {
  /** By their roots. */
  private readonly known = new Map<string, Program>();
  /** For each header that has been asked about since the disk last changed. */
  private readonly includers = new Map<string, readonly string[]>();

  constructor(
    private readonly files: Files,
    private readonly configurations: Configurations,
  ) {}

  /** Nothing if the file is no part of a kernel, as most C and C++ is not. `last` is what it was part of before. */
  find(path: string, last: Program | undefined): Program | undefined {
    const open = [...this.known.values()].filter((one) => this.files.open.has(one.root) && one.nameOf(path));
    const likely = [...(last ? [last] : []), ...open].map(({ root }) => root).filter((root) => root !== path);
    const through = (roots: readonly string[]): Program | undefined => {
      const root = roots.find((one) => this.rootedAt(one)?.nameOf(path) !== undefined);
      return root === undefined ? undefined : this.known.get(root);
    };
    return through(likely) ?? through(this.includersOf(path)) ?? this.rootedAt(path);
  }

  diskChanged(): void {
    this.includers.clear();
  }

  /** Forgets all others. */
  keep(programs: Iterable<Program | undefined>): void {
    const kept = new Set(programs);
    for (const [root, program] of this.known) if (!kept.has(program)) this.known.delete(root);
  }

  private rootedAt(root: string): Program | undefined {
    const settings = this.configurations.settingsFor(root);
    const language = this.languageOf(root, settings.options);
    if (language === undefined) return undefined;
    const known = this.known.get(root);
    const program = known?.isCurrent(language, settings) ? known : new Program(root, language, settings, this.files);
    this.known.set(root, program);
    return program;
  }

  private languageOf(fileName: string, { flags, spec }: Options): string | undefined {
    const source = this.files.read(fileName) ?? "";
    return (
      languageOf(source, { flags, spec, fileName }) ?? LANGUAGE_IDS.get(this.files.open.get(fileName)?.languageId ?? "")
    );
  }

  private includersOf(path: string): readonly string[] {
    if (HEADER.test(path) && !this.includers.has(path)) this.includers.set(path, this.mentioning(path));
    return this.includers.get(path) ?? [];
  }

  /** The sources nearby whose text includes the header, or a header that does. */
  private mentioning(header: string): string[] {
    const [folder, parent] = [dirname(header), dirname(dirname(header))];
    const folders = new Set([folder, parent, ...filesIn(parent).filter((path) => stat(path)?.isDirectory())]);
    const texts = [...folders]
      .flatMap((one) => filesIn(one))
      .filter((path) => HEADER.test(path) || TRANSLATION_UNIT.test(path))
      .slice(0, MAX_NEIGHBOURS)
      .filter((path) => (stat(path)?.size ?? 0) < MAX_SIZE)
      .map((path) => ({ path, includes: includedNames(this.files.read(path) ?? "") }));
    const reached = new Set([header]);
    for (const one of reached)
      for (const { path, includes } of texts)
        if (HEADER.test(one) && includes.includes(basename(one))) reached.add(path);
    return [...reached].filter((path) => !HEADER.test(path));
  }
}

/** Without their folders. Each may be in the arguments of a macro. */
const includedNames = (text: string): string[] =>
  text.match(/#[ \t]*include.*/g)?.flatMap((line) => line.split(/[\s/\\"<>()]+/)) ?? [];
