// Tuning V8 for how long the work will last.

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
export const expectLongWork = (): void => tune("--interrupt-budget=600000");

/**
 * In the resident compiler every function repays its optimising, even one that runs once for each compile. With less
 * inlining that is done sooner, and the code is no slower.
 */
export const expectEndlessWork = (): void => tune("--interrupt-budget=2000 --max-inlined-bytecode-size-cumulative=200");

function tune(flags: string): void {
  if (!isTuned && process.versions.v8.startsWith(TUNED_VERSION))
    process.getBuiltinModule("node:v8").setFlagsFromString(flags);
  isTuned = true;
}

export function noteSource<Text extends string | undefined>(text: Text): Text {
  if ((characters += text?.length ?? 0) >= LONG_WORK_CHARACTERS) expectLongWork();
  return text;
}
