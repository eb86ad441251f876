import { didYouMean } from "../common/nearest.ts";
import { compileCommand } from "./commands/compile.ts";
import { HELP, OVERVIEW } from "./help/index.ts";
import { build, loadTools } from "./installation.ts";
import { Exit, Failure, print, printError } from "./io.ts";
import { Reporter } from "./report.ts";
import { withResponseFiles } from "./response-files.ts";

export { compileWorker } from "./commands/compile.ts";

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
    if (words.includes("--help") || words.includes("-h")) {
      print(help);
      return Exit.Done;
    }
    if (command === "compile") return await compileCommand(reporter.configure(withResponseFiles(words)), reporter);
    return loadTools().run(command, command === "check" ? reporter.configure(words) : words);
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
