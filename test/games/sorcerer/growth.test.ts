import { expect } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { pool, test } from "./helpers.ts";

test("every document in the compendia loads as it is", async ({ gm }) => {
  const sizes = {};
  for (const [uuid, { pack, documentName }] of packSources) {
    if (documentName === "Folder") continue;
    const isWhole = !(await gm.world.load(uuid)).system?.mended?.length;
    sizes[pack] = (sizes[pack] ?? 0) + Number(isWhole);
  }
  expect(sizes).toMatchObject({
    "sorceries.sorcerer-abilities": 32,
    "sorceries.sorcerer-characters": 8,
    "sorceries.sorcerer-foes": 8,
    "sorceries.sorcerer-tables": 13,
  });
});

test("creation can be undone", async ({ gm, p1 }) => {
  await p1.act("sorcerer.create", null, { name: "Ada" });
  expect(gm.world.all("Actor")).toHaveLength(2);
  await p1.card.press("Undo");
  expect(gm.world.all("Actor")).toEqual([]);
});

test("only a GM sees who leads the first Binding", async ({ gm, p1 }) => {
  gm.willRoll(pool(4, 9, 9), pool(2), pool(4, 9), pool(2));
  await p1.act("sorcerer.create", null, { name: "Ada", demonName: "Moth" });
  expect(gm.card.text).toContain("2 victories for Ada");
  expect(p1.card.text).not.toContain("victories");
  expect([gm, p1].map(({ card }) => card.html.match(/class="die d10 counted/g).length)).toEqual([3, 1]);
});
