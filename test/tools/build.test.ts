import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { buildIsCurrent } from "../../tools/build/freshness.ts";
import { readText } from "../../tools/shared/files.ts";
import { manifest, scratchProject, snapshot, write } from "./scratch.ts";

const sources = {
  "system.json": manifest({ "street-spells": "Item" }),
  "template.json": {},
  "tsconfig.json": {
    compilerOptions: { target: "ES2023", module: "ESNext", moduleResolution: "bundler", types: [], skipLibCheck: true },
    include: ["src"],
  },
  "src/roll.ts": "export class SaveRoll {}",
  "src/main.ts": `import * as v from "valibot"; import { SaveRoll } from "./roll";
    console.log(v.parse(v.string(), new SaveRoll().constructor.name));`,
  "styles/main.css": '@import "./fonts.css"; .sorceries { color: light-dark(red, tan); }',
  "styles/fonts.css": '@font-face { src: url("@fontsource/barlow/files/barlow-latin-400-normal.woff2"); }',
  "templates/sheet.hbs": '<img src="systems/sorceries/icons/street/abacus.svg" alt="{{name}}" />',
  "lang/core/en.json": { Hello: "Hello" },
  "packs/street/spells/spark.yml": { _id: "spark00000000000", name: "Spark", type: "demoSpell" },
};

// Not through the bootstrap, which could reinstall the node_modules that the scratch project shares.
const run = (root, ...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/main.ts", ...args], { cwd: root, encoding: "utf8" });

function built(...args) {
  const root = scratchProject(sources);
  const { status, stderr } = run(root, "build", ...args);
  expect(status, stderr).toBe(0);
  return root;
}

describe("npm run build", () => {
  it("zips a whole system, and nothing else", () => {
    const root = built();
    const zip = unzipSync(readFileSync(join(root, "release/sorceries.zip")));
    const zipped = Object.entries(zip).map(([file, bytes]) => [file, Buffer.from(bytes).toString("base64")]);
    expect(Object.fromEntries(zipped)).toEqual(snapshot(join(root, "dist")));

    expect(Object.keys(zip).filter((file) => !file.startsWith("packs/"))).toEqual([
      "LICENSE",
      "fonts/barlow-latin-400-normal.woff2",
      "icons/street/abacus.svg",
      "lang/en.json",
      "licenses/fontsource-barlow.txt",
      "licenses/game-icons.txt",
      "licenses/valibot.txt",
      "sorceries.css",
      "sorceries.js",
      "sorceries.js.map",
      "system.json",
      "templates/sheet.hbs",
    ]);
    expect(Object.keys(zip)).toContain("packs/street-spells/CURRENT");
    expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual(sources["system.json"]);
    expect(strFromU8(zip["sorceries.css"])).toContain("url(./fonts/barlow-latin-400-normal.woff2)");
    expect(strFromU8(zip["sorceries.css"])).toContain("light-dark(red,tan)");
    expect(strFromU8(zip["icons/street/abacus.svg"])).toMatch(/^<svg [^>]*width="512" height="512"/);

    const alone = spawnSync(process.execPath, ["--input-type=module"], { input: zip["sorceries.js"], cwd: root });
    expect(alone.stdout.toString().trim()).toBe("SaveRoll");
    expect(strFromU8(zip["sorceries.js"])).not.toMatch(/\bimport\b/);
  });

  it("fills in the addresses from a base address", () => {
    const root = built("--base-url", "https://example.com/latest/");
    expect(JSON.parse(readText(root, "release/system.json"))).toMatchObject({
      manifest: "https://example.com/latest/system.json",
      download: "https://example.com/latest/sorceries.zip",
    });
    expect(readText(root, "dist/system.json")).toBe(readText(root, "release/system.json"));
  });

  it("names the faulty file, and keeps the last good build without counting it as current", () => {
    const root = built();
    const good = snapshot(join(root, "dist"));
    for (const [file, content, reason] of [
      ["src/roll.ts", 'export class SaveRoll { n: number = ""; }', /roll\.ts.*TS2322|TS2322.*roll\.ts/s],
      ["templates/sheet.hbs", "{{#if x}}", /templates\/sheet\.hbs: Parse error/],
      ["templates/sheet.hbs", "systems/sorceries/icons/street/no-such.svg", /sheet\.hbs: .*no icon named "no-such"/],
      ["templates/sheet.hbs", "systems/sorceries/icons/chess/abacus.svg", /sheet\.hbs: .*"chess" has no look/],
      ["lang/core/en.json", "{,}", /lang\/core\/en\.json: /],
      ["styles/fonts.css", "a { background: url(./gone.png) }", /no file at url\(\.\/gone\.png\)/],
    ]) {
      write(root, { [file]: content });
      const { status, stderr } = run(root, "build");
      expect(stderr).toMatch(reason);
      expect(status).toBe(1);
      expect(snapshot(join(root, "dist"))).toEqual(good);
      expect(buildIsCurrent(root)).toBe(false);
      write(root, { [file]: sources[file] });
    }
    expect(buildIsCurrent(root)).toBe(true);
    expect(readdirSync(join(root, ".cache"))).toEqual(["build-stamp"]);

    rmSync(join(root, "dist/sorceries.js"));
    expect(buildIsCurrent(root)).toBe(false);
  });

  it("refreshes only styles, templates and languages with --assets", () => {
    const root = built();
    const script = readText(root, "dist/sorceries.js");
    rmSync(join(root, "templates/sheet.hbs"));
    write(root, {
      "styles/main.css": "b{top:0}",
      "templates/new.hbs": "<p></p>",
      "lang/core/en.json": {},
      "src/main.ts": "?",
    });

    expect(run(root, "build", "--assets").status).toBe(0);
    expect(readText(root, "dist/sorceries.css").trim()).toBe("b{top:0}");
    expect(readdirSync(join(root, "dist/templates"))).toEqual(["new.hbs"]);
    expect(readText(root, "dist/lang/en.json")).toBe("{}\n");
    expect(readText(root, "dist/sorceries.js")).toBe(script);
    expect(buildIsCurrent(root)).toBe(false);
  });

  it.each([
    [["build", "--fast"], "Unknown option '--fast'"],
    [["build", "--base-url"], "argument missing"],
    [["build", "--base-url", "example.com"], "http or https address"],
    [["build", "--assets"], "no dist/ yet"],
    [["foundry:install", "My", "Data"], "in quotes"],
    [["foundry:install", "nowhere"], "There is no folder at"],
  ])("answers %j with one line", (args, reason) => {
    const root = scratchProject(sources);
    const { status, stderr } = run(root, ...args);
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(reason)]);
    expect(status).toBe(1);
    expect(existsSync(join(root, "dist"))).toBe(false);
  });
});

describe("npm run foundry:install", () => {
  it("builds, installs and says what to do next", () => {
    const root = scratchProject({ ...sources, "My Foundry/Data/systems/README.txt": "" });
    const { stdout } = run(root, "foundry:install", join(root, "My Foundry"));
    expect(stdout).toContain("Next: start Foundry");
    expect(snapshot(join(root, "My Foundry/Data/systems/sorceries"))).toEqual(snapshot(join(root, "dist")));
    expect(run(root, "foundry:install", join(root, "My Foundry")).stdout).toMatch(/^Installed Sorceries 1\.2\.3/);
  });
});
