// A YAML document: a spec file, the project file, or something that is none of our business.

import * as Lsp from "vscode-languageserver";
import type { AtWord, Explanation, SpecReport, Suggestion, YamlFormat } from "../../library/spec.ts";
import { isWithin, type Files } from "./files.ts";
import { ofExplanation, sections } from "./markdown.ts";
import { hasProjectName } from "./project.ts";
import { diagnosticOf, locationOf, rangeOf, type Place } from "./protocol.ts";
import type { Configurations } from "./settings.ts";
import { isBuiltIn, mayBeSpec, type SpecSet } from "./specs.ts";
import type { Completions, View } from "./view.ts";

const KINDS: Readonly<Record<Suggestion["kind"], Lsp.CompletionItemKind>> = {
  key: Lsp.CompletionItemKind.Property,
  value: Lsp.CompletionItemKind.Value,
  instruction: Lsp.CompletionItemKind.Function,
  enumerant: Lsp.CompletionItemKind.EnumMember,
  type: Lsp.CompletionItemKind.Class,
  gate: Lsp.CompletionItemKind.Constant,
  function: Lsp.CompletionItemKind.Function,
  constant: Lsp.CompletionItemKind.Constant,
};

export class YamlView implements View {
  constructor(
    private readonly path: string,
    private readonly files: Files,
    private readonly configurations: Configurations,
  ) {}

  quickDiagnostics(): undefined {
    return undefined;
  }

  diagnostics(): Lsp.Diagnostic[] {
    const { files, path } = this;
    const { faults, warnings } = this.report();
    return [
      ...faults.filter(({ file }) => file === path).map((fault) => diagnosticOf(files, fault)),
      ...warnings
        .filter(({ file }) => file === path)
        .map((one) => diagnosticOf(files, one, Lsp.DiagnosticSeverity.Warning)),
    ];
  }

  hover(place: Place): ReturnType<View["hover"]> {
    const word = this.explainAt(place);
    return word && { markdown: sections(word.items.map(ofExplanation)), range: rangeOf(word) };
  }

  definitions(place: Place): Lsp.Location[] {
    return (this.explainAt(place)?.items ?? []).flatMap(
      ({ position }) => (position && locationOf(this.files, "", position)) ?? [],
    );
  }

  completions(place: Place): Completions | undefined {
    const { format, text } = this;
    const word = format && this.specs(true).index.suggestionsAt(text, place, format);
    const itemOf = ({ name, kind, detail }: Suggestion): Lsp.CompletionItem => ({
      label: name,
      kind: KINDS[kind],
      detail,
      data: kind === "key" || kind === "value" ? undefined : name,
    });
    return word && { range: rangeOf(word), items: word.items.map(itemOf) };
  }

  documentation(name: string): string {
    return sections(this.specs(true).index.explain(name).map(ofExplanation));
  }

  private get text(): string {
    return this.files.read(this.path) ?? "";
  }

  private get projectSpecs(): readonly string[] {
    return this.configurations.projects.around(this.path)?.project?.specs ?? [];
  }

  private get isListed(): boolean {
    return this.projectSpecs.some((one) => isWithin(one, this.path));
  }

  /** Outside the project's spec, a file has to look like one. */
  private get format(): YamlFormat | undefined {
    const { path, text } = this;
    if (hasProjectName(path)) return "project";
    const looksLikeSpec =
      /^\ufeff?format: *["']?1\b/m.test(text) &&
      /^(extension|builtins|spirv|types|dialect|macros|attributes|pragmas|gates):/m.test(text);
    return mayBeSpec(path, text) && (looksLikeSpec || this.isListed) ? "spec" : undefined;
  }

  /** A file that the project does not list is checked on top of those that it does. */
  private specs(stale: boolean): SpecSet {
    const isExtra = this.format === "spec" && !this.isListed && !isBuiltIn(this.path);
    return this.configurations.specs.of([...this.projectSpecs, ...(isExtra ? [this.path] : [])], stale);
  }

  private report(): SpecReport {
    const { configurations, path, format } = this;
    if (format === "spec")
      return isBuiltIn(path) ? configurations.specs.reportOnBuiltIn(path) : this.specs(false).report;
    const { project, faults = [] } = format ? configurations.projects.at(path) : {};
    return { faults: project && faults.length === 0 ? configurations.faultsOf(project) : faults, warnings: [] };
  }

  private explainAt(place: Place): AtWord<Explanation> | undefined {
    const { format, text } = this;
    return format && this.specs(true).index.explainAt(text, place, format);
  }
}
