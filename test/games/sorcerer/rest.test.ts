import { expect } from "../../memory/index.ts";
import { demon, pool, sorcerer, test } from "./helpers.ts";

test("a starved demon fades to banishment, unless it is Contained", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const moth = await demon(gm, "Moth", { master: ada, power: 1 });
  p1.willRoll(pool(3, 9));
  gm.willRoll(pool(1));
  await p1.act("sorcerer.contain", ada, { targets: [moth] });

  await gm.act("sorcerer.wane", moth);
  gm.sees(moth, { "system.fed": false, "system.drained": 0 });
  await gm.act("sorcerer.wane", moth);
  gm.sees(moth, { "system.drained": 1, "system.rebellion": 1, "system.presence": "present" });

  await gm.world.setStatus(gm.world.find(moth), "sorcererContained", false);
  await gm.act("sorcerer.wane", moth);
  gm.sees(moth, { "system.presence": "beyond", "system.master": "" });
  gm.sees(moth, { "system.rebellion": 0, "system.fed": true });
  expect(p1.cards).toHaveLength(2);
  expect(p1.card.text).toContain("Moth has faded out of the world");
  expect(p1.card.text).not.toContain("Power");
});

test("the party's rest previews what it changes, and leaves out demons that nobody plays with", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { tainted: 2 });
  await sorcerer(gm, "Bo", "Player2");
  const [moth, stray] = [await demon(gm, "Moth", { master: ada }), await demon(gm, "Stray")];
  const dialog = (await gm.open("sorcerer.partyRest", null)).choose("Time passes for demons");
  expect((await dialog.preview()).rows.map(({ text }) => text)).toEqual(["Taint 2 → 0", "Its Need falls due."]);
  await dialog.confirm();
  gm.sees(moth, { "system.fed": false });
  gm.sees(stray, { "system.drained": 0 });
  expect(gm.card.text).not.toContain("Bo");
});

test("a player who rests isn't told how far they were Dazed", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { dazed: 3 });
  const rowFor = async (seat) => (await (await seat.open("sorcerer.rest", ada)).preview()).rows[0].text;
  expect([await rowFor(gm), await rowFor(p1)]).toEqual(["Dazed 3 → 0", "Dazed"]);
});

test("meeting a Need notes the date, and gives back what hunger took", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const moth = await demon(gm, "Moth", { master: ada, fed: false, drained: 2 });
  await p1.act("sorcerer.feed", ada, { targets: [moth] });
  gm.sees(moth, { "system.fed": true, "system.drained": 0 });
  expect(gm.read(moth, "system.fedOn")).toMatch(/^Jan 1\d, 2026$/);
});
