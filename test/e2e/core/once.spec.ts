import { button, currentPlace, HP, MANA, mage, row, thug } from "../street/cast.ts";
import { diceSoNice } from "../table/dice-so-nice.ts";
import { d, expect, test } from "../table/index.ts";

test("two GMs, one of them in two tabs, apply an action once, and any of them can leave @v14", async ({
  gm,
  p1,
  table,
}) => {
  const ada = await mage(gm, "Ada", "Player1", { abilities: { psyche: 20 } });
  const place = await currentPlace(gm, 9);
  await table.join("Assistant");
  const secondTab = await table.join("Gamemaster");
  for (const [round, leaver] of [undefined, secondTab, gm].entries()) {
    if (leaver) await table.leave(leaver);
    await p1.act("street.seize", ada, { amount: 2 });
    await p1.sees(ada, { [MANA]: 5 + 2 * round });
    await p1.sees(place, { "system.pool.value": 7 - 2 * round });
    await expect(p1.cards).toHaveCount(round + 1);
  }
  await table.leave(await table.seat("Assistant"));
});

test("double clicks and simultaneous actions lose nothing and double nothing @v14", async ({ gm, p1, p2 }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 20, max: 20 } });
  await gm.update(ada, { "ownership.default": 3 });
  await p2.sees(ada, { isOwner: true });
  await Promise.all([gm, p1, p2, p1, p2].map((seat) => seat.act("street.damage", ada, { amount: 2 })));
  await gm.sees(ada, { [HP]: 10 });

  await button(row(await p1.open(ada), "Knock"), "street.cast").dblclick();
  await p1.dialog.locator("button[type=submit]").dblclick();
  await gm.sees(ada, { [MANA]: 2 });
  const item = await gm.itemOf(ada, "Knock");
  const greedy = await Promise.all([p1, p2].map((seat) => seat.act("street.cast", ada, { item, extraMana: 1 })));
  expect(greedy.filter(Boolean)).toHaveLength(1);
  await gm.sees(ada, { [MANA]: 0 });
  await expect(gm.cards).toHaveCount(7);

  await gm.willRoll(d(6, 2, 2));
  await gm.act("street.maleficence", await thug(gm), { targets: [ada] });
  await p1.willRoll(d(20, 1, 1));
  await p1.closeWindows();
  await p1.card.getByRole("button", { name: /^Save/ }).dblclick();
  await expect(p2.card).toContainText("Halved to 2");
  await gm.sees(ada, { [HP]: 8 });
});

test("a card's buttons work in a notification and in a pop-out", async ({ gm, p1 }) => {
  const [ada, boss] = [await mage(gm, "Ada", "Player1"), await thug(gm)];
  await p1.sidebar("actors");
  await gm.willRoll(d(4, 1, 2));
  await gm.act("street.attack", boss, { targets: [ada] });
  await p1.page.locator("#chat-notifications").getByRole("button", { name: "Take 1" }).click();
  await gm.sees(ada, { [HP]: 5 });
  const card = await gm.act("street.attack", boss, { targets: [ada] });
  await p1.sees(`ChatMessage.${card}`, { visible: true });
  await p1.run(async (id) => {
    await new foundry.applications.sidebar.apps.ChatPopout({ message: game.messages.get(id) }).render({ force: true });
  }, card);
  await p1.page.locator(".chat-popout").getByRole("button", { name: "Take 2" }).click();
  await expect(p1.page.locator(".chat-popout")).toContainText("−2 HP");
  await gm.sees(ada, { [HP]: 3 });
});

test("with the canvas off, targets come from a list @v14", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const guard = await gm.placeToken(await thug(gm, "Guard"));
  const setNoCanvas = async (off: boolean) => {
    await p1.do((value) => game.settings.set("core", "noCanvas", value), off);
    await p1.reload();
  };
  await setNoCanvas(true);
  try {
    await button(row(await p1.open(ada), "Brick"), "street.cast").click();
    await p1.choose("Guard");
    await p1.willRoll(d(8, 2));
    await p1.confirm();
    await gm.card.getByRole("button", { name: "Take 2" }).click();
    await p1.sees(guard, { [HP]: 3 });
  } finally {
    await setNoCanvas(false);
  }
});

