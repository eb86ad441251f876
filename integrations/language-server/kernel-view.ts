// A document of OpenCL C or C++.

import * as Lsp from "vscode-languageserver";
import type { Analysis, Meaning, Position } from "../../library/index.ts";
import type { Explanation } from "../../library/spec.ts";
import type { Files } from "./files.ts";
import { setUpDiagnostics, shownIn } from "./kernel-diagnostics.ts";
import { ofExplanation, ofMeanings, sections } from "./markdown.ts";
import type { Program, Programs } from "./programs.ts";
import { locationOf, rangeOf, type Place } from "./protocol.ts";
import type { Completions, Fix, View } from "./view.ts";

const KINDS: Readonly<Record<Meaning["kind"], Lsp.CompletionItemKind>> = {
  variable: Lsp.CompletionItemKind.Variable,
  member: Lsp.CompletionItemKind.Field,
  function: Lsp.CompletionItemKind.Function,
  constant: Lsp.CompletionItemKind.EnumMember,
  type: Lsp.CompletionItemKind.Class,
  namespace: Lsp.CompletionItemKind.Module,
  macro: Lsp.CompletionItemKind.Constant,
  attribute: Lsp.CompletionItemKind.Property,
  keyword: Lsp.CompletionItemKind.Keyword,
};

const MAX_DETAIL = 200;

export class KernelView implements View {
  program: Program | undefined;
  private isChecked = false;

  constructor(
    private readonly path: string,
    private readonly files: Files,
    private readonly programs: Programs,
  ) {}

  quickDiagnostics(): Lsp.Diagnostic[] | undefined {
    if (!this.isChecked) return this.diagnostics();
    this.program?.catchUp();
    return this.program && this.shown(this.program);
  }

  diagnostics(): Lsp.Diagnostic[] {
    this.program = this.programs.find(this.path, this.program);
    this.isChecked = true;
    return this.program ? this.shown(this.program) : [];
  }

  hover(place: Place): ReturnType<View["hover"]> {
    const word = this.ask(place, (analysis, position) => analysis.wordAt(position));
    if (!word) return undefined;
    const markdown = sections([ofMeanings(word.meanings), ...this.explain(word.meanings).map(ofExplanation)]);
    return markdown ? { markdown, range: rangeOf(word) } : undefined;
  }

  definitions(place: Place): Lsp.Location[] {
    const targets = this.ask(place, (analysis, position): (Position & Place)[] => {
      const inclusion = analysis.inclusions.find(({ file, line }) => file === position.file && line === position.line);
      if (inclusion) return [{ file: inclusion.header, line: 1, column: 1 }];
      const { meanings = [], length } = analysis.wordAt(position) ?? {};
      const own = meanings.flatMap(({ position: at }) => (at ? { ...at, length } : []));
      return [...own, ...this.explain(meanings).flatMap(({ position: at }) => at ?? [])];
    });
    return (targets ?? []).flatMap(
      (target) => locationOf(this.files, this.program?.settings.folder ?? "", target) ?? [],
    );
  }

  completions(place: Place): Completions | undefined {
    const found = this.ask(place, (analysis, position) => analysis.completionsAt(position));
    const itemOf = ({ name, kind, declaration, specName }: Meaning): Lsp.CompletionItem => {
      // Variables first, and reserved names last.
      const rank = name.startsWith("_") ? 3 : kind === "variable" || kind === "member" ? 0 : declaration ? 1 : 2;
      const detail = declaration?.slice(0, MAX_DETAIL);
      return { label: name, kind: KINDS[kind], detail, sortText: rank + name, data: specName };
    };
    return found && { range: rangeOf(found), items: found.candidates.map(itemOf) };
  }

  documentation(specName: string): string {
    return sections(this.explain([{ specName }]).map(ofExplanation));
  }

