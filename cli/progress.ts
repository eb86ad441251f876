import { basename } from "node:path";
import { isTerminal, printError } from "./io.ts";

/** A longer line could wrap, and only its last part would be erased. */
const MAX_NAME_LENGTH = 40;

/** One line on a terminal that counts the files done. Anywhere else it is silent. */
export class Progress {
  private readonly isWanted = process.env.TERM !== "dumb" && isTerminal(2);
  private done = 0;
  private isShown = false;

  constructor(private readonly total: number) {}

  advance(path: string): void {
    if (!this.isWanted) return;
    const name = basename(path).replace(/\p{Cc}/gu, "?");
    printError(`[${++this.done}/${this.total}] ${name.slice(0, MAX_NAME_LENGTH)}`);
    this.isShown = true;
  }

  /** Comes before anything else is written. */
  clear(): void {
    if (this.isShown) printError("\r\x1b[K");
    this.isShown = false;
  }
}
