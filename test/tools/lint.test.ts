import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { projectRoot, readText } from "../../tools/shared/files.ts";
import { packageScript } from "../../tools/shared/run.ts";
import { scratchProject } from "./scratch.ts";

const DIRECTION = "layout(import-direction)";
const imports = (path) => `export * from "${path}";`;

/** A file, its code, and the rule that must report it. With no rule, nothing may. */
const cases = [
  ["src/dice/a.ts", imports("../core/x"), DIRECTION],
  ["src/dice/b.ts", imports("valibot"), DIRECTION],
  ["src/dice/c.ts", imports("./../dice-extra/x"), DIRECTION],
  ["src/dice/odds/ok.ts", imports("../x")],
  ["src/games/new/rules/a.ts", imports("../data/x"), DIRECTION],
  ["src/games/new/rules/b.ts", imports("../../../core/x"), DIRECTION],
  ["src/games/new/rules/c.ts", imports("../../old/rules/x"), DIRECTION],
  ["src/games/new/rules/d.ts", imports("valibot"), DIRECTION],
  ["src/games/new/rules/ok.ts", imports("../../../dice") + imports("./x")],
  ["src/games/new/a.ts", imports("../old"), DIRECTION],
  ["src/games/new/b.ts", imports("../../main"), DIRECTION],
  ["src/games/new/ok.ts", ["../../core/x", "../../dice", "./rules/x", "valibot"].map(imports).join("")],
  ["src/core/a.ts", 'import "../games/new";', DIRECTION],
  ["src/core/b.ts", 'import type { X } from "../games/new"; export type Y = X;', DIRECTION],
  ["src/core/c.ts", 'export { x } from "../games/new";', DIRECTION],
  ["src/core/d.ts", 'export const x = import("../games/new");', DIRECTION],
  ["src/core/e.ts", 'export type X = import("../games/new").X;', DIRECTION],
  ["src/core/ok.ts", imports("../dice") + imports("valibot")],
  ["src/main.ts", imports("./games/new") + imports("./core")],
  ["test/host/server/a.ts", imports("../../../src/dice"), DIRECTION],
  ["test/host/server/ok.ts", imports("../common") + imports("node:fs")],

  ["src/dice/global.ts", "export const x = typeof game;", "eslint(no-undef)"],
  ["src/dice/indirect.ts", "export const x = globalThis;", "eslint(no-restricted-globals)"],
  ["src/games/new/rules/global.ts", "export const x = typeof foundry;", "eslint(no-undef)"],
  [
    "src/dice/builtins.ts",
    "export const x: Readonly<Record<string, ReadonlySet<number>>> = { a: new Set([Math.PI]) };",
  ],

  ["src/core/any.ts", "export type X = any;", "typescript(no-explicit-any)"],
  ["src/core/hidden-any.ts", 'export const x = JSON.parse("1");', "typescript(no-unsafe-assignment)"],
  ["src/core/suppress.ts", "// @ts-expect-error: for a reason\nexport const x = 1;", "typescript(ban-ts-comment)"],
  ["src/core/non-null.ts", "export const x = [1].at(0)!;", "typescript(no-non-null-assertion)"],
  ["src/core/cast.ts", "export const f = (x: unknown): string => x as string;", "typescript(no-unsafe-type-assertion)"],
  ["src/core/return.ts", "export function f() { return 1; }", "typescript(explicit-function-return-type)"],
  ["src/core/compat.ts", "export const f = (x: unknown): string => x as string;"],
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

it("keeps Foundry's types out of the dice and the rules", () => {
  const root = scratchProject({
    "tsconfig.json": readText(projectRoot, "tsconfig.json"),
    "src/dice/a.ts": "export type X = Roll;",
    "src/games/new/rules/a.ts": "export type X = Actor;",
    "src/games/new/data/a.ts": "export type X = Item;",
  });
  const args = [packageScript("typescript", "tsc"), "--noEmit", "--project", "tools/lint/rules.tsconfig.json"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  expect(stdout.match(/Cannot find name '\w+'/g)).toEqual(["Cannot find name 'Roll'", "Cannot find name 'Actor'"]);
});
