import { d, expect } from "../../memory/index.ts";
import { ability, conferred, d10, demon, pool, requestsOn, sizesOn, sorcerer, test, thug } from "./helpers.ts";

test("a tie is rolled again, victories are carried once, and the GM can name the dice", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  p1.willRoll(d10(7, 4, 2), d10(2, 4, 7), d10(9, 8, 7), pool(3, 6));
  await p1.act("sorcerer.roll", ada, { score: "lore", against: 3 });
  await p1.card.press("Roll again");
  expect(p1.card.text).toContain("Total victory: 3 victories for Ada");

  const carry = p1.read(ada, "system.victories.0.id");
  await p1.card.press("Carry victories forward");
  p1.willRoll(pool(7, 5));
  await p1.dialog.confirm();
  expect(p1.card.text).toContain("Will 4, +3 Carried victories");
  expect(p1.card.text).toContain("Waiting for the GM");
  gm.willRoll(d10(9, 8));
  await gm.card.press(/^2$/);
  expect(p1.card.text).toContain("2 victories for Opposition");
  expect(await p1.act("sorcerer.roll", ada, { carry })).toBeNull();
});

test("a pool of more than 100 dice is refused", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  expect(await p1.act("sorcerer.roll", ada, { bonus: 97, against: 1 })).toBeNull();
  expect(p1.notices).toEqual([expect.stringContaining("more than 100 dice")]);
});

test("a GM adds dice to a roll that they have asked for, on the world's die", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await gm.setSetting("sorcererDieSize", 6);
  await gm.act("core.request", null, {
    action: "sorcerer.roll",
    targets: [ada],
    settled: { score: "stamina", against: 2 },
  });
  await gm.card.press("Adjust");
  await gm.dialog.set({ boon: 2 }).confirm();
  expect(p1.card.record.steps[1].choices.boon).toBe(2);
  p1.willRoll(d(6, 6, 1, 1, 1, 1), d(6, 2, 2));
  await p1.card.press(/^Roll$/);
  expect(gm.card.html.match(/class="die d6/g)).toHaveLength(7);
});

test("a roll takes only its own choices", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  expect(await p1.act("sorcerer.contact", ada, { targets: [moth], sacrifice: 2 })).toBeNull();
  expect(await p1.act("sorcerer.check", ada, { price: true })).toBeNull();
  expect(p1.notices).toEqual([expect.stringContaining("sacrifice"), expect.stringContaining("price")]);
});

test("a dialog offers a way back to nobody, and then asks for dice again", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await thug(gm);
  const dialog = (await p1.open("sorcerer.roll", ada)).choose("Thug");
  expect(dialog.field("against")).toBeUndefined();
  expect(dialog.choose("Nobody").values.targets).toEqual([]);
  expect(dialog.field("against")).toBeDefined();
});

test("a GM can overrule whom a waiting roll is aimed at", async ({ gm, p1 }) => {
  const [ada, bo, foe] = [await sorcerer(gm, "Ada", "Player1"), await sorcerer(gm, "Bo", "Player2"), await thug(gm)];
  p1.willRoll(pool(3, 9));
  await p1.act("sorcerer.attack", ada, { targets: [bo] });
  await gm.card.overrule({ targets: [foe] });
  expect(gm.card.text).toContain("against Thug");
  gm.willRoll(pool(2));
  await gm.card.press(/^Stamina/);
  gm.sees(foe, { "system.next": 1 });
  gm.sees(bo, { "system.next": 0 });
});

test("an overruled win is kept with its new victories, and a loss is not kept", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  p1.willRoll(pool(4, 9), pool(1));
  await p1.act("sorcerer.roll", ada, { against: 1 });
  const id = gm.read(ada, "system.victories.0.id");
  await gm.card.overrule({ verdict: 3 });
  gm.sees(ada, { "system.victories": [{ id, label: "Will", dice: 3, round: 0 }] });
  await gm.card.overrule({ verdict: -1 });
  gm.sees(ada, { "system.victories": [] });
  expect(p1.card.buttons).not.toContain("Carry victories forward");
});

test("a hidden demon's victim isn't told its name", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth")];
  await gm.placeToken(moth, { hidden: true });
  await gm.act("sorcerer.attack", moth, { targets: [ada] });
  expect(p1.card.text).toContain("faces Something unseen");
  await p1.card.press(/^Stamina/);
  expect(p1.card.text).toContain("rolls against it");
  expect(p1.card.text).not.toContain("Moth");
});

test("players learn nothing of a demon's scores or of its Binding", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const seen: string[][] = [];
  for (const [power, top] of [
    [9, 10],
    [2, 1],
  ]) {
    const moth = await demon(gm, "Moth", { will: power, power, need: "Lamplight" }, conferred("hint"));
    await gm.update(moth, { "ownership.default": 2 });

    p1.willRoll(d10(5, 4, 3, 2), d10(2, 2, 2, 2));
    gm.willRoll(d10(...Array(power).fill(top)));
    const bound = (await p1.act("sorcerer.bind", ada, { targets: [moth] })).text;
    expect(bound).toContain("The Binding holds");
    gm.sees(moth, { "system.binding": power === 9 ? -9 : 4 });

    gm.willRoll(d10(...Array(power).fill(9)));
    const checked = (await p1.act("sorcerer.check", ada, { targets: [moth] })).text;
    expect(checked).toContain("Moth wins");
    await gm.update(ada, { "system.humanity": 4 });

    gm.willRoll(pool(power), d10(9));
    const used = await p1.act("sorcerer.use", ada, { item: p1.itemOf(moth, "hint"), against: 1 });
    expect(used.text).toContain("behind the screen");
    expect(used.message._source.rolls).toEqual([]);
    gm.sees(moth, { "system.fatigue": 1 });

    const dialog = await p1.open("sorcerer.instruct", ada, { targets: [moth] });
    seen.push([bound, checked, used.text, await dialog.text()]);
    await dialog.dismiss();
    await gm.delete(moth);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test("only a GM gets odds on answering a demon, or a sight of its dice", async ({ gm, p1 }) => {
  const [ada, moth] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Moth", {}, [ability("hold")])];
  await gm.act("sorcerer.use", moth, { targets: [ada] });
  expect(requestsOn(p1.card)).toEqual(["faces Moth: hold"]);
  expect(p1.card.buttons).toEqual(["Stamina", "More…"]);
  expect(gm.card.buttons[0]).toMatch(/^Stamina .*% to fend it off$/);
  expect([sizesOn(p1.card), sizesOn(gm.card)]).toEqual([[0], [4]]);
});
