import { ToolError } from "./shared/errors.ts";

type Command = (args: string[]) => Promise<void> | void;

/** Loaded on demand, so that a command pays only for the libraries that it uses. */
const commands: Record<string, () => Promise<Command>> = {
  build: async () => (await import("./commands/build.ts")).build,
};

const [name = "", ...args] = process.argv.slice(2);

try {
  const load = commands[name];
  if (!load) throw new ToolError(`Unknown command "${name}". Choose from ${Object.keys(commands).join(", ")}.`);
  const command = await load();
  await command(args);
} catch (error) {
  if (!(error instanceof ToolError)) throw error;
  console.error(`Error: ${error.message}`);
  process.exit(1);
}
