// Text output, through the Handlebars templates.

import Handlebars from "handlebars";
import { join, readOwnFile } from "../host.ts";

const handlebars = Handlebars.create();
handlebars.registerHelper("json", (value: unknown) => JSON.stringify(value));

const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** `root` is the package's folder. Only HTML is escaped by default; other formats quote through helpers. */
export function renderTemplate(root: string, name: string, data: object): string {
  const path = join(root, "templates", `${name}.hbs`);
  if (!compiled.has(path)) {
    compiled.set(path, handlebars.compile(readOwnFile(path), { noEscape: !name.endsWith(".html") }));
  }
  return compiled.get(path)?.(data) ?? "";
}
