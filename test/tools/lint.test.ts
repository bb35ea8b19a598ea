import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { findCircles } from "../../tools/lint/circles.ts";
import { projectRoot, readText } from "../../tools/shared/files.ts";
import { packageScript } from "../../tools/shared/run.ts";
import { scratch, scratchProject } from "./scratch.ts";

const DIRECTION = "layout(import-direction)";
const imports = (...paths) => paths.map((path) => `export * from "${path}";`).join("");
const importsType = (path) => `import type { X } from "${path}"; export type Y = X;`;
const USES_FOUNDRY = "export const x = [typeof game, typeof document, typeof globalThis];";

/** A file, its code, and the rule that must report it. With no rule, nothing may. */
const cases = [
  ["src/dice/a.ts", imports("../engine/x"), DIRECTION],
  ["src/dice/b.ts", imports("valibot"), DIRECTION],
  ["src/dice/c.ts", imports("./../dice-extra/x"), DIRECTION],
  ["src/dice/odds/ok.ts", imports("../x")],
  ["src/engine/a.ts", importsType("../foundry"), DIRECTION],
  ["src/engine/b.ts", imports("../../tools/x"), DIRECTION],
  ["src/engine/ok.ts", imports("../dice/odds", "./ledger/x", "valibot")],
  ["src/foundry/a.ts", imports("../ui/x"), DIRECTION],
  ["src/foundry/b.ts", imports("../core/x"), DIRECTION],
  ["src/foundry/ok.ts", imports("../dice", "../engine/ledger/x") + USES_FOUNDRY],
  ["src/ui/a.ts", 'import "../games/new";', DIRECTION],
  ["src/ui/b.ts", importsType("../games/new"), DIRECTION],
  ["src/ui/c.ts", 'export { x } from "../games/new";', DIRECTION],
  ["src/ui/d.ts", 'export const x = import("../games/new");', DIRECTION],
  ["src/ui/e.ts", 'export type X = import("../games/new").X;', DIRECTION],
  ["src/ui/f.ts", imports("../main"), DIRECTION],
  ["src/ui/ok.ts", imports("../dice", "../engine", "../foundry/compat", "valibot")],
  ["src/core/a.ts", imports("../dice"), DIRECTION],
  ["src/a.d.ts", importsType("./games/new"), DIRECTION],
  ["src/ok.d.ts", importsType("./foundry/card")],
  ["src/main.ts", imports("./games/new", "./ui")],

  ["src/games/new/index.ts", imports("../../ui", "../../foundry/index.ts", "./data/x", "./casting/x") + USES_FOUNDRY],
  ["src/games/new/data/ok.ts", imports("../../../foundry", "../casting/x") + USES_FOUNDRY],
  ["src/games/new/sheets/ok.ts", imports("../../../ui", "../data/x") + USES_FOUNDRY],
  ["src/games/new/setup/ok.ts", imports("../../../foundry", "../sheets/x") + USES_FOUNDRY],
  ["src/games/new/sheets/a.ts", imports("../../../ui/forms"), DIRECTION],
  ["src/games/new/sheets/b.ts", imports("../../../ui/forms/index.ts"), DIRECTION],
  ["src/games/new/sheets/c.ts", imports("../../old"), DIRECTION],
  ["src/games/new/sheets/d.ts", imports("../../../main"), DIRECTION],
  ["src/games/new/casting/a.ts", imports("../data/x"), DIRECTION],
  ["src/games/new/casting/b.ts", 'import { type X } from "../data/x"; export type Y = X;', DIRECTION],
  ["src/games/new/casting/c.ts", importsType("../../../foundry"), DIRECTION],
  ["src/games/new/casting/d.ts", importsType("../sheets/x"), DIRECTION],
  ["src/games/new/casting/e.ts", imports("../setup/x"), DIRECTION],
  ["src/games/new/casting/f.ts", imports(".."), DIRECTION],
  ["src/games/new/casting/g.ts", imports("../../old/casting/x"), DIRECTION],
  ["src/games/new/casting/h.ts", imports("../../../engine/ledger"), DIRECTION],
  ["src/games/new/casting/index.ts", imports("../../../ui"), DIRECTION],
  ["src/games/new/casting/ok.ts", imports("../../../dice", "../../../engine", "../rest/x", "../words", "valibot")],
  ["src/games/new/casting/types.ts", importsType("../data/x") + 'export type { Z } from "../data";'],
  ["src/games/new/a.ts", imports("../../ui"), DIRECTION],
  ["src/games/new/ok.ts", imports("../../engine", "./casting/x") + 'export type X = import("./data/x").X;'],

  ["test/host/server/a.ts", imports("../../../src/dice"), DIRECTION],
  ["test/host/server/ok.ts", imports("../common") + imports("node:fs")],

  ["src/dice/global.ts", "export const x = typeof game;", "eslint(no-undef)"],
  ["src/dice/indirect.ts", "export const x = globalThis;", "eslint(no-restricted-globals)"],
  ["src/engine/global.ts", "export const x = typeof document;", "eslint(no-undef)"],
  ["src/games/new/casting/global.ts", "export const x = typeof foundry;", "eslint(no-undef)"],
  ["src/games/new/global.ts", "export const x = typeof window;", "eslint(no-undef)"],
  ["src/games/new/rest/index.ts", "export const x = typeof game;", "eslint(no-undef)"],
  ["src/engine/allowed.ts", "console.log(structuredClone(1), new Intl.Collator());"],
  [
    "src/dice/builtins.ts",
    "export const x: Readonly<Record<string, ReadonlySet<number>>> = { a: new Set([Math.PI]) };",
  ],

  ["src/ui/any.ts", "export type X = any;", "typescript(no-explicit-any)"],
  ["src/ui/hidden-any.ts", 'export const x = JSON.parse("1");', "typescript(no-unsafe-assignment)"],
  ["src/ui/suppress.ts", "// @ts-expect-error: for a reason\nexport const x = 1;", "typescript(ban-ts-comment)"],
  ["src/ui/non-null.ts", "export const x = [1].at(0)!;", "typescript(no-non-null-assertion)"],
  ["src/ui/cast.ts", "export const f = (x: unknown): string => x as string;", "typescript(no-unsafe-type-assertion)"],
  ["src/ui/return.ts", "export function f() { return 1; }", "typescript(explicit-function-return-type)"],
  ["src/foundry/compat.ts", "export const f = (x: unknown): string => x as string;"],
  ["test/floating.test.ts", "Promise.resolve(1);", "typescript(no-floating-promises)"],
  ["test/relaxed.test.ts", "export function f(x: any) { return x.y!; }"],
];