test("a GM who drops out after any write leaves all or nothing @host @v14", async ({ gm, p1, table }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const place = await currentPlace(gm, 20);
  let seized = 0;
  for (const writes of [0, 1, 2, 3]) {
    await p1.sees(place, { "system.pool.value": 20 - seized });
    // A GM who has just joined has writes of their own to make.
    await gm.act("street.save", ada);
    await p1.page.waitForFunction(() => game.users.activeGM);
    await gm.run((count) => previewHost.disconnectAfterWrites(count), writes);
    await p1.run(() => ui.notifications.clear());
    await p1.act("street.seize", ada, { amount: 2 });
    await expect(p1.notices.first()).toContainText(writes === 0 ? "Nothing was spent" : "don't repeat it");
    if (writes > 0) {
      await p1.card.locator("[data-action=undo]").click();
      await expect(p1.notices).toHaveCount(2);
      await expect(p1.card).not.toContainText("Undone");
      seized += 2;
    }
    await gm.reload();
    await p1.page.waitForFunction(() => game.messages.contents.every(({ system }) => system.plan.length === 0));
    await p1.sees(ada, { [MANA]: 3 + seized });
    await p1.sees(place, { "system.pool.value": 20 - seized });
  }
  expect(table.problems).toEqual([]);
});

test("a new applier throws the follow-ups that were left, but not dice that are in the air @host @v14", async ({
  gm,
  p1,
}) => {
  const ada = await mage(gm, "Ada", "Player1");
  const rushed = { item: await gm.itemOf(ada, "Knock"), careful: false };
  await gm.update(ada, { "system.abilities.intellect": 1 });
  await p1.page.waitForFunction(() => game.users.activeGM);
  await gm.run(() => previewHost.disconnectAfterWrites(1));
  await p1.act("street.cast", ada, rushed);
  await gm.reload();
  await p1.page.waitForFunction(() => {
    // A catastrophe can ask for a save, which waits for a person.
    const { steps } = game.messages.contents[0].system;
    return steps[1]?.state === "applied" && !steps.some(({ automatic }) => automatic);
  });
  await p1.sees(ada, { [MANA]: 2 });

  const dice = await diceSoNice(p1, { hold: true });
  await p1.willRoll(d(20, 1));
  const cast = p1.act("street.cast", ada, rushed);
  await expect.poll(dice.shown).toHaveLength(1);
  await gm.reload();
  // The new applier's roll call takes a second.
  await gm.page.waitForTimeout(1500);
  expect(await gm.run(() => game.messages.contents[1].system.steps[1].state)).toBe("open");
  await dice.land();
  await cast;
  await expect(gm.card).toContainText(/1\s+Success/);
});

test("with no GM, two owners who act at once lose nothing @host @v14", async ({ gm, p1, p2, table }) => {
  const ada = await mage(gm, "Ada", "Player1", { hp: { value: 3, max: 6 } });
  await gm.update(ada, { "ownership.default": 3 });
  await table.leave(gm);
  for (const seat of [p1, p2]) {
    await seat.page.waitForFunction(() => !game.users.activeGM);
    await seat.do(() => previewHost.setLatency(60, 60));
  }
  await Promise.all([p1, p2].map((seat) => seat.act("street.damage", ada, { amount: 1 })));
  for (const seat of [p1, p2]) {
    await seat.do(() => previewHost.setLatency(0, 0));
    await seat.sees(ada, { [HP]: 1 });
  }
});

test("one action is one write for each document and two for its card @host @v14", async ({ gm, p1 }) => {
  const items = Array.from({ length: 200 }, (_, index) => ({ name: `Spell ${index}`, type: "streetSpell" }));
  const ada = await gm.create("Actor", { name: "Ada", type: "streetMage", items }, { Player1: 3 });
  const item = await gm.itemOf(ada, "Spell 7");
  await gm.run(() => void previewHost.writes.splice(0));
  await p1.act("street.cast", ada, { item });
  const writes = await gm.run(() => previewHost.writes.map(({ action, documentName }) => `${action} ${documentName}`));
  expect(writes).toEqual(["create ChatMessage", "update Actor", "update ChatMessage"]);
});

test("a card outlasts its token being linked, and a GM making it private @v14", async ({ gm, p1 }) => {
  const copy = await gm.placeToken(await thug(gm));
  const card = await gm.act("street.damage", copy, { amount: 1 });
  await gm.update(copy.replace(/\.Actor\..*/, ""), { actorLink: true });
  await gm.update(`ChatMessage.${card}`, { whisper: [await gm.run(() => game.user.id)] });
  await gm.card.locator("[data-action=undo]").click();
  await expect(gm.card).toContainText("Left as it was: 1 HP");
  await expect(p1.cards).toHaveCount(0);
});
