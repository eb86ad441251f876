import { Exit } from "./io.ts";

export const auditCommand = (): Exit => Exit.Usage;
