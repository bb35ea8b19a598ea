import { GRIMOIRE, mage } from "../street/cast.ts";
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
  await table.window.getByRole("button", { name: "What is the rule?" }).click();
  await expect(gm.page.locator(".reference")).toContainText("The header row names the columns");
  await gm.close(gm.page.locator(".application.reference"));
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

test("every table comes back from its export unchanged, and takes its sheet's words @v14", async ({ gm }) => {
  const book = await gm.import("street-grimoires", "The Caretaker's Log");
  const damage = ["", "", "Knife", "Knife", "Total"].map((name, next) => ({ name, next }));
  const setting = await gm.create("Item", { name: "Setting", type: "sorcererSetting", system: { damage } });
  const rows = ["", "Range", "Range"].map((aspect, amount) => ({ aspect, amount }));
  const school = await gm.create("Item", { name: "Storms", type: "ancientSchool", system: { rows } });
  const tarot = await gm.create("Item", {
    name: "Deck",
    type: "awakeningTarot",
    system: { cards: [{ name: "Jester" }] },
  });
  for (const [holder, id, text, cells] of [
    [
      book,
      "street.spells",
      'Name\tDescription\tDice\tThe dice are\tTargets save with\tEach extra Mana buys\nMend\t"One.\n\n@UUID[x]{Two}"\t2d6−1\tHealing\tNo save\t"More," you say',
      ["2d6-1", "heal", "none", "yes", '"More," you say', "no", ""],
    ],
    [
      book,
      "street.catastrophes",
      "| Catastrophe | Description |\n| --- | --- |\n| Ants | Many. |",
      ["Ants", "Many.", "", "none", "0", "mage", ""],
    ],
    [
      setting,
      "sorcerer.damage",
      'Name,Kind,Next action per victory,"Lasting, flat"\nBow,Projectile,2,3',
      ["Bow", "bullet", "2", "0", "0", "0", "3", "0"],
    ],
    [setting, "sorcerer.pacts", "Name,Kind,Dice\nAn age,Length,4", ["An age", "term", "4", "0"]],
    [
      school,
      "ancient.aspects",
      "Aspect,Level,What it buys,Applies,Amount\nRain,1,Wet,—,0\nRain,2,Balm,Healing,3",
      ["Balm", "heal", "3"],
    ],
    [
      tarot,
      "awakening.prompts",
      "Card,Upright,Picture\n2 of Cups,Toast,\nJester,Leap,systems/sorceries/tarot/back.svg",
      ["The Fool", "Leap", "", "Jester", "systems/sorceries/tarot/back.svg"],
    ],
  ] as const) {
    let table = await importer(gm, holder, id);
    await table.choose(Buffer.from(await table.export()));
    await expect(table.window).toContainText("New: 0. Changed: 0.");
    await expect(table.window.locator("[type=submit]")).toBeDisabled();
    await table.paste(text);
    const shown = table.window.locator("tbody tr:last-child td");
    await expect.poll(async () => (await shown.allTextContents()).slice(-cells.length)).toEqual(cells);
    await table.confirm();
    table = await importer(gm, holder, id);
    await table.paste(text);
    await expect(table.window).toContainText("New: 0. Changed: 0.");
  }
});

test("Excel's default file on Windows reads as UTF-8 does @v14", async ({ gm }) => {
  const book = await gm.create("Item", { name: "Almanac", type: "streetGrimoire" });
  const table = await importer(gm, book, "street.spells");
  await table.choose(Buffer.from("name,description\r\nCaf\xe9,\x93It\x92s open\x94 \x96 for now\r\n", "latin1"));
  await expect(table.window.locator("tbody tr")).toContainText("Café“It’s open” – for now");
  for (const [name, encoding, mark] of [
    ["Épée", "utf8", ""],
    ["Señor", "utf8", "\uFEFF"],
    ["Über", "utf16le", "\uFEFF"],
    ["Crème", "latin1", ""],
    ["Mystic Tai Chi déjà vu", "latin1", ""],
    ["Taipan Bite señora £5", "latin1", ""],
  ] as const) {
    await table.choose(Buffer.from(`${mark}name,description\r\n${name},Open the door\r\n`, encoding));
    await expect(table.window.locator("tbody tr")).toContainText(`${name}Open the door`);
  }
});

test("a 2d6 table with unnamed rows keeps its shape, and the preview tells of its dice", async ({ gm }) => {
  const results = [
    [2, 6],
    [7, 7],
    [8, 12],
  ].map((range) => ({ range, description: `<p>From ${range[0]}</p>` }));
  const catastrophes = await gm.create("RollTable", { name: "Mishaps", formula: "2d6", results });
  const book = await gm.create("Item", { name: "Almanac", type: "streetGrimoire", system: { catastrophes } });
  const shapes = () =>
    gm.run(() =>
      game.tables.map(({ formula, results: each }) => `${formula}: ${each.map(({ range }) => range).join(" ")}`),
    );
  let table = await importer(gm, book, "street.catastrophes");
  const exported = await table.export();
  await table.paste(exported);
  await expect(table.window).toContainText("New: 0. Changed: 0. The same as before: 3.");
  await table.paste("roll,name\n5-7,Ants");
  await expect(table.window).toContainText("The rows for 5–7 and 2–6 overlap");
  await table.paste("d20,name\n14,Ants");
  await expect(table.window).toContainText("No row is given for a roll of 1, 13, and 15–20.");
  if (test.info().project.name !== "v13") await looksRight(gm, table.window, "core-importer-dice");
  await table.paste("name\nAnts");
  await expect(table.window).toContainText("dice change from 2d6 to 1d6 + 1d7");
  await table.confirm();
  expect(await shapes()).toEqual(["1d6 + 1d7: 2,6 7,7 8,12 13,13"]);
  await gm.card.locator("[data-action=undo]").click();
  await expect.poll(shapes).toEqual(["2d6: 2,6 7,7 8,12"]);

  table = await importer(gm, await gm.create("Item", { name: "Blank", type: "streetGrimoire" }), "street.catastrophes");
  await table.paste(exported);
  await expect(table.window).toContainText("The table is rolled on 2d6.");
  await table.confirm();
  expect(await shapes()).toEqual(["2d6: 2,6 7,7 8,12", "2d6: 2,6 7,7 8,12"]);
});

test("an imported grimoire stands in for the compendium's, and players can read its spells", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const book = await gm.import("street-grimoires", "The Caretaker's Log");
  await gm.duplicate(book);
  for (const [id, text] of [
    ["catastrophes", "roll,name\n1,Ants"],
    ["spells", "name\nBurrow"],
  ] as const) {
    const table = await importer(gm, book, `street.${id}`);
    await table.paste(text);
    await table.confirm();
  }
  await p1.willRoll(d(6, 1));
  await expect(p1.cardFor(await p1.act("street.catastrophe", ada, { grimoire: GRIMOIRE }))).toContainText("Ants");
  for (const [seat, names] of [
    [p1, [/Log$/]],
    [gm, [/Log$/, /Copy/]],
  ] as const) {
    const list = (await seat.open(ada)).locator("[name='system.grimoire']");
    await expect(list.locator("option", { hasText: "Caretaker" })).toHaveText([...names]);
    await expect(list).toHaveValue(book);
  }
  await (await p1.open(book)).getByRole("button", { name: "Burrow" }).click();
  await expect(p1.page.locator(".item-sheet [name='system.dice']")).toBeDisabled();
});
