// Text output, through the Handlebars templates.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";

const handlebars = Handlebars.create();
handlebars.registerHelper("json", (value: unknown) => JSON.stringify(value));

const compiled = new Map<string, Handlebars.TemplateDelegate>();

/** `root` is the package's folder. Only HTML is escaped by default; other formats quote through helpers. */
export function renderTemplate(root: string, name: string, data: object): string {
  const path = join(root, "templates", `${name}.hbs`);
  if (!compiled.has(path)) {
    compiled.set(path, handlebars.compile(readFileSync(path, "utf8"), { noEscape: !name.endsWith(".html") }));
  }
  return compiled.get(path)?.(data) ?? "";
}
