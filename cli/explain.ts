import { Exit } from "./io.ts";

export const explainCommand = (): Exit => Exit.Usage;
