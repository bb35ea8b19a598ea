// Users' macros follow docs/macros.md, so what it says must be so.
import * as v from "valibot";
import { expect, test } from "vitest";
import * as dice from "../../src/dice/index.ts";
import { choiceFor, findAction, valueAt } from "../../src/engine/index.ts";
import { projectRoot, readText } from "../../tools/shared/files.ts";
import { GAMES, games, installGame } from "../memory/system.ts";
import { codeIn, DOCUMENTED, PAGE, rowsIn, section } from "./macros-page.ts";

for (const id of GAMES) await installGame(id);

test("the page's tables are read, for every game", () => {
  expect(new Set(DOCUMENTED.map(({ game }) => game))).toEqual(new Set(["core", ...GAMES]));
  expect(DOCUMENTED.find(({ id }) => id === "street.spend")?.choices).toEqual([
    { name: "speed", usual: "quick", values: ["full"] },
  ]);
});

test.each(DOCUMENTED)("$id has its documented choices, defaults and values", ({ id, choices }) => {
  const action = findAction(id)!;
  expect(action, "the action").toBeDefined();
  expect(action.followUp, "only a card can ask for it").toBeFalsy();
  for (const { name, usual, values } of choices) {
    expect(Object.keys(action.choices ?? {})).toContain(name);
    const { schema } = action.choices![name];
    if (usual !== undefined) expect(v.parse(schema, undefined), `the default of ${name}`).toEqual(usual);
    for (const value of values) expect(v.is(schema, value), `${name}: ${String(value)}`).toBe(true);
    // A link such as `item="Wet Floor"` finds the item by name only for a choice with this role. Loot is someone else's.
    if (name === "item" && id !== "core.loot") expect(choiceFor(action, "item")).toBe("item");
  }
});

/** The game's page, and its part of the page on macros. `*` and `<name>` stand for any one field. */
function documentedPaths(game: string): string[] {
  const onMacros = PAGE.split(/^#+ /m).find((each) => each.includes(`| \`${game}.`))!;
  const code = codeIn(onMacros + readText(projectRoot, `docs/games/${game}.md`));
  return code.filter((each) => each.startsWith("system."));
}

function hasField(field: any, [name, ...rest]: string[]): boolean {
  if (!field || name === undefined) return Boolean(field);
  const inner = /^[*<]/.test(name) ? Object.values(field.fields ?? {}) : [field.fields?.[name]];
  return inner.some((each) => hasField(each, rest));
}

test.each(GAMES)("each documented path of %s is in the schema of one of its actors", (game) => {
  const schemas = Object.values<any>(games.get(game).actorTypes).map(({ model }) => model.schema);
  const isStored = (path: string) => schemas.some((schema) => hasField(schema, path.split(".").slice(1)));
  expect(documentedPaths(game).filter((path) => !isStored(path))).toEqual([]);
});

test("each documented function of the dice exists", () => {
  const names = rowsIn(section("Dice")).map(([call]) => codeIn(call)[0].split("(")[0]);
  expect(names).toContain("odds.save");
  expect(names.filter((name) => typeof valueAt({ ...dice, odds: { ...dice.odds } }, name) !== "function")).toEqual([]);
});
