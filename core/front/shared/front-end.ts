// What the driver asks of each language's front end.

import type { Tok } from "../../base/tokens.ts";
import { FunctionDecl } from "../../ir/tree.ts";
import type { TokenStream } from "../../preprocess/preprocessor.ts";
import type { TargetOptions } from "../../spec/options.ts";
import type { Parser } from "./parse/parser.ts";
import type { Sema } from "./sema/sema.ts";

export interface FrontEnd {
  readonly keywords: ReadonlyMap<string, Tok>;
  /** The other names that its grammar knows, for __has_builtin. */
  readonly intrinsics?: readonly string[];
  reader(sema: Sema, stream: TokenStream, options: FrontEndOptions): Reader;
}

export interface Reader {
  readonly parser: Parser;
  /** Reads the whole translation unit into `sema.unit`. */
  readonly read: () => void;
}

export interface ReadingObserver {
  /** Before the first token, in any language. */
  startReading?(parser: Parser, stream: TokenStream): void;
  /** Before the first declaration. To follow those of C++ takes time, so only an observer that has this is told of them. */
  begin?(sema: Sema): void;
  /** After each declaration at program scope, and in C++ after each function's body too. */
  endDeclaration(references?: References): void;
}

/** What a C++ declaration or body has to do with others. In OpenCL C, the program's scope shows that. */
export interface References {
  readonly name: string;
  readonly declares: readonly object[];
  readonly mentions: readonly object[];
  /** All so far, with or without a body. */
  readonly functions: readonly FunctionDecl[];
}

export interface FrontEndOptions extends Pick<TargetOptions, "language"> {
  /** Which unmarked lambdas run on both sides. Any other takes the side of its function. The default is "all". */
  readonly hostDeviceLambdas?: "all" | "by_copy" | "none";
  readonly library?: boolean;
  /** Stops early: after preprocessing, or after all checks of the source. */
  readonly stopAfter?: "preprocess" | "check";
  readonly observer?: ReadingObserver;
}
