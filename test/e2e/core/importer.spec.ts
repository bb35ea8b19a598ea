import { mage } from "../street/cast.ts";
import { importer } from "../table/importer.ts";
import { d, expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

test("spells are previewed, imported, updated by name, exported and undone", async ({ gm }) => {
  const book = await gm.create("Item", { name: "Almanac", type: "streetGrimoire" });
  const spells = () =>
    gm.run((uuid) => {
      const each = foundry.utils.fromUuidSync(uuid).system.spells.map((spell) => foundry.utils.fromUuidSync(spell));
      return each.map(({ name, system }) => [name, system.dice, system.description]);
    }, book);
  let table = await importer(gm, book, "street.spells");
  await table.paste(
    'My spells\n\n NAME \tDice\tDescription\tPage\nBurrow\t1d6\t"Dig <b>down</b>.\nThen up."\t4\n=Spark\t\t\t5',
  );
  await expect(table.window).toContainText("New: 2. Changed: 0.");
  await expect(table.window).toContainText("are left out: Page");
  if (test.info().project.name !== "v13") await looksRight(gm, table.window, "core-importer");
  expect(await spells()).toEqual([]);
  await table.confirm();
  const burrow = "<p>Dig &lt;b&gt;down&lt;/b&gt;.</p><p>Then up.</p>";
  expect(await spells()).toEqual([
    ["Burrow", "1d6", burrow],
    ["=Spark", "", ""],
  ]);

  table = await importer(gm, book, "street.spells");
  const exported = await table.export();
  expect(exported).toContain(`"'=Spark"`);
  await table.choose(Buffer.from(exported));
  await expect(table.window).toContainText("New: 0. Changed: 0. The same as before: 2.");
  await table.choose(Buffer.from("\uFEFFname;dice\r\nBurrow;2d8\r\nGrüß;", "utf16le"));
  await table.confirm();
  expect(await spells()).toEqual([
    ["Burrow", "2d8", burrow],
    ["=Spark", "", ""],
    ["Grüß", "", ""],
  ]);

  for (const [card, left] of [
    [gm.cards.nth(1), 2],
    [gm.cards.nth(0), 0],
  ] as const) {
    await card.locator("[data-action=undo]").click();
    await expect(card).toContainText("Undone");
    await expect.poll(spells).toHaveLength(left);
  }
  await expect.poll(() => gm.run(() => game.items.size)).toBe(1);
});

test("a bad or oversized table names its fault and writes nothing @v14", async ({ gm }) => {
  const table = await importer(
    gm,
    await gm.create("Item", { name: "Almanac", type: "streetGrimoire" }),
    "street.spells",
  );
  await table.paste("name,dice\nBurrow,1d6\nSpark,lots");
  await expect(table.window).toContainText("Row 3: “dice” must be dice");
  await expect(table.window.locator("[type=submit]")).toBeDisabled();
  await table.choose(Buffer.alloc(5_000_001, "a"));
  await expect(table.window).toContainText("over 5 MB");
  await expect(gm.cards).toHaveCount(0);
});

test("catastrophes are added to a copy of a compendium's table, and rolled on @v14", async ({ gm }) => {
  const book = await gm.import("street-grimoires", "The Caretaker's Log");
  const ada = await mage(gm, "Ada", undefined, { grimoire: book });
  for (const [text, face, result] of [
    ["Ants,Everywhere.", d(7, 7), "Everywhere."],
    ["ants,Fewer.\nBees,", d(8, 7), "Fewer."],
  ] as const) {
    const table = await importer(gm, book, "street.catastrophes");
    await table.paste(`name,description\n${text}`);
    await table.confirm();
    await gm.willRoll([...face]);
    await expect(gm.cardFor(await gm.act("street.catastrophe", ada))).toContainText(result);
  }
  expect(await gm.run(() => game.tables.map(({ formula, results }) => [formula, results.size]))).toEqual([["1d8", 8]]);
});
