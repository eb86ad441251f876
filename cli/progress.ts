import { isSmartTerminal, printError } from "./io.ts";

/** A longer line could wrap, and only its last part would be erased. */
const MAX_COLUMNS = 79;

/** One line on a terminal that says how far the work is. Anywhere else it is silent. */
export class Progress {
  private readonly isWanted = isSmartTerminal();
  private isShown = false;

  /** In place of the last text. */
  readonly show = (text: string): void => {
    this.clear();
    this.isShown = this.isWanted && text !== "";
    if (this.isShown) printError(text.replace(/\p{Cc}/gu, "?").slice(0, MAX_COLUMNS));
  };

  /** Comes before anything else is written. */
  clear(): void {
    if (this.isShown) printError("\r\x1b[K");
    this.isShown = false;
  }
}
