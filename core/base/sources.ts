// A location is one integer. Positive ones are offsets into the source files laid end to end; negative ones name a
// token of a macro's body in one expansion of it. Zero is nowhere.

import { lastAtMost } from "../../common/sorted.ts";
import { Intervals } from "./intervals.ts";

export type Location = number;

export interface SourceFile {
  readonly name: string;
  readonly text: string;
  /** The location of its first character. */
  readonly base: number;
  /** For code embedded in a spec file: where it starts there. */
  readonly firstLine: number;
  readonly indent: number;
  /** From #line: the physical line from which a name and a line offset apply. */
  readonly renumberings: { from: number; name: string; shift: number }[];
  lineStarts: number[] | undefined;
  /** Whether it is a header that the user does not write, and wants no warnings about. */
  isSystem: boolean;
}

export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A macro as diagnostics see it. `body` holds each token followed by its location. */
export interface Expanded {
  readonly name: string;
  readonly body: readonly number[];
}

export class Sources {
  /** Each #include that found its file, with the place of the header's name. */
  readonly inclusions: { readonly file: SourceFile; readonly at: Location }[] = [];
  private readonly files: SourceFile[] = [];
  private readonly bases: number[] = [];
  private nextBase = 1;

  private readonly expansionStarts: number[] = [];
  private readonly expansionSites: Location[] = [];
  private readonly expansionMacros: Expanded[] = [];
  /** The next use of a macro is located at minus this. */
  nextExpansion = 1;
  /** From the name to the closing parenthesis of each call of a macro that stands in a file. */
  private readonly macroCalls = new Intervals();

  add(name: string, text: string, firstLine = 1, indent = 0): SourceFile {
    const base = this.nextBase;
    const file = { name, text, base, firstLine, indent, renumberings: [], lineStarts: undefined, isSystem: false };
    this.files.push(file);
    this.bases.push(file.base);
    this.nextBase += text.length + 1;
    return file;
  }

  /** Records a use of a macro. The location of its body's token `i` is the result minus `i`. */
  expand(macro: Expanded, site: Location): Location {
    const start = this.nextExpansion;
    this.expansionStarts.push(start);
    this.expansionSites.push(site);
    this.expansionMacros.push(macro);
    this.nextExpansion += (macro.body.length >> 1) + 1;
    return -start;
  }

  fileNamed(name: string): SourceFile | undefined {
    return this.files.find((file) => file.name === name);
  }

  /** The macro whose name stands there, if it was expanded. */
  expandedAt(site: Location): Expanded | undefined {
    return this.expansionMacros[this.expansionSites.indexOf(site)];
  }

  /** Records where a macro's arguments end. Their tokens keep their own locations. */
  noteMacroCall(site: Location, end: Location): void {
    if (end > 0) this.macroCalls.add(site > 0 ? site : this.siteOf(site), end);
  }

  /** Whether the token came from a macro's body, or went through a macro as an argument. */
  isInMacro(location: Location): boolean {
    return location < 0 || this.macroCalls.has(location);
  }

  fileOf(location: Location): SourceFile {
    return this.files[lastAtMost(this.bases, this.siteOf(location))];
  }

  /** Where the user's text has the token, or the use of the macro that it came from. */
  siteOf(location: Location): Location {
    while (location < 0) location = this.expansionSites[lastAtMost(this.expansionStarts, -location)];
    return location;
  }

  /** Where the user's text has the token, then each macro that it came through, outermost first. */
  trace(location: Location): { site: Location; macros: { name: string; at: Location }[] } {
    const macros = [];
    while (location < 0) {
      const index = lastAtMost(this.expansionStarts, -location);
      const { name, body } = this.expansionMacros[index];
      macros.push({ name, at: body[2 * (-location - this.expansionStarts[index]) + 1] ?? 0 });
      location = this.expansionSites[index];
    }
    return { site: location, macros: macros.reverse() };
  }

  /** The file that has the token, or the use of the macro that it came from, whatever #line calls that file. */
  fileAt(location: Location): SourceFile {
    while (location < 0) location = this.expansionSites[lastAtMost(this.expansionStarts, -location)];
    return this.files[lastAtMost(this.bases, location)];
  }

  /** The file whose text has the token, which for a macro's is that of the definition. A predefined macro has none. */
  spellingFile(location: Location): SourceFile | undefined {
    const spelling = this.trace(location).macros.at(-1)?.at ?? location;
    return spelling === 0 ? undefined : this.locate(spelling).file;
  }

  /** A physical position is where an editor shows the text, whatever #line says. */
  position(location: Location, isPhysical = false): Position {
    const { file, index, offset } = this.locate(location);
    const renumbering = isPhysical ? undefined : file.renumberings.findLast(({ from }) => from <= index);
    const { name = file.name, shift = 0 } = renumbering ?? {};
    return { file: name, line: index + file.firstLine + shift, column: offset + file.indent + 1 };
  }

  /** The line that holds a location, as its file has it. */
  lineAt(location: Location): string {
    const { file, index } = this.locate(location);
    const starts = file.lineStarts ?? [];
    return " ".repeat(file.indent) + file.text.slice(starts[index], starts[index + 1]).trimEnd();
  }

  /** Makes the line after `location` number `line`. */
  renumber(location: Location, line: number, name = this.position(location).file): void {
    const { file, index } = this.locate(location);
    file.renumberings.push({ from: index + 1, name, shift: line - (index + 1 + file.firstLine) });
  }

  locate(location: Location): { file: SourceFile; index: number; offset: number } {
    const site = this.siteOf(location);
    const file = this.fileOf(site);
    const starts = (file.lineStarts ??= lineStartsOf(file.text));
    const index = lastAtMost(starts, site - file.base);
    return { file, index, offset: site - file.base - starts[index] };
  }
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
