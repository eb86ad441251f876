// One CodeMirror, for a file that is edited or one that is only read.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { nextDiagnostic, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import {
  Compartment,
  EditorSelection,
  EditorState,
  StateEffect,
  StateField,
  type Extension,
  type Line,
} from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import type { Place, Problem } from "../protocol.ts";
import { colours, syntaxOf } from "./syntax.ts";
import { theme } from "./theme.ts";

export interface EditorSettings {
  /** Without it, the text can only be read. */
  readonly edited?: () => void;
  /** The user has put the cursor on that line. */
  readonly moved: (line: number) => void;
}

type LineClasses = readonly (readonly [line: number, classes: string])[];

/** Gives lines their classes, which then follow the text as it is edited. */
class LineMarks {
  readonly set = StateEffect.define<LineClasses>();
  readonly field = StateField.define({
    create: () => Decoration.none,
    update: (marks, { effects, changes, newDoc }) => {
      const given = effects.find((effect) => effect.is(this.set))?.value as LineClasses | undefined;
      if (!given) return marks.map(changes);
      const present = given.filter(([line]) => line >= 1 && line <= newDoc.lines);
      return Decoration.set(
        present.map(([line, classes]) => Decoration.line({ class: classes }).range(newDoc.line(line).from)),
        true,
      );
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

const bands = new LineMarks();
const links = new LineMarks();
const gutter = new Compartment();

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(host: HTMLElement, { edited, moved }: EditorSettings) {
    const label = host.closest("section")?.ariaLabel ?? "";
    // In a shadow root CodeMirror makes no style element, so the policy need allow none.
    const root = host.attachShadow({ mode: "open" });
    const reading = [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: "none" })];
    this.extensions = [
      edited ? [history(), indentOnInput(), bracketMatching(), highlightActiveLineGutter()] : reading,
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, { key: "F8", run: nextDiagnostic }]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
        if (docChanged) edited?.();
        else if (selectionSet) moved(state.doc.lineAt(state.selection.main.head).number);
      }),
      gutter.of(lineNumbers()),
      bands.field,
      links.field,
      colours,
      theme,
    ];
    this.view = new EditorView({ root, parent: root, extensions: this.extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh, so that no undo reaches into the text before. */
  open(fileName: string, text: string, wraps = false): void {
    const extensions = [this.extensions, syntaxOf(fileName), wraps ? EditorView.lineWrapping : []];
    this.view.setState(EditorState.create({ doc: text, extensions }));
    this.scrollTo(1);
  }

  /** Puts that line near the top. */
  scrollTo(line: number): void {
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.lineAt(line).from, { y: "start", yMargin: 40 }) });
  }

  /** Changes only what differs, so that the reader's place stays. */
  update(text: string): void {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let from = 0;
    let tail = 0;
    while (from < shorter && old[from] === text[from]) from++;
    while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const { scrollTop } = this.view.scrollDOM;
    this.view.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
    this.view.scrollDOM.scrollTop = scrollTop;
  }

  /** Puts these in place of the line numbers. */
  label(labels: readonly string[]): void {
    const widest = labels.reduce((best, one) => (one.length > best.length ? one : best), "");
    // CodeMirror sizes the gutter by asking for a line past the last.
    const formatNumber = (line: number): string => labels[line - 1] ?? widest;
    this.view.dispatch({ effects: gutter.reconfigure(lineNumbers({ formatNumber })) });
  }

  /** The colour of each line that is tied to one in another editor. */
  band(colours: ReadonlyMap<number, number>): void {
    this.view.dispatch({
      effects: bands.set.of([...colours].map(([line, colour]) => [line, `banded band-${colour}`])),
    });
  }

  link(lines: readonly number[]): void {
    this.view.dispatch({ effects: links.set.of(lines.map((line) => [line, "linked"])) });
  }

  /** Scrolls as little as shows those lines, or else the first of them. */
  reveal(first: number, last = first): void {
    const range = EditorSelection.range(this.lineAt(last).from, this.lineAt(first).from);
    this.view.dispatch({ effects: EditorView.scrollIntoView(range, { yMargin: 44 }) });
  }

  goTo(place: Place): void {
    this.view.dispatch({ selection: { anchor: this.rangeOf(place).from }, scrollIntoView: true });
    this.view.focus();
  }

  mark(problems: readonly (Problem & { readonly at: Place })[]): void {
    const diagnostics = problems.map(({ at, severity, message, notes }): Diagnostic => ({
      ...this.rangeOf(at),
      severity,
      message: [message, ...notes.map((note) => note.message)].join("\n"),
    }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  private lineAt(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  /** A spec's fault has no length, and takes the word there. */
  private rangeOf({ line: number, column, length }: Place): { from: number; to: number } {
    const line = this.lineAt(number);
    const from = Math.min(line.from + Math.max(column - 1, 0), line.to);
    const word = /^.?[\w.]*/.exec(line.text.slice(from - line.from))?.[0] ?? "";
    return { from, to: Math.min(from + (length ?? word.length), line.to) };
  }
}
