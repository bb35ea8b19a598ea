// Every npm script starts here: `node tools/bootstrap.js <command> [arguments]`.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { dependenciesAreCurrent } from "./dependencies.js";

const root = fileURLToPath(new URL("..", import.meta.url));

if (!dependenciesAreCurrent(root)) {
  console.log("Installing dependencies...");
  // A shell finds npm.cmd on Windows. The flags outrank NODE_ENV=production and a user's own `omit`.
  const npm = spawnSync("npm ci --include=dev --include=optional --no-audit --no-fund", {
    cwd: root,
    shell: true,
    stdio: "inherit",
  });
  if (npm.status !== 0) {
    console.error("Error: npm could not install the dependencies. Its reason is above.");
    process.exit(1);
  }
}

// The command runs in this process, so it gets the terminal's signals directly.
const { register } = await import("tsx/esm/api");
register();
await import("./main.ts");
