import { factionView, PARTY_STASH } from "../../../src/engine/index.ts";
import { turfOf } from "../../../src/games/street/seizing/places.ts";
import { GRIMOIRE, HP, mage } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { clearChat, growthLog } from "../../memory/record.ts";

const test = testsOf("street");

test("a place says whose turf it is, and a player reads only what is revealed", async ({ gm, p1 }) => {
  const lobby = gm.world.find(await gm.import("street-places", "The Grand Lobby"));
  expect(turfOf(gm, lobby)).toBeUndefined();
  const gangs = [await gm.import("street-factions", "The Receivers"), await gm.import("street-factions", "The Queue")];
  expect([turfOf(gm, lobby), turfOf(p1, lobby)]).toEqual(["Contested turf: The Queue and The Receivers", undefined]);
  for (const gang of gangs) await gm.update(gang, { "ownership.default": 1 });
  expect(turfOf(p1, lobby)).toBe("Turf: The Queue");
  expect(factionView(gm, gm.world.find(gangs[1])).links.map(({ uuid }) => uuid)).toContain(lobby.uuid);
});

test("the crew's downtime ticks the clocks that the GM picks, on the same card", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await gm.update(ada, { [HP]: 1 });
  const gang = await gm.import("street-factions", "The Receivers");
  await gm.update(gang, { "ownership.default": 1, "system.ticks.meters": 5 });
  const dialog = (await gm.open("street.partyDowntime", null)).choose(/A meter/).choose(/Tallow buys/);
  expect(await dialog.text()).toContain("6 of 6, which is full");
  const card = await dialog.confirm();
  gm.sees(gang, { "system.ticks": { meters: 6, debts: 1 } });
  expect(gm.read(ada, HP)).toBeGreaterThan(1);
  expect(p1.card.text).toMatch(/A meter on every street.*Full/);
  expect(p1.card.html).not.toContain("Tallow");

  const next = await gm.open("street.partyDowntime", null);
  expect(next.field("clocks").options.map(({ label }) => label)).toEqual(["Tallow buys up the crew's debts"]);
  await next.dismiss();
  await card.undo();
  gm.sees(gang, { "system.ticks": { meters: 5, debts: 0 } });
  gm.sees(ada, { [HP]: 1 });
});

test("a Level's line follows Overrule and Undo, and a new mage has none", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const log = () => growthLog(gm, ada);
  p1.willRoll(d(4, 1));
  await p1.act("street.level", ada);
  await gm.card.overrule({ verdict: 4 });
  expect(log()).toEqual([expect.stringContaining("+4 Hit Protection")]);
  await gm.card.undo();
  expect(log()).toEqual([]);
  await p1.act("street.level", ada);
  const afresh = await p1.act("street.create", ada, { grimoire: GRIMOIRE });
  expect(log()).toEqual([]);
  await afresh.undo();
  expect(log()).toHaveLength(1);
});

test("a jar of fog is used up", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const item = await gm.give(ada, "street-gear", "Jar of Fog");
  await p1.act("core.use", ada, { item });
  p1.sees(item, { "system.quantity": 1 });
});

test("a grimoire in the stash still brings its catastrophes, and a blow lands after its weapon has gone", async ({
  gm,
  p1,
}) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Foe")];
  const book = await gm.give(ada, "street-grimoires", "Dead Air");
  const weapon = await gm.give(ada, "street-gear", "Crowbar");
  await gm.update(ada, { "system.grimoire": book });
  const before = gm.read(foe, HP);
  p1.willRoll(d(6, 2));
  const blow = await p1.act("street.attack", ada, { item: weapon, targets: [foe] });
  for (const item of [book, weapon]) await p1.act("core.give", ada, { item, to: PARTY_STASH });

  expect(gm.world.find(PARTY_STASH).items.contents.map(({ name }) => name)).toEqual(["Dead Air", "Crowbar"]);
  await gm.cardFor(blow.id).press("Take 2");
  gm.sees(foe, { [HP]: before - 2 });
  expect((await p1.act("street.catastrophe", ada)).text).toContain("Dead Air");
});

test("clearing the chat in mid-play loses no spent spell, wound or killing blow", async ({ gm, p1 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Foe")];
  const item = p1.itemOf(ada, "Brick");
  await gm.update(item, { "system.prepared": true });
  await p1.act("street.cast", ada, { item });
  await gm.act("street.damage", foe, { amount: 99 });
  const blow = await gm.act("street.damage", foe, { amount: 1, lethal: true });
  await gm.act("core.endEvening", null);
  await clearChat(gm);

  expect(gm.cards.map(({ id }) => id)).toEqual([blow.id]);
  gm.sees(item, { "system.used": true });
  await gm.card.press("Confirm the death");
  gm.sees(foe, { statuses: ["senseless", "dead"] });
  await gm.act("street.partyDowntime", null);
  gm.sees(item, { "system.used": false });
  await gm.act("core.endEvening", null);
  const [, page] = gm.world.find("JournalEntry.sorceriesRecord0").pages.contents;
  expect(gm.world.plainText(page._source.text.content)).toMatch(/Who fell\s+Foe was killed$/);
});
