import { Exit } from "./io.ts";

export const exportCommand = (): Exit => Exit.Usage;
