import { Exit } from "./io.ts";

export const requiresCommand = (): Exit => Exit.Usage;
