// CodeMirror in the page's colours. Its own marks are images in data: URLs, which the policy refuses.

import { EditorView } from "@codemirror/view";

const tint = (percent: number): string => `color-mix(in srgb, var(--band) ${percent}%, transparent)`;

const underline = (colour: string): Record<string, string> => ({
  backgroundImage: "none",
  textDecoration: `underline wavy ${colour} 1px`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

export const BANDS = 5;

export const theme = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "var(--mono)",
    fontVariantLigatures: "none",
    lineHeight: "1.55",
    scrollbarWidth: "thin",
  },
  ".cm-content": { padding: "10px 0", caretColor: "var(--accent)" },
  ".cm-line": { padding: "0 14px 0 10px" },
  ".cm-lineWrapping .cm-line": { paddingLeft: "calc(10px + 8ch)", textIndent: "-8ch" },
  ".cm-content ::selection": { background: "var(--selection)" },
  ".cm-gutters": { background: "var(--panel)", color: "var(--faint)", border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "var(--gutter)", padding: "0 8px" },
  "&.cm-focused .cm-activeLineGutter": { color: "var(--text)" },
  ".cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--selection)" },

  ...Object.fromEntries(Array.from({ length: BANDS }, (_, i) => [`.band-${i}`, { "--band": `var(--band-${i})` }])),
  ".banded": { boxShadow: `inset 2px 0 ${tint(70)}`, background: `light-dark(${tint(5)}, ${tint(7)})` },
  ".banded.linked": { boxShadow: "inset 3px 0 var(--band)", background: `light-dark(${tint(17)}, ${tint(20)})` },

  ".cm-lintRange-error": underline("var(--error)"),
  ".cm-lintRange-warning": underline("var(--warning)"),
  ".cm-lintPoint-error:after": { borderBottomColor: "var(--error)" },
  ".cm-tooltip": {
    maxWidth: "min(560px, 92vw)",
    overflow: "hidden",
    background: "var(--panel)",
    border: "1px solid var(--edge)",
    borderRadius: "6px",
    boxShadow: "var(--shadow)",
  },
  ".cm-diagnostic": { padding: "6px 10px", fontFamily: "var(--sans)" },
  ".cm-diagnostic-error": { borderLeft: "3px solid var(--error)" },
  ".cm-diagnostic-warning": { borderLeft: "3px solid var(--warning)" },

  ".cm-panels": { background: "var(--bar)", color: "var(--text)" },
  ".cm-panels-bottom": { borderTop: "1px solid var(--edge)" },
  ".cm-panel.cm-search [name=close]": { color: "var(--muted)" },
  ".cm-textfield, .cm-button": {
    background: "var(--panel)",
    color: "inherit",
    border: "1px solid var(--edge)",
    borderRadius: "5px",
    fontSize: "12px",
  },
  ".cm-searchMatch": { background: "var(--selection)" },
  ".cm-searchMatch-selected": { background: "var(--selection)", outline: "1px solid var(--accent)" },
});
