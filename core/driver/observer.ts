import type { ReadingObserver } from "../front/shared/front-end.ts";
import type { LoweringObserver } from "../lower/module.ts";
import type { GateObserver } from "../spec/options.ts";

/** Lets a tool watch a whole compile. A plain compile has no observer, and pays one test at each hook. */
export interface Observer extends GateObserver, ReadingObserver, LoweringObserver {}
