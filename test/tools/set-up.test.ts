import { delimiter, join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { findChrome } from "../../tools/chrome.ts";
import { startOptions } from "../../tools/commands/start-options.ts";
import { dependenciesAreCurrent } from "../../tools/dependencies.js";
import { projectRoot } from "../../tools/shared/files.ts";
import { scratch } from "./scratch.ts";

afterEach(() => vi.unstubAllEnvs());

describe("the bootstrap", () => {
  const vite = (version) => ({ "node_modules/vite": { version } });
  const lockfile = {
    packages: { "": {}, ...vite("8.0.0"), "node_modules/fsevents": { version: "2", optional: true } },
  };
  const record = (packages) => ({ "node_modules/.package-lock.json": { packages } });
  const folder = { "node_modules/vite/package.json": {} };

  it.each([
    ["keeps an install that matches the lockfile", { ...record(vite("8.0.0")), ...folder }, true],
    ["installs in a fresh clone", {}, false],
    ["installs after an install that was cut short", folder, false],
    ["installs when a version changed", { ...record(vite("7.0.0")), ...folder }, false],
    ["installs after an install without dev dependencies", record({}), false],
    ["installs when a package was deleted", record(vite("8.0.0")), false],
  ])("%s", (_, files, current) => {
    expect(dependenciesAreCurrent(scratch({ "package-lock.json": lockfile, ...files }))).toBe(current);
  });
});

describe("npm start", () => {
  it("has defaults", () => {
    const data = join(projectRoot, ".preview");
    expect(startOptions([])).toEqual({
      system: undefined,
      worldId: "preview",
      data,
      generation: 14,
      port: 30130,
      open: true,
    });
  });

  it("reads paths from the folder where it was typed", () => {
    const here = scratch({ "my system/system.json": {} });
    vi.stubEnv("INIT_CWD", here);
    expect(startOptions(["--system", "my system", "--data=world", "--port=0", "--generation=13", "--no-open"])).toEqual(
      {
        worldId: "preview",
        system: join(here, "my system"),
        data: join(here, "world"),
        generation: 13,
        port: 0,
        open: false,
      },
    );
  });

  it.each([
    ["--port=http", "--port takes a number"],
    ["--port=65536", "--port takes a number"],
    ["--port", "argument missing"],
    ["--generation=12", "13 or 14"],
    ["--system=.", "no system.json in"],
    ["--data=file.txt", "is a file"],
    ["--data=", "empty"],
    ["--open", "Unknown option"],
    ["13", "Unexpected argument"],
  ])("refuses %s", (arg, reason) => {
    vi.stubEnv("INIT_CWD", scratch({ "file.txt": "" }));
    expect(() => startOptions([arg])).toThrow(reason);
  });
});

describe("finding Chrome", () => {
  it("prefers CHROME_PATH, then PATH", () => {
    const root = scratch({ "bin/google-chrome": "", mine: "" });
    const PATH = [root, join(root, "bin")].join(delimiter);
    expect(findChrome({ PATH })).toBe(join(root, "bin/google-chrome"));
    expect(findChrome({ PATH, CHROME_PATH: join(root, "mine") })).toBe(join(root, "mine"));
    expect(() => findChrome({ PATH, CHROME_PATH: join(root, "typo") })).toThrow("no such file");
  });
});
