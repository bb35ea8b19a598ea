// Nothing is found by its English name.
import { onTestFinished } from "vitest";
import { expect } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { ability, demon, playSupplements, pool, sorcerer, test, thug } from "./helpers.ts";

test("the wizard and Quick NPC work from renamed compendia", async ({ gm, p1 }) => {
  for (const { pack, source } of packSources.values()) {
    if (!pack.startsWith("sorceries.sorcerer-")) continue;
    const { name } = source;
    source.name = `¡${source._id}!`;
    onTestFinished(() => void (source.name = name));
  }
  await p1.act("sorcerer.create", null, { name: "Ada", demonName: "Moth", type: "parasite", abilities: ["hold"] });
  const moth = gm.world.all("Actor").find(({ name }) => name === "Moth");
  expect(moth.items.contents.map(({ name }) => name).toSorted()).toEqual(["¡hold000000000000!", "¡vitality00000000!"]);
  await gm.act("sorcerer.quickNpc", null, { rank: "minor" });
  expect(gm.world.all("Actor").at(-1).items.contents[0].name).toMatch(/^¡w/);
});

async function renameRows(gm) {
  const setting = await gm.import("sorcerer-settings", "The Last Ward");
  const renamed = (list) => gm.read(setting, `system.${list}`).map((row, at) => ({ ...row, name: `Fila ${at}` }));
  await gm.update(setting, { "system.damage": renamed("damage"), "system.pacts": renamed("pacts") });
  return setting;
}

test("weapons, abilities and Pacts follow the Setting's rows when those are renamed", async ({ gm, p1 }) => {
  await playSupplements(gm);
  await renameRows(gm);
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm, { stamina: 9 })];
  const knife = await p1.give(ada, "sorcerer-gear", "Knife");
  p1.willRoll(pool(3, 9, 9));
  await p1.act("sorcerer.attack", ada, { item: knife, targets: [foe] });
  gm.willRoll(pool(9, 2));
  await gm.card.press(/^Stamina/);
  expect(gm.card.text).toContain("Takes damage: Fila 1");
  gm.sees(foe, { "system.next": 2, "system.lasting": 2 });

  const moth = await demon(gm, "Moth", {}, [ability("specialDamage")]);
  gm.willRoll(pool(4, 9), pool(2, 3));
  expect((await gm.act("sorcerer.use", moth, { against: 2 })).text).toContain("11 harm to someone");

  p1.willRoll(pool(4, 9));
  gm.willRoll(pool(6));
  await p1.act("sorcerer.pact", ada, { targets: [moth], term: "One moon", task: "One named deed" });
  gm.sees(moth, { "system.pact": "Fila 1, Fila 3" });
});

test("a row that is given another's old name takes its place, and both can be picked", async ({ gm }) => {
  const setting = await renameRows(gm);
  await gm.update(setting, { "system.damage": [...gm.read(setting, "system.damage"), { name: "Edged", next: 5 }] });
  const foe = await thug(gm, { stamina: 9 });
  await gm.act("sorcerer.harm", foe, { victories: 1, damage: "Edged" });
  gm.sees(foe, { "system.next": 5, "system.lasting": 0 });
  await (await gm.open("sorcerer.harm", foe, { victories: 1 })).choose("Fila 1").confirm();
  gm.sees(foe, { "system.next": 6, "system.lasting": 1 });
});
