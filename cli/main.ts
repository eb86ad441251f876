import { didYouMean } from "../common/nearest.ts";
import { OptionError } from "../core/options.ts";
import { compileCommand } from "./compile.ts";
import { HELP, OVERVIEW } from "./help/index.ts";
import { build, loadTools } from "./installation.ts";
import { Exit, Failure, print, printError } from "./io.ts";

export function main([command, ...words]: readonly string[]): Exit {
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
        `unknown command '${command}'${didYouMean(command, HELP.keys()) || "; see 'clspec --help'"}`,
        Exit.Usage,
      );
    if (words.includes("--help") || words.includes("-h")) {
      print(help);
      return Exit.Done;
    }
    return command === "compile" ? compileCommand(words) : loadTools().run(command, words);
  } catch (error) {
    return report(error);
  }
}

/** Errors cross from the other bundle too, so they are told apart by shape and not by class. */
function report(error: unknown): Exit {
  const { message, stack, status, faults, syscall } = error as Error & {
    status?: Exit;
    faults?: unknown;
    syscall?: string;
  };
  if (faults) {
    printError(`${message}\n`);
    return Exit.Failed;
  }
  if (status !== undefined || syscall !== undefined || error instanceof OptionError) {
    printError(`clspec: error: ${message}\n`);
    return status ?? (syscall ? Exit.Failed : Exit.Usage);
  }
  printError(`clspec: internal error: ${message}\nThis is a fault in clspec. CLSPEC_TRACE=1 shows where it is.\n`);
  if (process.env.CLSPEC_TRACE) printError(`${stack}\n`);
  return Exit.Internal;
}
