// Tuning V8 for work that lasts a second or so.

/** Loading node:v8 takes longer than the tuning would save on less source than this. */
const LONG_WORK_CHARACTERS = 80_000;

/** That of Node 20. Later ones count differently, and have no such flag. */
const TUNED_VERSION = "11.3.";

let characters = 0;

/**
 * The compiler's time is spread over hundreds of functions, and V8 would optimise them all within a few files, at twice
 * the cost of compiling those files. A threshold three times its own keeps it to the functions that repay it.
 */
export function noteSource<Text extends string | undefined>(text: Text): Text {
  const wasShort = characters < LONG_WORK_CHARACTERS;
  characters += text?.length ?? 0;
  if (wasShort && characters >= LONG_WORK_CHARACTERS && process.versions.v8.startsWith(TUNED_VERSION))
    process.getBuiltinModule("node:v8").setFlagsFromString("--interrupt-budget=200000");
  return text;
}
