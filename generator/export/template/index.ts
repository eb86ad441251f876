// Templates over the exported model.

import { join, readOwnFile } from "../../host.ts";
import type { Model } from "../../model/model.ts";
import type { ExportRequest } from "../format.ts";
import { exportModel } from "../model/index.ts";
import { templateContext } from "./context.ts";
import { GENERAL_HELPERS } from "./general-helpers.ts";
import type { Helpers } from "./helper.ts";
import { compileTemplate, type Template } from "./render.ts";
import { specHelpers } from "./spec-helpers.ts";

export const helpersFor = (model: Model): Helpers => ({ ...GENERAL_HELPERS, ...specHelpers(model) });

/** `clspec export template`. */
export function renderUserTemplate({ selection, template, partials = [], read }: ExportRequest): string {
  if (!template) throw new TypeError("this format needs a template");
  const render = compileTemplate({ ...template, folders: partials, read }, helpersFor(selection.model));
  return render(templateContext(exportModel(selection)));
}

/** `templates/NAME.hbs`, with the helpers and the strictness that a user's has. Its context must have every key that it reads. */
export function shippedTemplate({ root, selection }: ExportRequest, name: string): Template {
  const path = join(root, "templates", `${name}.hbs`);
  return compileTemplate(
    { path, text: readOwnFile(path), folders: [], read: readOwnFile },
    helpersFor(selection.model),
  );
}
