import { parseArgs, type ParseArgsConfig } from "node:util";
import { Exit, Failure } from "./io.ts";

const SPEC = { spec: { type: "string", multiple: true } } as const;

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<Own extends Options> = ReturnType<typeof parseArgs<{ options: Own & typeof SPEC; allowPositionals: true }>>;

/** For every command but `compile`, whose flags are clang's. */
export function parseCommandLine<const Own extends Options>(args: readonly string[], options: Own): Parsed<Own> {
  try {
    return parseArgs({ args: [...args], options: { ...options, ...SPEC }, allowPositionals: true });
  } catch (error) {
    throw usage((error as Error).message.split(". ")[0].replace(/^./, (letter) => letter.toLowerCase()));
  }
}

export const usage = (message: string): Failure => new Failure(message, Exit.Usage);

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
