// Tuning V8 for work that lasts a second or so.

/** Loading node:v8 takes longer than the tuning would save on less source than this. */
const LONG_WORK_CHARACTERS = 80_000;

/** That of Node 20. Later ones count differently, and have no such flag. */
const TUNED_VERSION = "11.3.";

let isTuned = false;
let characters = 0;

/**
 * The compiler's time is spread over hundreds of functions, and V8 would optimise them all within a few files, at twice
 * the cost of compiling those files. A higher threshold keeps it to the functions that repay it. The sooner it is set the
 * more it saves, although V8 refuses code caches from then on.
 */
export function expectLongWork(): void {
  if (!isTuned && process.versions.v8.startsWith(TUNED_VERSION))
    process.getBuiltinModule("node:v8").setFlagsFromString("--interrupt-budget=600000");
  isTuned = true;
}

/** In the resident compiler every function repays its optimising, so V8 keeps its own threshold. */
export function expectEndlessWork(): void {
  isTuned = true;
}

export function noteSource<Text extends string | undefined>(text: Text): Text {
  if ((characters += text?.length ?? 0) >= LONG_WORK_CHARACTERS) expectLongWork();
  return text;
}
