import { d, expect, type Seat, test } from "../table/index.ts";
import { button, cardsLeft, chronicle, HEALTH, IQ, neonate, NERVE, npc } from "./cast.ts";

const spell = (name: string, system: object) => ({ name, type: "awakeningSpell", system });

/** Has the GM answer the newest card's opposed roll with these faces. */
async function answer(gm: Seat, card: string, ...faces: number[]) {
  await gm.willRoll(d(6, ...faces));
  await button(gm.cardFor(card), "contest").click();
  await expect(button(gm.cardFor(card), "contest")).toHaveCount(0);
}

test("Known Spells: Designs, self-healing, focus and the spectacular cast @v14", async ({ gm, p1 }) => {
  const items = [spell("Bolt", { major: true, damage: 1 }), spell("Mend", { heal: 1, personal: true })];
  const ada = await neonate(gm, "Ada", "Player1", items);
  const [bolt, mend] = [await gm.itemOf(ada, "Bolt"), await gm.itemOf(ada, "Mend")];
  const thug = await npc(gm, "Thug", 3);
  await p1.act("awakening.cast", ada, { item: bolt, targets: [thug] });
  await gm.sees(thug, { [HEALTH]: 1 });
  await gm.update(ada, { [NERVE]: -1, [IQ]: 2 });

  await p1.sees(ada, { [NERVE]: -1 });
  await p1.act("awakening.cast", ada, { item: mend });
  await p1.sees(ada, { [NERVE]: 0, [IQ]: 2 });
  await expect(p1.card).toContainText("To keep focus: Resourcefulness against DC 9");
  const sheet = await p1.open(ada);
  await sheet.locator("nav [data-tab=magic]").click();
  await button(sheet.locator("[data-item-id]").filter({ hasText: "Mend" }), "cast").click();
  await expect(p1.dialog).toContainText("as often as it may");
  await p1.closeWindows();

  await p1.willRoll(d(6, 1, 1));
  await p1.act("awakening.cast", ada, { item: bolt, manner: "spectacular", targets: [thug] });
  await expect(p1.card).toContainText(/Failure.*2 \+2 Ineffable Quality = 4.*Snake Eyes/s);
  await p1.sees(ada, { [IQ]: 0 });
  await gm.card.locator("[data-action=overrule]").click();
  await gm.choose(/^\s*Success\s*$/);
  await gm.confirm();
  await gm.sees(thug, { [HEALTH]: 0 });
  await button(p1.card, "draw").click({ modifiers: ["Shift"] });
  await expect(p1.card.locator(".card-title")).toHaveText("Magical Feedback");
  expect(await p1.act("awakening.cast", ada, { item: bolt })).toBeNull();
});