it("reports each broken rule, and nothing that is allowed", () => {
  const root = scratchProject({
    ...Object.fromEntries(cases),
    "tsconfig.json": { compilerOptions: { strict: true, target: "ES2023", module: "preserve", types: [] } },
  });
  const args = [packageScript("oxlint", "oxlint"), "--type-aware", "--format=json", "src", "test"];
  const { diagnostics } = JSON.parse(spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" }).stdout);

  const reported = diagnostics.map(({ filename, code }) => `${filename.replaceAll("\\", "/")} ${code}`);
  const expected = cases.filter(([, , rule]) => rule).map(([file, , rule]) => `${file} ${rule}`);
  expect(new Set(reported)).toEqual(new Set(expected));
});

it("keeps Foundry's types out of the dice and the engine", () => {
  const root = scratchProject({
    "tsconfig.json": readText(projectRoot, "tsconfig.json"),
    "src/dice/a.ts": "export type X = Roll;",
    "src/engine/a.ts": "export type X = Actor;",
    "src/games/new/data/a.ts": "export type X = Item;",
  });
  const args = [packageScript("typescript", "tsc"), "--noEmit", "--project", "tools/lint/rules.tsconfig.json"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  expect(stdout.match(/Cannot find name '\w+'/g)).toEqual(["Cannot find name 'Roll'", "Cannot find name 'Actor'"]);
});

describe("circles", () => {
  it("are found among folders, though no file is in one, and are reported with each import", () => {
    const root = scratch({
      "src/engine/actions/a.ts": imports("../ledger"),
      "src/engine/actions/deep/b.ts": "",
      "src/engine/ledger/index.ts": 'export type X = import("../time.ts").X;',
      "src/engine/time.ts": importsType("./actions/deep/b"),
    });
    expect(findCircles(root)).toEqual([
      [
        "src/engine/actions/ -> src/engine/ledger/ -> src/engine/time.ts -> src/engine/actions/",
        "  src/engine/actions/a.ts imports src/engine/ledger/index.ts",
        "  src/engine/ledger/index.ts imports src/engine/time.ts",
        "  src/engine/time.ts imports src/engine/actions/deep/b.ts",
      ].join("\n"),
    ]);
  });

  it("are each reported once, in games and through an index too", () => {
    const root = scratch({
      "src/games/new/casting/a.ts": importsType("../data/mage"),
      "src/games/new/data/mage.ts": imports("../casting/a"),
      "src/ui/index.ts": imports("./forms/a"),
      "src/ui/forms/a.ts": 'void import("..");',
    });
    expect(findCircles(root).map((report) => report.split("\n")[0])).toEqual([
      "src/games/new/casting/ -> src/games/new/data/ -> src/games/new/casting/",
      "src/ui/forms/ -> src/ui/index.ts -> src/ui/forms/",
    ]);
  });

  it("aren't seen within one folder, in two ways to one file, or in a comment", () => {
    const root = scratch({
      "src/engine/index.ts": imports("./ledger/a", "./time", "valibot"),
      "src/engine/ledger/a.ts": imports("./b", "../time"),
      "src/engine/ledger/b.ts": imports("./a"),
      "src/engine/time.ts": `// ${imports("./index")}`,
    });
    expect(findCircles(root)).toEqual([]);
  });
});
