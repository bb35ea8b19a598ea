import { onTestFinished } from "vitest";
import { currentPlace, mage, thug } from "../../e2e/street/cast.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { catastrophesOn, learn } from "./helpers.ts";

const test = testsOf("street");

test("a spell's dialog says what it does, but for its secrets", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const description = '<p>It stings.</p><p>Then it itches.</p><section class="secret"><p>Cursed.</p></section>';
  const text = await (await p1.open("street.cast", ada, { item: await learn(gm, ada, { description }) })).text();
  expect(text).toMatch(/It stings\.\s*Then it itches\./);
  expect(text).not.toContain("Cursed");
});

test("mages, NPCs and catastrophes come from compendia in which everything has another name", async ({ gm }) => {
  const before = structuredClone([...packSources]);
  onTestFinished(() => before.forEach(([uuid, entry]) => packSources.set(uuid, entry)));
  for (const [place, { source }] of [...packSources.values()].entries())
    for (const each of [source, ...(source.results ?? []), ...(source.items ?? [])]) each.name = `Renamed ${place}`;

  await gm.act("street.create", null, { name: "Renamed mage" });
  await gm.act("street.quickNpc", null, { rank: "equal" });
  const actors = gm.world.all("Actor");
  expect(actors.map(({ items }) => items.contents.length)).toEqual([3, 5]);
  for (const actor of actors) {
    for (const { name } of [actor, ...actor.items.contents]) expect(name).toMatch(/^Renamed/);
    const card = await gm.act("street.catastrophe", actor.uuid);
    expect([catastrophesOn(card), card.record.steps[0].facts.entry.title]).toEqual([
      1,
      expect.stringMatching(/^Renamed/),
    ]);
  }
});

test("a seizure's title doesn't say that it worked", async ({ gm, p1 }) => {
  await currentPlace(gm, 2);
  const card = await p1.act("street.seize", await mage(gm, "Ada", "Player1"), { amount: 5 });
  expect(card.text).toMatch(/^Reaches for 5 Mana.*The place runs dry/s);
});

test("whoever opposes someone hidden learns who won, and not their name or their roll", async ({ gm, p1, p2 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await gm.placeToken(await thug(gm), { hidden: true })];
  for (const [face, result] of [
    [2, "Ada wins"],
    [9, "Their opponent wins"],
    [5, "Nobody gets their way"],
  ] as const) {
    p1.willRoll(d(20, 5));
    await p1.act("street.oppose", ada, { ability: "body", targets: [foe] });
    gm.willRoll(d(20, face));
    await gm.card.press("street.contest");
    expect(p1.card.text).toContain(result);
    expect(p1.card.text).not.toMatch(/Thug|9/);
    expect(p2.card.text).not.toContain(result);
  }
});
