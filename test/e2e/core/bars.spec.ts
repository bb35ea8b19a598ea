// What is typed into a token's bar goes through its game's rules, on a card.
import { HEALTH, sorcerer as ancientSorcerer, undo, WILLPOWER } from "../ancient/cast.ts";
import { IQ, neonate, NERVE } from "../awakening/cast.ts";
import { MP, person } from "../openquest/cast.ts";
import { sorcerer } from "../sorcerer/cast.ts";
import { HP, mage, MANA, thug } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";

test("Street: damage knocks out, healing stops at the maximum, and seized Mana is kept @host", async ({
  gm,
  p1,
  p2,
}) => {
  const system = { hp: { value: 2, max: 6 }, mana: { value: 5, max: 3 }, seized: 2 };
  const ada = await gm.placeToken(await mage(gm, "Ada", "Player1", system));
  await p1.typeInBar(ada, 1, "-5");
  await p1.sees(ada, { [HP]: 0, statuses: ["senseless"] });
  await p1.card.locator("[data-action=undo]").click();
  await p1.sees(ada, { [HP]: 2, statuses: [] });
  await p1.typeInBar(ada, 1, "+9");
  await p1.sees(ada, { [HP]: 6 });
  await p1.typeInBar(ada, 1, "55%");
  await p1.sees(ada, { [HP]: 3 });
  await p1.typeInBar(ada, 2, "-1");
  await p1.sees(ada, { [MANA]: 4 });
  await p1.typeInBar(ada, 2, "+3");
  await p1.sees(ada, { [MANA]: 5 });
  await p1.typeInBar(ada, 1, "lots");
  await expect(p1.notices).toHaveText([/HP.*whole number/]);

  const foe = await gm.placeToken(await thug(gm));
  await gm.typeInBar(foe, 2, "0");
  await gm.sees(foe, { [MANA]: 0 });
  await gm.typeInBar(foe, 1, "-1");
  await expect(gm.card).toContainText("HP");
  await expect(p2.cards).toHaveCount(3);
  await expect(p2.page.locator("#chat")).not.toContainText("Mana");
});

test("the other four games' bars follow their own rules, and can be undone @host @v14", async ({ gm, p1, p2 }) => {
  const wren = await gm.placeToken(await neonate(gm, "Wren", "Player1"));
  await gm.update(wren, { "system.attributes.nerve": { value: 1, max: 4 } });
  await p1.sees(wren, { [NERVE]: 1 });
  await p1.typeInBar(wren, 1, "-3");
  await p1.sees(wren, { [NERVE]: -2 });
  await p1.typeInBar(wren, 1, "=-4");
  await expect(gm.card.locator("[data-act='awakening.die']")).toBeVisible();
  await p1.typeInBar(wren, 2, "-5");
  await p1.sees(wren, { [NERVE]: -4, [IQ]: 0 });

  const tam = await gm.placeToken(await ancientSorcerer(gm, "Tam", "Player1", [], { armour: 5 }));
  await p1.typeInBar(tam, 1, "0");
  await p1.sees(tam, { [HEALTH]: 0, "system.health.lethal": 7, statuses: ["incapacitated"] });
  await p1.typeInBar(tam, 1, "+2");
  await p1.sees(tam, { [HEALTH]: 2, "system.health.lethal": 5, statuses: [] });
  await p1.typeInBar(tam, 2, "1");
  await p1.sees(tam, { [WILLPOWER]: 1 });

  const ola = await gm.placeToken(await person(gm, "Ola", "Player1", ["Blast"], { naturalArmour: 3, secret: true }));
  await p1.typeInBar(ola, 1, "0");
  await p1.sees(ola, { [HP]: 0, statuses: ["openquestMajorWound", "unconscious"] });
  await p1.typeInBar(ola, 1, "+99");
  await p1.sees(ola, { [HP]: await p1.read(ola, "system.maxHp"), statuses: [] });
  await p1.typeInBar(ola, 2, "3");
  await p1.sees(ola, { [MP]: 3 });

  const vic = await gm.placeToken(await sorcerer(gm, "Vic", "Player1", { stamina: 3, next: 1 }));
  await p1.typeInBar(vic, 1, "-7");
  await p1.sees(vic, { "system.next": 1, "system.lasting": 7 });
  await expect(p1.card).not.toContainText("Fists");
  await p1.typeInBar(vic, 1, "2");
  await p1.sees(vic, { "system.next": 0, "system.lasting": 4 });
  await expect(p2.card).toContainText("Vic");
  await expect(p2.page.locator("#chat")).not.toContainText(/Magic Point|MP/);

  const cards = await gm.run(() => game.messages.map(({ id }) => id));
  for (const card of cards.toReversed()) await undo(p1, card);
  await p1.sees(wren, { [NERVE]: 1, [IQ]: 2 });
  await p1.sees(tam, { [HEALTH]: 7, "system.health.lethal": 0, statuses: [] });
  await p1.sees(vic, { "system.next": 1, "system.lasting": 0 });
});
