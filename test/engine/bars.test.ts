// What is typed into a token's bar goes through its game's rules, on a card.
import { HEALTH, WILLPOWER } from "../e2e/ancient/cast.ts";
import { IQ, neonate, NERVE } from "../e2e/awakening/cast.ts";
import { MP, person } from "../e2e/openquest/cast.ts";
import { sorcerer } from "../e2e/sorcerer/people.ts";
import { HP, mage, MANA, thug } from "../e2e/street/cast.ts";
import { expect, GAMES, type Seat, testsOf } from "../memory/index.ts";

const test = testsOf(...GAMES);
const TO = { isChange: false };
const chatOf = (seat: Seat) => seat.cards.map(({ text }) => text).join(" ");

async function undoAll(seat: Seat): Promise<void> {
  for (const card of seat.cards.toReversed()) await card.press("Undo");
}

test("Street: damage knocks out, healing stops at the maximum, and seized Mana is kept", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 2, max: 6 }, mana: { value: 5, max: 3 }, seized: 2 });
  await p1.typeInBar(ada, "hp", -5);
  p1.sees(ada, { [HP]: 0, statuses: ["senseless"] });
  await p1.card.press("Undo");
  p1.sees(ada, { [HP]: 2, statuses: [] });
  await p1.typeInBar(ada, "hp", 9);
  p1.sees(ada, { [HP]: 6 });
  await p1.typeInBar(ada, "hp", 3.3, TO);
  p1.sees(ada, { [HP]: 3 });
  await p1.typeInBar(ada, "mana", -1);
  p1.sees(ada, { [MANA]: 4 });
  await p1.typeInBar(ada, "mana", 3);
  p1.sees(ada, { [MANA]: 5 });

  const foe = await gm.placeToken(await thug(gm));
  await gm.typeInBar(foe, "mana", 0, TO);
  gm.sees(foe, { [MANA]: 0 });
  await gm.typeInBar(foe, "hp", -1);
  expect(gm.card.text).toContain("HP");
  expect(p2.cards).toHaveLength(3);
  expect(chatOf(p2)).not.toContain("Mana");
});

test("Awakening: Nerve goes below nought and asks for the death, and IQ stops there", async ({ gm, p1 }) => {
  const wren = await neonate(gm, "Wren", "Player1");
  await gm.update(wren, { "system.attributes.nerve": { value: 1, max: 4 } });
  await p1.typeInBar(wren, "attributes.nerve", -3);
  p1.sees(wren, { [NERVE]: -2 });
  await p1.typeInBar(wren, "attributes.nerve", -4, TO);
  expect(gm.card.html).toContain('data-act="awakening.die"');
  await p1.typeInBar(wren, "attributes.iq", -5);
  p1.sees(wren, { [NERVE]: -4, [IQ]: 0 });
  await undoAll(p1);
  p1.sees(wren, { [NERVE]: 1, [IQ]: 2 });
});

test("Ancient: lost health is lethal, past any armour", async ({ gm, p1 }) => {
  const system = { tier: "solaroid", essence: 2, willpower: { value: 8, max: 8 }, armour: 5 };
  const tam = await gm.create("Actor", { name: "Tam", type: "ancientSorcerer", system }, { Player1: 3 });
  await p1.typeInBar(tam, "health", 0, TO);
  p1.sees(tam, { [HEALTH]: 0, "system.health.lethal": 7, statuses: ["incapacitated"] });
  await p1.typeInBar(tam, "health", 2);
  p1.sees(tam, { [HEALTH]: 2, "system.health.lethal": 5, statuses: [] });
  await p1.typeInBar(tam, "willpower", 1, TO);
  p1.sees(tam, { [WILLPOWER]: 1 });
  await undoAll(p1);
  p1.sees(tam, { [HEALTH]: 7, "system.health.lethal": 0, statuses: [] });
});

test("OpenQuest: wounds pass armour, and a secret sorcerer's Magic Points stay secret", async ({ gm, p1, p2 }) => {
  const ola = await person(gm, "Ola", "Player1", ["Blast"], { naturalArmour: 3, secret: true });
  await p1.typeInBar(ola, "hp", 0, TO);
  p1.sees(ola, { [HP]: 0, statuses: ["openquestMajorWound", "unconscious"] });
  await p1.typeInBar(ola, "hp", 99);
  p1.sees(ola, { [HP]: p1.read(ola, "system.maxHp"), statuses: [] });
  await p1.typeInBar(ola, "mp", 3, TO);
  p1.sees(ola, { [MP]: 3 });
  expect(chatOf(p2)).not.toMatch(/Magic Point|MP/);
});

test("Sorcerer: the bar's harm is lasting, and comes from no weapon", async ({ gm, p1, p2 }) => {
  const vic = await sorcerer(gm, "Vic", "Player1", { stamina: 3, next: 1 });
  await p1.typeInBar(vic, "health", -7);
  p1.sees(vic, { "system.next": 1, "system.lasting": 7 });
  expect(p1.card.text).not.toContain("Fists");
  await p1.typeInBar(vic, "health", 2, TO);
  p1.sees(vic, { "system.next": 0, "system.lasting": 4 });
  expect(p2.card.message._source.speaker.alias).toBe("Vic");
  await undoAll(p1);
  p1.sees(vic, { "system.next": 1, "system.lasting": 0 });
});
