/** A failure that the user can mend. It is printed without a stack trace. */
export class ToolError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code of a system error, such as "EADDRINUSE". */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Runs `work`, and blames `file` if it throws. */
export function inFile<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new ToolError(`${file}: ${messageOf(error)}`, { cause: error });
  }
}