test("Defend, Grapple, Flee and death @v14", async ({ gm, p1, p2 }) => {
  const [ada, bo, thug] = [
    await neonate(gm, "Ada", "Player1"),
    await neonate(gm, "Bo", "Player2"),
    await npc(gm, "Thug", 2),
  ];
  await p2.act("awakening.defend", bo, { targets: [ada] });
  const source = { name: "Club", type: "awakeningItem", system: { damage: 1 } };
  await gm.do(
    ([uuid, item]) => foundry.utils.fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]),
    [thug, source],
  );
  const club = await gm.itemOf(thug, "Club");
  await gm.willRoll(d(6, 5, 5));
  const cuff = await gm.act("awakening.cuff", thug, { targets: [ada], item: club });
  await gm.do((uuid) => foundry.utils.fromUuidSync(uuid).delete(), club);
  await gm.card.locator("[data-action=overrule]").click();
  await gm.dialog.locator("[name=verdict]").fill("11");
  await gm.confirm();
  await expect(gm.card).toContainText("Must beat 11");
  await answer(gm, cuff, 1, 2);
  await gm.sees(bo, { [NERVE]: 0 });
  await gm.sees(ada, { [NERVE]: 2, "system.conditions": [] });

  // A new grapple frees whoever its target was holding.
  await gm.willRoll(d(6, 6, 5));
  await answer(gm, await gm.act("awakening.grapple", thug, { targets: [bo] }), 1, 2);
  await p1.sees(bo, { statuses: ["grappling"] });
  await p1.willRoll(d(6, 4, 4), d(6, 6, 5), d(6, 4, 4));
  await answer(gm, await p1.act("awakening.grapple", ada, { targets: [thug] }), 4, 4);
  await gm.sees(thug, { statuses: ["grappling"] });
  await p1.sees(ada, { statuses: ["grappling"] });
  await p1.sees(bo, { statuses: [] });
  await answer(gm, await p1.act("awakening.escape", ada), 1, 2);
  await gm.sees(thug, { statuses: [] });

  const combat = await gm.create("Combat", { active: true });
  await p1.sees(combat, { active: true });
  await answer(gm, await p1.act("awakening.first", ada, { targets: [thug] }), 4, 4);
  await gm.do(() => game.combat.startCombat());
  const mage = await gm.create("Actor", { name: "Mage", type: "streetMage" });
  const join = { actorId: mage.split(".")[1], initiative: 15 };
  await gm.do((source) => game.combat.createEmbeddedDocuments("Combatant", [source]), join);
  await gm.update(combat, { "flags.sorceries.game": "street" });
  await gm.willRoll(d(6, 4, 4));
  await answer(gm, await gm.act("awakening.first", ada, { targets: [thug] }), 6, 5);
  await expect.poll(() => gm.run(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([15, 2, 1]);
  await gm.update(combat, { "flags.sorceries.game": "awakening" });
  await gm.act("awakening.defend", ada, { targets: [bo] });
  await gm.act("awakening.defend", thug, { targets: [bo] });
  const tracker = await p1.sidebar("combat");
  await expect(tracker).toContainText("Between turns");
  await button(tracker, "flee").click({ modifiers: ["Shift"] });
  await gm.sees(combat, { "combatants.size": 2 });

  await gm.act("awakening.harm", ada, { amount: 9 });
  await gm.sees(ada, { [NERVE]: -2, statuses: [] });
  await button(gm.card, "die").click();
  await gm.sees(ada, { statuses: ["dead"] });
  await button(gm.card, "gameEnd").click();
  await gm.dialog.locator("[name=epilogue]").fill("<i>Fin</i>");
  await gm.confirm();
  await expect(gm.card).toContainText("The End");
  await expect.poll(() => chronicle(gm)).toContain("&lt;i&gt;Fin");
});

test("Interrogation, Affinities, Legend, Exhaustion and a Sidekick's growth @v14", async ({ gm, p1 }) => {
  const charm = { name: "Charm", type: "awakeningAffinity", system: { modifier: 4, opposing: -4 } };
  const [ada, knight] = [await neonate(gm, "Ada", "Player1", [charm]), await npc(gm, "Knight", 4)];
  const aids = [await gm.itemOf(ada, "Charm")];
  await p1.willRoll(d(6, 1, 2), d(6, 3, 3));
  const asked = await p1.act("awakening.interrogate", ada, { targets: [knight], aids, advantage: 3 });
  await expect(p1.card).toContainText("3 +2 Audacity +8 Advantage = 13");
  await answer(gm, asked, 6, 5);
  await expect(button(gm.card, "draw")).toBeVisible();
  await expect(button(p1.card, "interrogate")).toHaveText("Ask another");

  await p1.act("awakening.interrogate", ada, { targets: [knight] });
  await gm.card.getByRole("button", { name: "Options…" }).click();
  await gm.choose("A near miss");
  await gm.willRoll(d(6, 2, 3));
  await gm.confirm();
  await p1.card.getByRole("button", { name: "Pay 1 IQ" }).click();
  await expect(p1.card).toContainText("The question gets an answer");
  await p1.sees(ada, { [IQ]: 1 });

  expect(await p1.act("awakening.legend", ada)).toBeNull();
  await gm.act("awakening.legend", ada);
  await expect(p1.card).toContainText("They have heard of Ada");

  const sheet = await p1.open(ada);
  await p1.act("awakening.exhaust", ada);
  await expect(sheet.locator(".attribute > button b")).toHaveText(["+1", "+1", "+1", "−1", "+1"]);
  await p1.act("awakening.exhaust", ada);
  await p1.sees(ada, { [NERVE]: 0, statuses: ["sleepless", "asleep"] });
  await button(sheet, "sleep").click({ modifiers: ["Shift"] });
  await p1.sees(ada, { [NERVE]: 2, statuses: [], "system.exhaustion": 0 });

  const seg = await gm.create("Actor", { name: "Seg", type: "awakeningSidekick" }, { Player1: 3 });
  await p1.act("awakening.learn", seg, { points: ["nerve"], nerve: "The Bite." });
  await p1.sees(seg, { "system.knowledge": 2, "system.attributes.nerve": { value: 3, max: 3 } });
});

