/** An option's value that means nothing to this spec, as opposed to a fault in the source. */
export class OptionError extends Error {
  override readonly name = "OptionError";
}

/** By name, since the error may come from another copy of the compiler. */
export const isOptionError = (error: unknown): error is OptionError =>
  error instanceof Error && error.name === "OptionError";
