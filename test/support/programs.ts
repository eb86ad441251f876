import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of the names that the PATH has. */
export const findProgram = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const browserPath = findProgram("chromium", "chromium-browser", "google-chrome");