test("injuries and lasting spells across Chapters, and undoing a Chapter End @v14", async ({ gm, p1 }) => {
  const ada = await neonate(gm, "Ada", "Player1");
  const [grazed, maimed] = [await npc(gm, "Grazed", 5), await npc(gm, "Maimed", 5)];
  await p1.act("awakening.goal", null, { goal: "A home" });
  await p1.act("awakening.channel", ada, { name: "Portal", card: "major-21" });
  const portal = await p1.itemOf(ada, "Portal");
  await gm.act("awakening.harm", grazed, { amount: 3 });
  await gm.act("awakening.harm", maimed, { amount: 4 });
  await gm.update(ada, { [NERVE]: -1 });

  await gm.act("awakening.chapterEnd", null);
  await gm.sees(portal, { "system.lasting": false });
  await gm.sees(grazed, { [HEALTH]: 0 });
  await button(p1.card, "reflect").click();
  await p1.choose("Legend");
  await p1.choose("Audacity");
  await expect(p1.dialog).toContainText("That takes 4 XP, and there is only 2");
  await p1.choose("Audacity");
  await p1.confirm();
  await gm.sees(ada, { [NERVE]: 0, [IQ]: 2, "system.attributes.legend.value": 1 });
  await gm.card.locator("[data-action=undo]").click();
  await expect(gm.card).toContainText("Undone by");
  await gm.sees(ada, { [NERVE]: -1, [IQ]: 1, "system.attributes.legend.value": 0 });
  await gm.sees(portal, { "system.lasting": true });
  await expect.poll(() => chronicle(gm)).toMatch(/^Game Goal: <p>A home<\/p>\s*$/);
  expect(await cardsLeft(gm)).toBe(77);

  await gm.act("awakening.chapterEnd", null);
  await gm.act("awakening.chapterEnd", null);
  await gm.sees(grazed, { [HEALTH]: 3 });
  await gm.sees(maimed, { [HEALTH]: -1, "system.heavy": true });
  await expect(p1.card.locator(".card-title")).toHaveText("Chapter 2");
  await expect(p1.card).not.toContainText("Grazed");

  await gm.act("awakening.draw", null);
  await gm.cards.nth(-2).locator("[data-action=overrule]").click();
  await gm.choose("Grazed");
  await gm.confirm();
  await gm.sees(grazed, { [HEALTH]: 0 });
  expect(await cardsLeft(gm)).toBe(77);
});

test("every compendium document loads as it was written @v14", async ({ gm }) => {
  const found = await gm.run(async () => {
    const packs = game.packs.filter(({ collection }) => collection.includes("awakening"));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const all = documents.flatMap((each) => [each, ...(each.items ?? [])]);
    const pictures = await Promise.all([...new Set(all.flatMap(({ img }) => img ?? []))].map((img) => fetch(img)));
    return {
      types: documents.map(({ type }) => type),
      mended: all.filter(({ system }) => system?.mended?.length).map(({ name }) => name),
      lost: pictures.filter(({ ok }) => !ok).map(({ url }) => url),
    };
  });
  expect(found).toMatchObject({ mended: [], lost: [] });
  expect(found.types.filter((type) => /Neonate|Sidekick/.test(type))).toHaveLength(4);
  expect(found.types.filter((type) => type === "awakeningNpc")).toHaveLength(7);
});

test("whoever attacks a fighter joins the fight on their own side @v14", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  const bailiff = await npc(gm, "Bailiff", 2);
  await gm.create("Combat", { active: true });
  await p1.willRoll(d(6, 6, 5));
  await answer(gm, await p1.act("awakening.first", ada, { targets: [bailiff] }), 1, 2);
  await expect(gm.tracker.locator(".name")).toHaveCount(2);
  await gm.do(() => game.combat.startCombat());
  await p2.page.waitForFunction(() => game.combat.started);
  await p2.act("awakening.cuff", bo, { targets: [bailiff] });
  const places = () => Object.fromEntries(game.combat.combatants.map(({ name, initiative }) => [name, initiative]));
  expect(await gm.run(places)).toEqual({ Ada: 2, Bo: 2, Bailiff: 1 });
  await button(await p2.open(bo), "cuff").click();
  await p2.choose("Bailiff");
  await expect(p2.dialog).toContainText("Bo has already acted");
});
