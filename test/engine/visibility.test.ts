import { only, observersOf, ownersOf, shownTo, thoseAwareOf, thoseWhoKnow } from "../../src/engine/index.ts";
import { currentPlace, HP, MANA, mage, thug } from "../e2e/street/cast.ts";
import { d, expect, Fight, testsOf } from "../memory/index.ts";

const test = testsOf("street");

test("each viewer is given only their own part of a guarded value", async ({ gm, p1, p2 }) => {
  const [ada, foe] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  await gm.update(foe, { [`ownership.${p2.user.id}`]: 1 });
  const [hers, its] = [{ uuid: ada }, { uuid: foe }];
  const guarded = {
    lines: [
      only("gm", "gm"),
      only(ownersOf(hers), "owner"),
      only(thoseWhoKnow(hers), "party"),
      only(thoseWhoKnow(its), "foe's scores"),
      only(thoseAwareOf(its), "foe's name"),
    ],
    result: only(observersOf(hers), { text: only("gm", "all", "some") }, { text: "none" }),
  };
  expect([gm, p1, p2].map((seat) => shownTo(seat, guarded))).toEqual([
    { lines: ["gm", "owner", "party", "foe's scores", "foe's name"], result: { text: "all" } },
    { lines: ["owner", "party"], result: { text: "some" } },
    { lines: ["party", "foe's name"], result: { text: "none" } },
  ]);
});

test("a blind roll shows its roller nothing, and changes nothing that depends on it, until revealed", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 0, max: 6 } });
  p1.setMode("blind");
  p1.willRoll(d(4, 3), d(20, 20));
  const level = await p1.act("street.level", ada);
  expect(gm.card.text).toContain("+3 Hit Protection");
  expect(level.text).toContain("Only the GM knows");
  expect(level.html).not.toMatch(/class="(?:die|result)\b|revealCard/);
  p1.sees(ada, { [HP]: 0, "system.level": 1 });

  const cast = await p1.act("street.cast", ada, { item: gm.itemOf(ada, "Knock"), careful: false });
  p1.sees(ada, { [MANA]: 2 });
  expect(gm.cardFor(cast).text).toContain("Failure");
  expect(cast.text).not.toMatch(/Failure|Catastrophe/);

  for (const card of [level, cast]) await gm.cardFor(card).press("Reveal");
  p1.sees(ada, { [HP]: 3, "system.level": 2 });
  expect(cast.html).toContain("<blockquote");
});

test("a blind card outlasts its spell and a target, and holds a seizure back", async ({ gm, p1 }) => {
  const [ada, one, two] = [await mage(gm, "Ada", "Player1"), await thug(gm, "One"), await thug(gm, "Two")];
  const item = gm.itemOf(ada, "Brick");
  await currentPlace(gm, 6);
  p1.setMode("blind");
  p1.willRoll(d(8, 3));
  await p1.act("street.cast", ada, { item, targets: [one, two] });
  for (const uuid of [item, one]) await gm.delete(uuid);
  await gm.card.press("Reveal");
  await gm.card.press("Take 3");
  gm.sees(two, { [HP]: 2 });

  expect((await p1.act("street.seize", ada, { amount: 2 })).text).toContain("Only the GM knows");
  p1.sees(ada, { [MANA]: 2 });
});

test("no dialog or card gives a player a place's pool", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1", { abilities: { psyche: 20 } });
  const dialogs = [];
  for (const pool of [0, 37]) {
    await currentPlace(gm, pool, `Holds ${pool}`);
    const dialog = (await p1.open("street.seize", ada)).set({ amount: 2 });
    dialogs.push([dialog.fields, await dialog.preview(), await dialog.text()]);
    expect((await dialog.confirm()).text).toContain(pool ? "gives it up" : "runs dry");
  }
  expect(dialogs[0]).toEqual(dialogs[1]);
  expect(gm.card.text).toContain("37 → 35");
  expect(p1.card.text).not.toMatch(/37|35|Holds|Ambient/);
});

test("an NPC goes by its token's name and keeps its scores, and hidden tokens aren't offered", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const original = await thug(gm, "Vampire");
  await gm.placeToken(original, { name: "Stranger", hidden: true });
  const stranger = await gm.placeToken(original, { name: "Stranger" });

  const dialog = await p1.open("street.oppose", ada);
  expect(dialog.options("targets")).toEqual(["Stranger"]);
  expect(await dialog.choose("Stranger").text()).toContain("You don't know their score");

  gm.willRoll(d(20, 3));
  await gm.act("street.save", stranger);
  await gm.act("street.damage", stranger, { amount: 9 });
  expect(p1.card.text).toContain("Now Senseless");
  expect(p1.cards.map(({ text }) => text).join()).not.toMatch(/Vampire|against|HP|\(2\)/);
});

test("a hidden NPC is never named, as a target or as an attacker, and a disguise holds", async ({ gm, p1, p2 }) => {
  const [ada, boss] = [await mage(gm, "Ada", "Player1"), await thug(gm, "Vampire")];
  await gm.update(boss, { prototypeToken: { name: "Stranger", texture: { src: "icons/svg/cowled.svg" } } });
  const lurker = await gm.placeToken(await thug(gm, "Lurker"), { hidden: true });
  expect((await gm.act("street.maleficence", boss, { area: true, targets: [ada, lurker] })).text).toContain("Lurker");
  gm.willRoll(d(4, 2));
  await gm.act("street.attack", lurker, { targets: [ada] });
  await p1.card.press("Take 2");
  gm.sees(ada, { [HP]: 4 });
  expect(p2.cards).toHaveLength(1);

  await Fight.of(gm, [], { started: false });
  const card = await gm.act("street.initiative", boss);
  expect(p1.cardFor(card).view.img).toContain("cowled");
  expect(gm.shownDice.at(-1)).toEqual([gm.user.id]);
  for (const { html, message } of p1.cards) {
    expect(html + message._source.content + message._source.speaker.alias).not.toMatch(/Lurker|Vampire|Body<|\+ 10/);
  }
});

test("Reveal's tooltip speaks of a blind roll only on one", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  for (const mode of ["gm", "blind"] as const) {
    p1.setMode(mode);
    const { html } = gm.cardFor(await p1.act("street.save", ada));
    expect(/hints\.(reveal\w+)/.exec(html)?.[1]).toBe(mode === "blind" ? "revealCard" : "revealPrivate");
  }
});
