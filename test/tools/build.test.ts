import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { buildIsCurrent } from "../../tools/build/freshness.ts";
import { buildSystem } from "../../tools/build/index.ts";
import { watchSources } from "../../tools/build/watch.ts";
import { ToolError } from "../../tools/shared/errors.ts";
import { listFiles, readText } from "../../tools/shared/files.ts";
import { declaredPacks } from "../../tools/shared/pack-lists.ts";
import { manifest, scratch, scratchProject, snapshot, write } from "./scratch.ts";

const sources = {
  "template.json": {},
  "tsconfig.json": {
    compilerOptions: {
      target: "ES2023",
      lib: ["ES2023"],
      module: "ESNext",
      moduleResolution: "bundler",
      types: [],
      skipLibCheck: true,
    },
    include: ["src"],
  },
  "src/globals.d.ts": "declare const __PARTIALS__: string[], console: { log(...values: unknown[]): void };",
  "src/roll.ts": "export class SaveRoll {}",
  "src/main.ts": `import * as v from "valibot"; import { SaveRoll } from "./roll";
    console.log(v.parse(v.string(), new SaveRoll().constructor.name), ...__PARTIALS__);`,
  "styles/core/index.css": ".sorceries { color: light-dark(red, tan); }",
  "styles/street/index.css": '@import "./fonts.css"; .sorceries.street { top: 0 }',
  "styles/street/fonts.css": '@font-face { src: url("@fontsource/barlow/files/barlow-latin-400-normal.woff2"); }',
  "styles/street/icons.yml": { ground: ["#222", "#000"], inks: [["#fff", "#ccc"]], scale: 0.8, glow: 0 },
  "templates/core/die.hbs": "<b></b>",
  "templates/sheet.hbs":
    '<img src="systems/sorceries/icons/street/abacus.svg" alt="{{name}}" />{{> sorceries.core.die}}',
  "lang/core/en.json": { Hello: "Hello" },
  "packs/street/packs.yml": {
    folder: { name: "Street", color: "#123456" },
    packs: [{ name: "spells", type: "Item", label: "Spells" }],
  },
  "packs/street/spells/spark.yml": { _id: "spark00000000000", name: "Spark", type: "demoSpell" },
};

// Starting the tools and the compiler is most of a test's time, so the tests share one project and one first build.
const root = scratchProject(sources, afterAll);
const firstBuild = scratch({}, afterAll);
const BUILT = ["dist", "release", ".cache"];
const CHANGEABLE = [...BUILT, "src", "styles", "templates", "lang", "packs"];
sources["system.json"] = { ...manifest(), ...declaredPacks(root, manifest()) };

const ADDRESSES = {
  manifest: "https://example.com/latest/system.json",
  download: "https://example.com/latest/sorceries.zip",
};

// Not through the bootstrap, which could reinstall the node_modules that the scratch project shares.
const run = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/main.ts", ...args], { cwd: root, encoding: "utf8" });

function resetToUnbuilt() {
  for (const folder of CHANGEABLE) rmSync(join(root, folder), { recursive: true, force: true });
  write(root, sources);
}

function resetToBuilt() {
  resetToUnbuilt();
  cpSync(firstBuild, root, { recursive: true });
}

function expectLastGoodBuild() {
  expect(snapshot(join(root, "dist"))).toEqual(snapshot(join(firstBuild, "dist")));
  expect(buildIsCurrent(root)).toBe(false);
  expect(readdirSync(join(root, ".cache"))).toEqual(["build-stamp"]);
}

beforeAll(() => {
  resetToUnbuilt();
  const { status, stderr } = run("build", "--base-url", "https://example.com/latest/");
  expect(status, stderr).toBe(0);
  for (const folder of BUILT) cpSync(join(root, folder), join(firstBuild, folder), { recursive: true });
});

