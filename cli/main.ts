import { didYouMean } from "../common/nearest.ts";
import { setCaller, type Caller } from "./caller.ts";
import { compileCommand } from "./commands/compile.ts";
import { HELP, OVERVIEW } from "./help/index.ts";
import { build, loadTools } from "./installation.ts";
import { Exit, Failure, print, printError } from "./io.ts";
import { forgetInputs } from "./output.ts";
import { Reporter } from "./report.ts";
import { responseFiles, withResponseFiles } from "./response-files.ts";
import { expectEndlessWork } from "./startup/engine.ts";

export { compileWorker } from "./commands/compile.ts";

export const { digest } = build;

/** Makes a thread of the resident compiler ready for the next client's command. */
export function workFor(client: Caller, isRehearsal = false): void {
  setCaller(client);
  forgetInputs();
  responseFiles.clear();
  expectEndlessWork(isRehearsal);
}

export async function main([command, ...words]: readonly string[]): Promise<Exit> {
  const reporter = new Reporter();
  try {
    if (command === undefined) {
      printError(OVERVIEW);
      return Exit.Usage;
    }
    if (command === "--version" || command === "-v") {
      print(`clspec ${build.version}\n`);
      return Exit.Done;
    }
    if (["help", "--help", "-h"].includes(command)) {
      print(HELP.get(words[0]) ?? OVERVIEW);
      return Exit.Done;
    }
    const help = HELP.get(command);
    if (help === undefined)
      throw new Failure(
        `unknown command '${command}'${didYouMean(command, HELP.keys()) || hintFor(command)}`,
        Exit.Usage,
      );
    // What follows `--` may be another program's command line.
    const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
    if (own.includes("--help") || own.includes("-h")) {
      print(help);
      return Exit.Done;
    }
    if (command === "compile") return await compileCommand(reporter.configure(withResponseFiles(words)), reporter);
    return await loadTools().run(command, command === "check" ? reporter.configure(words) : words);
  } catch (error) {
    return reporter.failure(error);
  } finally {
    reporter.finish();
  }
}

const hintFor = (word: string): string =>
  /^-|\.\w+$/.test(word)
    ? "; flags and files go after a command, as in 'clspec compile FILE'"
    : "; see 'clspec --help'";
