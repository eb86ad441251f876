import type { ExportedModel } from "../../generated/schemas/model.ts";

/** One of the two specs. */
export interface Side {
  readonly name: string;
  readonly model: ExportedModel;
  /** A model of version 0.1.0 lacks the keys that came later, whatever its type says. */
  readonly isFirstRelease: boolean;
}

export class UnreadableSpec extends Error {
  constructor(name: string, reason: string) {
    super(`cannot use '${name}': ${reason}`);
  }
}
