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
export function expectLongWork(): void {
  if (!isTuned) setFlags("--interrupt-budget=600000");
}

/** A rehearsal has time to optimise every function, even one that runs once for each compile. A client has not. */
const BUDGETS = { rehearsal: 2000, client: 132_000 };

/** With less inlining, optimising ends sooner and the code is no slower. The others keep that code while it is idle. */
const RESIDENT_FLAGS = "--max-inlined-bytecode-size-cumulative=200 --no-flush-bytecode --retain-maps-for-n-gc=10000";

let residentWork: keyof typeof BUDGETS | undefined;

/** For a thread of the resident compiler. */
export function expectEndlessWork(work: keyof typeof BUDGETS): void {
  if (work !== residentWork) setFlags(`--interrupt-budget=${BUDGETS[work]} ${RESIDENT_FLAGS}`);
  residentWork = work;
}

function setFlags(flags: string): void {
  if (process.versions.v8.startsWith(TUNED_VERSION)) process.getBuiltinModule("node:v8").setFlagsFromString(flags);
  isTuned = true;
}

export function noteSource<Text extends string | undefined>(text: Text): Text {
  if ((characters += text?.length ?? 0) >= LONG_WORK_CHARACTERS) expectLongWork();
  return text;
}
