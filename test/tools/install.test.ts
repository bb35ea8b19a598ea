import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { findSystemsFolder, systemsFolderIn } from "../../tools/install/locate.ts";
import { installSystem } from "../../tools/install/replace.ts";
import { listFiles, projectRoot, readText } from "../../tools/shared/files.ts";
import { scratch, snapshot, write } from "./scratch.ts";

const userData = (folder) => ({ [`${folder}/Data/systems/README.txt`]: "" });

describe("finding the user data folder", () => {
  it.each([
    ["linux", ".local/share/FoundryVTT", {}],
    ["linux", "FoundryVTT", {}],
    ["linux", "xdg/FoundryVTT", { XDG_DATA_HOME: "xdg" }],
    ["darwin", "Library/Application Support/FoundryVTT", {}],
    ["win32", "AppData/Local/FoundryVTT", {}],
    ["win32", "local/FoundryVTT", { LOCALAPPDATA: "local" }],
    ["darwin", "games", { FOUNDRY_VTT_DATA_PATH: "games" }],
  ])("on %s looks in %s", (platform, folder, variables) => {
    const home = scratch(userData(folder));
    const env = Object.fromEntries(Object.entries(variables).map(([name, path]) => [name, join(home, path)]));
    expect(findSystemsFolder({ platform, env, home })).toBe(join(home, folder, "Data/systems"));
  });

  it("follows dataPath, and never falls back to the folder that was left behind", () => {
    const home = scratch({ ...userData("AppData/Local/FoundryVTT"), ...userData("moved") });
    const find = (options) => {
      write(home, { "AppData/Local/FoundryVTT/Config/options.json": options });
      return findSystemsFolder({ platform: "win32", env: {}, home });
    };
    expect(find({ dataPath: join(home, "moved") })).toBe(join(home, "moved/Data/systems"));
    expect(find({ dataPath: null })).toBe(join(home, "AppData/Local/FoundryVTT/Data/systems"));
    expect(() => find({ dataPath: join(home, "unplugged") })).toThrow(/dataPath in .*no folder at .*unplugged/);
    expect(() => find("{broken")).toThrow("options.json: ");
  });

  it("says where it looked", () => {
    expect(() => findSystemsFolder({ platform: "darwin", env: {}, home: scratch() })).toThrow("Application Support");
  });

  it.each(["vtt", "vtt/Data", "vtt/Data/systems"])("accepts %s", (path) => {
    const root = scratch(userData("vtt"));
    expect(systemsFolderIn(join(root, path))).toBe(join(root, "vtt/Data/systems"));
  });

  it.each(["missing", "file.txt", ".", "taxes", "taxes/Data", "other/systems", "vtt/Data/worlds"])(
    "refuses %s",
    (path) => {
      const files = ["file.txt", "taxes/Data/2026.csv", "other/systems/a", "vtt/Data/worlds/a"];
      const root = scratch(Object.fromEntries(files.map((file) => [file, ""])));
      expect(() => systemsFolderIn(join(root, path))).toThrow(/no folder at|not Foundry's user data folder/);
    },
  );
});

describe("installing", () => {
  const ours = { id: "sorceries" };

  function setUp(files = {}) {
    const root = scratch({ "dist/system.json": ours, "dist/new.js": "", "systems/dnd5e/system.json": {}, ...files });
    const target = join(root, "systems/sorceries");
    return { root, target, install: (from = "dist") => installSystem(join(root, from), target, "sorceries") };
  }

  it.each([
    ["for the first time", {}],
    ["over an earlier install", { "systems/sorceries/system.json": ours, "systems/sorceries/old.js": "" }],
  ])("%s leaves just the new files and the other systems", async (_, files) => {
    const { root, install } = setUp(files);
    await install();
    expect(listFiles(join(root, "systems"))).toEqual([
      "dnd5e/system.json",
      "sorceries/new.js",
      "sorceries/system.json",
    ]);
    expect(readdirSync(join(root, "systems"))).toHaveLength(2);
  });

  it.each([
    ["another package", { "/system.json": { id: "other" } }, "not an install of this system"],
    ["unknown files", { "/notes.txt": "mine" }, "not an install of this system"],
    ["a git checkout", { "/system.json": ours, "/.git/HEAD": "" }, "git checkout"],
    ["source code", { "/system.json": ours, "/package.json": {} }, "source code"],
    ["a file", { "": "text" }, "is a file"],
  ])("never replaces %s", async (_, files, reason) => {
    const { root, install } = setUp(
      Object.fromEntries(Object.entries(files).map(([path, content]) => [`systems/sorceries${path}`, content])),
    );
    const before = snapshot(root);
    await expect(install()).rejects.toThrow(reason);
    expect(snapshot(root)).toEqual(before);
  });

  it("never replaces a link, or what it points at", async () => {
    const { root, target, install } = setUp({ "work/system.json": ours });
    symlinkSync(join(root, "work"), target, "junction");
    const before = snapshot(root);
    await expect(install()).rejects.toThrow("is a link");
    expect(snapshot(root)).toEqual(before);
  });

  it("keeps the old install if the copy fails", async () => {
    const { root, target, install } = setUp({ "systems/sorceries/system.json": ours });
    await expect(install("no build")).rejects.toThrow("ENOENT");
    expect(listFiles(target)).toEqual(["system.json"]);
    expect(readdirSync(join(root, "systems"))).toHaveLength(2);
  });

  it("changes nothing while another process holds a pack, and goes ahead once it has quit", async () => {
    const { target, install } = setUp({ "systems/sorceries/system.json": ours });
    mkdirSync(join(target, "packs"));
    const script = `const open = async (path) => { const db = new (require("classic-level").ClassicLevel)(path); await db.open(); return db; };
      open(process.argv[1]).then((db) => db.close()).then(() => open(process.argv[2]))
        .then((db) => { process.stdin.on("end", () => db.close()).resume(); console.log("open"); });`;
    const packs = ["a-closed", "b-open"].map((name) => join(target, "packs", name));
    const foundry = spawn(process.execPath, ["-e", script, ...packs], { cwd: projectRoot });
    onTestFinished(() => void foundry.kill());
    await once(foundry.stdout, "data");

    const before = listFiles(target);
    await expect(install()).rejects.toThrow(/"b-open" .* locked by a running Foundry/);
    expect(listFiles(target)).toEqual(before);
    expect(JSON.parse(readText(target, "system.json"))).toEqual(ours);

    foundry.stdin.end();
    await once(foundry, "exit");
    await install();
    expect(listFiles(target)).toEqual(["new.js", "system.json"]);
  });
});