describe("npm run build", () => {
  it("zips a whole system, and nothing else", () => {
    resetToBuilt();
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
      "templates/core/die.hbs",
      "templates/sheet.hbs",
    ]);
    expect(Object.keys(zip)).toContain("packs/street-spells/CURRENT");
    expect(JSON.parse(strFromU8(zip["system.json"]))).toEqual({ ...sources["system.json"], ...ADDRESSES });
    expect(strFromU8(zip["sorceries.css"])).toContain("url(./fonts/barlow-latin-400-normal.woff2)");
    expect(strFromU8(zip["sorceries.css"])).toMatch(/light-dark\(red,tan\).*\.sorceries\.street/);
    expect(strFromU8(zip["icons/street/abacus.svg"])).toMatch(/^<svg [^>]*width="512" height="512"/);

    const alone = spawnSync(process.execPath, ["--input-type=module"], { input: zip["sorceries.js"], cwd: root });
    expect(alone.stdout.toString().trim()).toBe("SaveRoll core/die");
    expect(strFromU8(zip["sorceries.js"])).not.toMatch(/\bimport\b/);
  });

  it("fills in the addresses from a base address", () => {
    resetToBuilt();
    expect(JSON.parse(readText(root, "release/system.json"))).toMatchObject(ADDRESSES);
    expect(readText(root, "dist/system.json")).toBe(readText(root, "release/system.json"));
  });

  it("reports a type error, and keeps the last good build without counting it as current", () => {
    resetToBuilt();
    write(root, { "src/roll.ts": 'export class SaveRoll { n: number = ""; }' });
    const { status, stderr } = run("build");
    expect(stderr).toMatch(/roll\.ts.*TS2322|TS2322.*roll\.ts/s);
    expect(status).toBe(1);
    expectLastGoodBuild();

    write(root, sources);
    expect(buildIsCurrent(root)).toBe(true);
    rmSync(join(root, "dist/sorceries.js"));
    expect(buildIsCurrent(root)).toBe(false);
  });

  it("builds past a type error with --skip-types, and doesn't count that as current", () => {
    resetToBuilt();
    write(root, { "src/roll.ts": 'export class SaveRoll { n: number = "unchecked"; }' });
    expect(run("build", "--skip-types").status).toBe(0);
    expect(readText(root, "dist/sorceries.js")).toContain("unchecked");
    expect(buildIsCurrent(root)).toBe(false);
  });

  it.each([
    ["templates/sheet.hbs", "{{#if x}}", /templates\/sheet\.hbs: Parse error/],
    ["templates/sheet.hbs", "systems/sorceries/icons/street/no-such.svg", /sheet\.hbs: .*no icon named "no-such"/],
    ["templates/sheet.hbs", "systems/sorceries/icons/chess/abacus.svg", /sheet\.hbs: .*"chess" has no look/],
    ["lang/core/en.json", "{,}", /lang\/core\/en\.json: /],
    ["styles/street/fonts.css", "a { background: url(./gone.png) }", /no file at url\(\.\/gone\.png\)/],
    ["styles/street/icons.yml", "ground: [red, tan]", /styles\/street\/icons\.yml: ground\.0/],
    ["styles/chess/board.css", "", /styles\/chess: there is no index\.css/],
    ["packs/chess/packs.yml", "{ folder: { name: Chess, color: '#000' }, packs: [] }", /Run npm run template/],
    ["src/games/Chess2/index.ts", "", /src\/games\/Chess2: .*only the letters a to z/],
  ])("names the fault when %s holds %j, and keeps the last good build", async (file, content, reason) => {
    resetToBuilt();
    write(root, { [file]: content });
    const failure = buildSystem(root);
    await expect(failure).rejects.toThrow(reason);
    await expect(failure).rejects.toBeInstanceOf(ToolError);
    expectLastGoodBuild();
  });

  it("refreshes only styles, templates and languages with --assets", () => {
    resetToBuilt();
    const script = readText(root, "dist/sorceries.js");
    for (const folder of ["templates", "styles"]) rmSync(join(root, folder), { recursive: true });
    write(root, {
      "styles/core/index.css": "b{top:0}",
      "templates/new.hbs": "<p></p>",
      "lang/core/en.json": {},
      "src/main.ts": "?",
    });

    expect(run("build", "--assets").status).toBe(0);
    expect(readText(root, "dist/sorceries.css").trim()).toBe("b{top:0}");
    expect(listFiles(join(root, "dist/templates"))).toEqual(["new.hbs"]);
    expect(readText(root, "dist/lang/en.json")).toBe("{}\n");
    expect(readText(root, "dist/sorceries.js")).toBe(script);
    expect(buildIsCurrent(root)).toBe(false);
  });

  it.each([
    [["build", "--fast"], "Unknown option '--fast'"],
    [["build", "--base-url"], "argument missing"],
    [["build", "--base-url", "example.com"], "http or https address"],
    [["build", "--skip-types", "--base-url", "https://example.com"], "always checked"],
    [["build", "--assets"], "no dist/ yet"],
    [["foundry:install", "My", "Data"], "in quotes"],
    [["foundry:install", "nowhere"], "There is no folder at"],
  ])("answers %j with one line", (args, reason) => {
    resetToUnbuilt();
    const { status, stderr } = run(...args);
    expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(reason)]);
    expect(status).toBe(1);
    expect(existsSync(join(root, "dist"))).toBe(false);
  });
});

describe("watching the sources", () => {
  /** As many editors save: a new file takes the old one's place. */
  function save(file, content) {
    write(root, { draft: content });
    renameSync(join(root, "draft"), join(root, file));
  }
  const until = (check) => vi.waitFor(check, { timeout: 100_000 });

  it("outlasts a failed rebuild, and then rebuilds a rule and a string", async () => {
    resetToBuilt();
    const script = readText(root, "dist/sorceries.js");
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => printed.mockRestore());
    onTestFinished(watchSources(root, join(root, "dist")));

    save("src/roll.ts", 'export class SaveRoll { n: number = ""; }');
    await until(() => expect(printed).toHaveBeenCalledWith(expect.stringMatching(/TS2322/)));
    expect(readText(root, "dist/sorceries.js")).toBe(script);

    save("src/roll.ts", 'export class SaveRoll { rule = "a new rule"; }');
    save("lang/core/en.json", { Hello: "Good day" });
    await until(() => expect(readText(root, "dist/sorceries.js")).toContain("a new rule"));
    await until(() => expect(readText(root, "dist/lang/en.json")).toContain("Good day"));
  });
});

describe("npm run foundry:install", () => {
  it("builds, installs and says what to do next", () => {
    resetToUnbuilt();
    write(root, { "My Foundry/Data/systems/README.txt": "" });
    const { stdout } = run("foundry:install", join(root, "My Foundry"));
    expect(stdout).toContain("Next: start Foundry");
    expect(snapshot(join(root, "My Foundry/Data/systems/sorceries"))).toEqual(snapshot(join(root, "dist")));
    expect(JSON.parse(readText(root, "dist/system.json"))).toEqual(sources["system.json"]);
    expect(run("foundry:install", join(root, "My Foundry")).stdout).toMatch(/^Installed Sorceries 1\.2\.3/);
  });
});
