// Tuning V8 for how long the work will last. From then on V8 refuses code caches, so it comes after they are loaded.

/** That of Node 20. Later ones count differently, and have no such flags. */
const TUNED_VERSION = "11.3.";

const isTunable = (): boolean => process.versions.v8.startsWith(TUNED_VERSION) && !("permission" in process);

const DEFAULT_BUDGET = 66 * 1024;

let isTuned = false;

/**
 * The compiler's time is spread over hundreds of functions, and V8 would optimise them all within a few files, at twice
 * the cost of compiling those files. A higher threshold keeps it to the functions that repay it. The same goes for
 * turning regular expressions into machine code.
 */
export function expectPassingWork(): void {
  if (!isTuned) setFlags("--interrupt-budget=600000 --regexp-tier-up-ticks=200");
}

/** Below this many tokens, making baseline machine code takes longer than that code saves. */
const BRIEF_TOKENS = 5000;

let isBrief = false;

/** For a process that compiles one source, and then ends. A guess can be corrected. */
export function expectOnly(tokenCount: number): void {
  if (residentBudget !== undefined || isBrief === tokenCount < BRIEF_TOKENS) return;
  isBrief = !isBrief;
  setFlags(isBrief ? "--no-sparkplug" : "--sparkplug");
}

export const undoTuning = (): void => setFlags(`--interrupt-budget=${DEFAULT_BUDGET} --regexp-tier-up-ticks=1`);

/**
 * The eager budget optimises every function, even one that runs once for each compile. On a new thread that would slow
 * clients down, so only rehearsals have it. A seasoned one has little left to optimise but what a new shape has undone.
 */
const BUDGETS = { eager: 2000, sparing: 2 * DEFAULT_BUDGET };

/** How many compiles season a thread. A whole rehearsal has more. */
const SEASONING = 400;

const RESIDENT_FLAGS = [
  // Optimising ends sooner, and the code is no slower.
  "--max-inlined-bytecode-size-cumulative=200",
  // A collection between compiles finds none of their objects, and would drop the code that was optimised for them.
  "--no-flush-bytecode --retain-maps-for-n-gc=10000",
  // After one large program, V8 would make the trees of all others in the old generation.
  "--no-allocation-site-pretenuring",
].join(" ");

let residentBudget: number | undefined;
let residentCompiles = 0;

/** For a thread of the resident compiler, before each compile. */
export function expectEndlessWork(isRehearsal: boolean): void {
  const budget = ++residentCompiles > SEASONING || isRehearsal ? BUDGETS.eager : BUDGETS.sparing;
  if (budget !== residentBudget) setFlags(`--interrupt-budget=${budget} ${RESIDENT_FLAGS}`);
  residentBudget = budget;
}

const THREAD_FLAGS = [
  // The most that they may have. V8 would shrink an idle one's, and dozens of compiles would pay to grow it again.
  "--min-semi-space-size=32",
  // After an idle minute, this would collect with no regard to --retain-maps-for-n-gc, and drop most optimised code.
  "--no-memory-reducer",
].join(" ");

/** For the threads that start from now on. */
export const keepIdleThreadsWarm = (): void => setFlags(THREAD_FLAGS);

/** Deprecated, but Node 20 will never lose it. Its permission model forbids it. */
interface Bindings {
  binding(name: "v8"): { setFlagsFromString(flags: string): void };
}

/** node:v8 has the same function, but loading that takes longer than the tuning saves on most sources. */
function setFlags(flags: string): void {
  isTuned = true;
  if (!isTunable()) return;
  process.noDeprecation ||= true;
  (process as unknown as Bindings).binding("v8").setFlagsFromString(flags);
}
