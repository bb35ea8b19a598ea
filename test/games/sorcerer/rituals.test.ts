import { expect } from "../../memory/index.ts";
import { d10, demon, pool, requestsOn, sizesOn, sorcerer, test } from "./helpers.ts";

test("retries add up, a shortfall goes to the demon, and each ritual asks what it should", async ({ gm, p1 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const moth = await demon(gm, "Moth", { presence: "beyond", power: 5 });
  const perform = async (verb: string, own, opposing, choices = {}) => {
    p1.willRoll(own);
    gm.willRoll(opposing);
    const card = gm.cardFor(await p1.act(`sorcerer.${verb}`, ada, { targets: [moth], ...choices }));
    expect(sizesOn(card)).toEqual([own.length, opposing.length]);
    return card;
  };

  const early = (await p1.open("sorcerer.summon", ada)).choose("Moth");
  expect(await early.text()).toContain("You haven't Contacted Moth");
  await early.dismiss();

  await perform("contact", pool(3), pool(5, 9));
  expect((await perform("contact", pool(5, 9), pool(5), { drugs: 2, helpers: [bo] })).text).toContain(
    "−1 Failed tries",
  );
  gm.sees(ada, { "system.failures": [] });

  await perform("summon", pool(1), pool(6, 9));
  const summoned = await perform("summon", pool(2, 9), pool(5), { sacrifice: 3, victim: 2 });
  expect(requestsOn(summoned)).toEqual(["Humanity check (against 2 dice)", "Humanity check (against Moth)"]);

  expect(await p1.act("sorcerer.bind", ada, { targets: [moth], helpers: [bo] })).toBeNull();
  await perform("bind", d10(6, 5, 4, 3), d10(6, 5, 4, 3));
  gm.sees(moth, { "system.master": ada, "system.binding": 0 });
  expect(await gm.act("sorcerer.bind", bo, { targets: [moth] })).toBeNull();
  await gm.card.press("Overrule");
  await gm.dialog.set({ verdict: -2 }).confirm();
  gm.sees(moth, { "system.master": ada, "system.binding": -2 });

  await perform("punish", pool(4, 9, 9), pool(5));
  await p1.act("sorcerer.punish", ada, { targets: [moth], freely: 1 });
  gm.sees(moth, { "system.punished": 3, "system.rebellion": 2 });

  const banished = await perform("banish", pool(8, 9), pool(2 + 4 + 2 + 2));
  gm.sees(moth, { "system.presence": "beyond", "system.master": "", "system.contacts": [] });
  gm.willRoll(pool(4, 9), pool(5));
  await banished.press("Roll Humanity");
  gm.sees(ada, { "system.humanity": 5 });

  await banished.press("Undo");
  gm.sees(ada, { "system.humanity": 4 });
  gm.sees(moth, { "system.presence": "present", "system.master": ada, "system.punished": 3 });
});

test("the dialog remembers failures and the True Name for whichever demon is picked", async ({ gm, p1 }) => {
  const moth = await demon(gm, "Moth");
  const ada = await sorcerer(gm, "Ada", "Player1", { failures: [`contact ${moth} a`, `contact ${moth} b`] });
  await demon(gm, "Vesper", { master: ada, named: 3 });
  const dialog = await p1.open("sorcerer.contact", ada);
  expect(dialog.choose("Moth").values).toMatchObject({ retries: 2, trueName: 0 });
  expect(dialog.choose("Vesper").values).toMatchObject({ retries: 0, trueName: 3 });
});

test("a blind Contact waits for the GM", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  p1.setMode("blind");
  p1.willRoll(pool(3));
  gm.willRoll(pool(4, 9));
  await p1.act("sorcerer.contact", ada, { targets: [moth] });
  expect(p1.card.html).not.toMatch(/class="(die|result)\b/);
  gm.sees(ada, { "system.failures": [] });
  await gm.card.press("Reveal");
  expect(p1.card.text).toContain("Nothing answers");
  gm.sees(ada, { "system.failures.length": 1 });
});

test("a Contact's victories lead on to the Summoning", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth", { presence: "beyond" })];
  p1.willRoll(pool(3, 9, 9));
  gm.willRoll(pool(4));
  await p1.act("sorcerer.contact", ada, { targets: [moth] });
  await p1.card.press("Summon, with these victories");
  expect(p1.dialog.values.targets).toEqual([moth]);
  expect(await p1.dialog.text()).toContain("+2 Carried victories");
});

test("a Binding that is answered after someone else's lapses", async ({ gm, p1 }) => {
  const [ada, bo] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2")];
  const moth = await demon(gm, "Moth");
  p1.setMode("blind");
  const held = gm.cardFor(await p1.act("sorcerer.bind", ada, { targets: [moth] }));
  await gm.act("sorcerer.bind", bo, { targets: [moth] });
  await held.reveal();
  expect(held.text).toContain("No longer applies. Moth has a master already");
  gm.sees(moth, { "system.master": bo });
});

test("a Passing demon appears beside its summoner, until Undo", async ({ gm }) => {
  const ada = await gm.placeToken(await sorcerer(gm, "Ada", "Player1"), { x: 500, y: 500 });
  const hound = await demon(gm, "Hound", { type: "passing", presence: "beyond", contacts: [ada] });
  const card = await gm.act("sorcerer.summon", ada, { targets: [hound] });
  await card.overrule({ verdict: 1 });
  expect(gm.screen.scene!.tokens.contents.at(-1)).toMatchObject({ name: "Hound", x: 600, y: 500 });
  await card.undo();
  expect(gm.screen.scene!.tokens.size).toBe(1);
});
