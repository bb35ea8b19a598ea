import { spawn } from "node:child_process";
import { join } from "node:path";
import { startHost } from "../../test/host/server/index.ts";
import { buildIfStale } from "../build/index.ts";
import { watchSources } from "../build/watch.ts";
import { codeOf, messageOf, ToolError } from "../shared/errors.ts";
import { projectRoot } from "../shared/files.ts";
import { startOptions } from "./start-options.ts";

const USERS = ["Gamemaster", "Assistant", "Player1", "Player2"];

export async function start(args: string[]): Promise<void> {
  const { system, open, ...options } = startOptions(args);
  const { data, generation, port } = options;
  if (system === undefined) await buildIfStale(projectRoot);

  const host = await startHost({ system: system ?? join(projectRoot, "dist"), ...options, hotReload: true }).catch(
    (error: unknown) => {
      const busy = codeOf(error) === "EADDRINUSE";
      const reason = busy ? `port ${port} is in use. Choose another: npm start -- --port N` : messageOf(error);
      throw new ToolError(`The preview can't start: ${reason}`, { cause: error });
    },
  );

  const stopped = stopRequested();
  const stopWatching = system === undefined ? watchSources(projectRoot, join(projectRoot, "dist")) : undefined;

  const address = (user: string): string => new URL(`/game?user=${user}`, host.url).href;
  console.log(`Preview of Foundry v${generation} at ${host.url} (a stand-in, not Foundry itself). Join as:`);
  for (const user of USERS) console.log(`  ${user.padEnd(11)} ${address(user)}`);
  console.log(`The world is saved in ${data}. Press Ctrl+C to stop.`);
  if (open) openBrowser(address("Gamemaster"));

  await stopped;
  stopWatching?.();
  await host.close();
}

function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    // Ctrl+C can arrive twice, from the terminal and from npm, so the handlers stay while the world is saved.
    process.on("SIGINT", resolve).on("SIGTERM", resolve);

    // A SIGTERM to npm ends only the shell between npm and this process, which then gets a new parent.
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) resolve();
    }, 250).unref();
  });
}

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
    darwin: ["open"],
    win32: ["rundll32", "url.dll,FileProtocolHandler"],
  };
  const [program, ...args] = openers[process.platform] ?? ["xdg-open"];
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened from here. Open one of the addresses above."))
    .unref();
}
