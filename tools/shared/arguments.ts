import { resolve } from "node:path";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { messageOf, ToolError } from "./errors.ts";

export function parseArguments<T extends ParseArgsConfig>(usage: string, config: T): ReturnType<typeof parseArgs<T>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [reason] = messageOf(error).split(/\.\s|\.$/);
    throw new ToolError(`${reason}. Usage: ${usage}`);
  }
}

/** npm runs a script in the project's root, and keeps the folder where it was typed in INIT_CWD. */
export function userPath(path: string): string {
  if (path === "") throw new ToolError("A path was given, but it is empty.");
  return resolve(process.env.INIT_CWD ?? ".", path);
}
