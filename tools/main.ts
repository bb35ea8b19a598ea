import { messageOf, ToolError } from "./shared/errors.ts";

type Command = (args: string[]) => Promise<void> | void;

/** Loaded on demand, so that a command pays only for the libraries that it uses. */
const commands: Record<string, () => Promise<Command>> = {
  start: async () => (await import("./commands/start.ts")).start,
  build: async () => (await import("./commands/build.ts")).build,
  "foundry:install": async () => (await import("./commands/install.ts")).install,
  template: async () => (await import("./commands/template.ts")).template,
  "api-list": async () => (await import("./commands/api-list.ts")).apiList,
  test: async () => (await import("./commands/checks.ts")).everything,
  "test:unit": async () => (await import("./commands/checks.ts")).unit,
  "test:e2e": async () => (await import("./commands/checks.ts")).browser,
  "test:foundry": async () => (await import("./commands/foundry.ts")).testFoundry,
  bench: async () => (await import("./commands/scripts.ts")).bench,
  simulate: async () => (await import("./commands/simulate.ts")).simulate,
  screenshots: async () => (await import("./commands/scripts.ts")).screenshots,
  lint: async () => (await import("./commands/checks.ts")).lint,
  circles: async () => (await import("./commands/circles.ts")).circles,
  format: async () => (await import("./commands/checks.ts")).format,
  types: async () => (await import("./commands/checks.ts")).types,
};

const [name = "", ...args] = process.argv.slice(2);

try {
  const load = commands[name];
  if (!load) throw new ToolError(`Unknown command "${name}". Choose from ${Object.keys(commands).join(", ")}.`);
  const command = await load();
  await command(args);
} catch (error) {
  if (!(error instanceof ToolError || isSystemError(error))) throw error;
  console.error(`Error: ${messageOf(error)}`);
  process.exit(1);
}

/** A full disk or a forbidden folder is no bug of ours, and its message names the path. */
function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}
