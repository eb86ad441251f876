// Which files of a folder are spec files. A plain compile asks too, so this imports nothing.

/** What Emacs, macOS, LibreOffice and Word leave beside a file has that file's suffix. */
const LOCK_OR_SIDECAR = /(^|[/\\])(\.[#_~]|~\$)[^/\\]*$/;

export const hasSpecName = (path: string): boolean => /\.ya?ml$/i.test(path) && !LOCK_OR_SIDECAR.test(path);

/** By the comment that starts every file that such a command writes. */
export const isWrittenBy = (command: string, text: string): boolean =>
  /^\ufeff?(?:#|\/[/*]) Written by `clspec ([^`]+)`/.exec(text)?.[1] === command;

/** What a bare `clspec generate` looks for. */
export const PROJECT_FILE = "clspec.yaml";

/** A spec file may have such a name too, but none of these keys. */
export const isProjectFile = (path: string, read: () => string): boolean =>
  /(^|[./\\])clspec\.ya?ml$/.test(path) && /^(outputs|specs|flags|overrides|compile_commands):/m.test(read());
