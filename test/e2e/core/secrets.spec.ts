import { currentPlace, mage } from "../street/cast.ts";
import { diceSoNice } from "../table/dice-so-nice.ts";
import { d, expect, test } from "../table/index.ts";

test("each visibility has the same audience, for cards and 3D dice, and leaves no stub", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { mana: { value: 9, max: 9 } });
  const item = await gm.itemOf(ada, "Brick");
  const dice = await diceSoNice(p1);
  const cases = {
    public: { seats: [gm, p1, p2], to: "everyone" },
    gm: { seats: [gm, p1], to: ["Gamemaster", "Player1"] },
    blind: { seats: [gm, p1], to: ["Gamemaster"] },
    self: { seats: [p1], to: ["Player1"] },
  };
  for (const [mode, { seats, to }] of Object.entries(cases)) {
    await p1.setMode(mode);
    for (const [action, choices] of [
      ["street.save", {}],
      ["street.cast", { item }],
      ["street.damage", { amount: 0 }],
    ]) {
      const card = await p1.act(action, ada, choices);
      for (const seat of [gm, p1, p2]) await seat.sees(`ChatMessage.${card}`, { visible: seats.includes(seat) });
      if (mode !== "public") expect(await p2.read(`ChatMessage.${card}`, "rolls")).toEqual([]);
    }
    expect((await dice.shown()).at(-1)).toEqual({ formula: "1d8", by: "Player1", to, blind: mode === "blind" });
  }
  await p2.reload();
  await expect(p2.cards).toHaveCount(3);
  await p1.card.getByRole("button", { name: "Reveal" }).click();
  await expect(p2.cards).toHaveCount(4);
});

test("results wait for the 3D dice, which show once @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const dice = await diceSoNice(p1, { hold: true });
  await p1.willRoll(d(20, 20), d(6, 4));
  const cast = p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Knock"), careful: false });
  for (const [index, result] of ["Failure", "Locked Out"].entries()) {
    await expect.poll(dice.shown).toHaveLength(index + 1);
    await expect(gm.card).toContainText("Knock");
    await expect(gm.card).not.toContainText(result);
    await dice.land();
    await expect(gm.card).toContainText(result);
  }
  const wouldRepeat = await gm.run(
    (id) => {
      const interception = { willTrigger3DRoll: true };
      Hooks.callAll("diceSoNiceMessageProcessed", id, interception);
      return interception.willTrigger3DRoll;
    },
    await cast,
  );
  expect(wouldRepeat).toBe(false);
});

test("faces typed in for real dice drive the result", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  await p1.do(() => game.settings.set("core", "diceConfiguration", { d20: "manual", d6: "manual" }));
  await p1.willRoll(d(20, 1, 1));
  const cast = p1.act("street.cast", ada, { item: await gm.itemOf(ada, "Knock"), careful: false });
  await p1.enterDice(17);
  await expect(gm.card).toContainText(/17\s+Failure/);
  await p1.enterDice(3);
  await cast;
  await expect(gm.card).toContainText("Floor's Gone");
});

test("a place's sheet keeps its pool from players, and a blind wizard's mage isn't held back @v14", async ({
  gm,
  p1,
}) => {
  const place = await currentPlace(gm, 37);
  await gm.update(place, { "ownership.default": 2 });
  await p1.sees(place, { visible: true });
  const sheet = await p1.open(place);
  await expect(sheet.locator("[name=name]")).toHaveValue("The Crypt");
  await expect(sheet.locator("[name^='system.pool']")).toHaveCount(0);
  await p1.closeWindows();

  await p1.setMode("blind");
  await p1.useTool("newCharacter", "street");
  await p1.page.locator("[data-action=randomCharacter]").click();
  await expect(p1.page.locator(".actor-sheet [data-item-id]")).toHaveCount(3);
});