  signatures(place: Place): Lsp.SignatureHelp | undefined {
    const call = this.ask(place, (analysis, position) => analysis.callAt(position));
    if (!call) return undefined;
    const { meanings } = call.callee;
    const own = meanings.flatMap(({ name, declaration = "", parameters, comment }) =>
      parameters ? signatureOf(declaration, name, parameters, comment) : [],
    );
    const builtins = this.explain(meanings, true).flatMap(({ name, summary, builtin }) =>
      (builtin?.families ?? []).flatMap(({ signatures, variables }) =>
        signatures.map((label) => signatureOf(label, name, parametersIn(label), [summary, ...variables].join("\n"))),
      ),
    );
    const signatures = [...own, ...builtins];
    const takes = ({ label, parameters = [] }: Lsp.SignatureInformation): boolean =>
      call.argument < parameters.length || label.includes("...");
    const activeSignature = Math.max(0, signatures.findIndex(takes));
    return signatures.length > 0 ? { signatures, activeSignature, activeParameter: call.argument } : undefined;
  }

  fixes({ start, end }: Lsp.Range): Fix[] {
    const { program } = this;
    program?.catchUp();
    const analysis = program?.analysis;
    if (!program || !analysis) return [];
    const fixes = analysis.diagnostics.flatMap((one) => {
      const diagnostic = shownIn(this.files, program, this.path, one);
      const line = diagnostic?.range.start.line ?? -1;
      if (!diagnostic || line < start.line || line > end.line) return [];
      return { one, diagnostic };
    });
    return [...new Map(fixes.map((fix) => [fix.one.message, fix])).values()].flatMap(({ one, diagnostic }) =>
      analysis.flagsThatFix(one).map((flags) => ({ diagnostic, flags, source: program.root })),
    );
  }

  private shown(program: Program): Lsp.Diagnostic[] {
    const own = program.analysis?.diagnostics.flatMap((one) => shownIn(this.files, program, this.path, one) ?? []);
    return [...setUpDiagnostics(this.files, program), ...(own ?? [])];
  }

  private ask<Answer>(place: Place, question: (analysis: Analysis, position: Position) => Answer): Answer | undefined {
    if (!this.isChecked) this.diagnostics();
    this.program?.catchUp();
    const [analysis, file] = [this.program?.analysis, this.program?.nameOf(this.path)];
    return analysis && file !== undefined ? question(analysis, { ...place, file }) : undefined;
  }

  private explain(meanings: readonly Partial<Meaning>[], onlyOpen = false): Explanation[] {
    const { analysis, settings } = this.program ?? {};
    const allows: Analysis["allows"] | undefined = onlyOpen && analysis ? (gate) => analysis.allows(gate) : undefined;
    return meanings.flatMap(({ specName, kind }) =>
      ((specName && settings?.specs.index.explain(specName, allows)) || []).filter(
        // One word may be an attribute and a builtin too.
        (one) => kind === undefined || kind === "macro" || (kind === "attribute") === one.kind.startsWith("attribute"),
      ),
    );
  }
}

/** Two parameters may read alike, so each is given by its offsets. */
function signatureOf(
  label: string,
  name: string,
  texts: readonly string[],
  documentation?: string,
): Lsp.SignatureInformation {
  let end = label.indexOf(`${name}(`) + name.length;
  const parameters = texts.map((text): Lsp.ParameterInformation => {
    const start = label.indexOf(text, end);
    end = start + text.length;
    return { label: [start, end] };
  });
  return { label, parameters, documentation };
}

/** Those in the last parentheses of a signature. */
function parametersIn(signature: string): string[] {
  const parameters: string[] = [];
  for (let at = signature.length - 2, end = at + 1, depth = 0; at >= 0 && depth >= 0; at--) {
    depth += Number(")>".includes(signature[at])) - Number("(<".includes(signature[at]));
    if (depth > 0 || (depth === 0 && signature[at] !== ",")) continue;
    parameters.unshift(signature.slice(at + 1, end).trim());
    end = at;
  }
  return parameters.filter((text) => text !== "void");
}
