import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { ToolError } from "./shared/errors.ts";
import { runPackage, succeeds } from "./shared/run.ts";

// The headless shell comes first, since it does the same work with much less.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
  "chrome",
  "chrome.exe",
];

/** The path of Chrome or Chromium: CHROME_PATH, then PATH, the usual places, and Playwright's own download. */
export function findChrome(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROME_PATH) {
    const chosen = resolve(env.INIT_CWD ?? ".", env.CHROME_PATH);
    if (!existsSync(chosen)) throw new ToolError(`CHROME_PATH is ${chosen}, but there is no such file.`);
    return chosen;
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, ...usualPlaces(env), chromium.executablePath()].find((path) => existsSync(path));
}

/** Like `findChrome`, but installs Chromium if there is none. */
export function ensureChrome(): string {
  const found = findChrome();
  if (found) return found;

  console.log("Installing Chromium for the browser tests...");
  const isRoot = process.getuid?.() === 0;
  const install = (name: string): boolean => succeeds("apt-get", ["install", "-y", name]);
  const fromApt = isRoot && succeeds("apt-get", ["update"]) && ["chromium-headless-shell", "chromium"].some(install);
  if (!fromApt) runPackage("@playwright/test", "playwright", ["install", "chromium", "--no-shell"]);

  const installed = findChrome();
  if (!installed) throw new ToolError("Chromium was installed, but can't be found. Set CHROME_PATH to its path.");
  return installed;
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "win32") {
    return [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].flatMap((folder) =>
      folder ? ["Google/Chrome", "Chromium"].map((app) => join(folder, app, "Application", "chrome.exe")) : [],
    );
  }
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Google Chrome", "Chromium"].map((app) => join(folder, `${app}.app`, "Contents", "MacOS", app)),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/snap/bin/chromium"];
}
