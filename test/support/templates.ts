// Rendering a template that is given as text.

import { renderUserTemplate } from "../../generator/export/template/index.ts";
import { Selection } from "../../generator/reference/selection.ts";
import { root } from "./model.ts";

/** `files` are its partials, by path. */
export const render = (model, names, text, files = {}) =>
  renderUserTemplate({
    root,
    selection: new Selection(model, names),
    template: { path: "t.hbs", text },
    read: (path) => new Map(Object.entries(files)).get(path),
  });
