// How cards behave in Foundry's log, which neither scrolls nor notifies when a message is updated.
import { HP, mage, thug } from "../street/cast.ts";
import { d, expect, type Seat, test } from "../table/index.ts";

function fillLog(gm: Seat): Promise<void> {
  return gm.do(() =>
    ChatMessage.implementation.createDocuments(Array.from({ length: 30 }, () => ({ content: "Hm." }))),
  );
}

test("a card that grows stays in view, and one's own comes into view", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  await fillLog(gm);
  await expect(p2.cards).toHaveCount(30);
  for (const seat of [p1, p2]) await seat.readBack();
  await p1.willRoll(d(8, 1), d(20, 20), d(6, 4));
  await p1.act("street.cast", ada, { item: await p1.itemOf(ada, "Brick"), careful: false, targets: [bo] });
  for (const seat of [gm, p1]) await expect(seat.card.locator("[data-action=undo]")).toBeInViewport({ ratio: 1 });
  await expect(p2.cards).toHaveCount(31);
  await expect(p2.cards.first()).toBeInViewport();
});

test("a player is told when a request is added for them, and nobody else is", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const card = await gm.act("street.maleficence", await thug(gm), { targets: [bo] });
  await expect(p1.cardFor(card)).toContainText("Waiting");
  await expect(p2.notices).toHaveCount(0);
  for (const seat of [p1, p2]) await seat.sidebar("combat");

  await gm.cardFor(card).locator("[data-action=overrule]").click();
  await gm.choose("Ada");
  await gm.confirm();
  const answer = p1.popUps.locator("[data-action=answer].primary");
  await expect(answer).toHaveCount(1);
  await expect(p1.popUps).toHaveCSS("opacity", "1");
  await expect(p2.popUps).toHaveCount(0);
  await expect(p1.notices).toHaveCount(0);
  await answer.click();
  await expect.poll(() => gm.read(ada, HP)).toBeLessThan(6);
});

test("a request on a card that has scrolled away is announced @v14", async ({ gm, p1 }) => {
  const [, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo")];
  const card = await gm.act("street.maleficence", await thug(gm), { targets: [bo] });
  await fillLog(gm);
  await gm.cardFor(card).locator("[data-action=overrule]").click();
  await gm.choose("Ada");
  await gm.confirm();
  await expect(p1.notices).toHaveText([/Ada.*waiting/]);
});

test("modules see the whole card, and keep what they add to it", async ({ gm }) => {
  const hook = await gm.run(() =>
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      const seen = html.querySelector(".card-title")?.textContent;
      html.querySelector(".message-content").insertAdjacentHTML("beforeend", `<p class="added">Saw ${seen}</p>`);
    }),
  );
  await gm.act("street.damage", await mage(gm, "Ada"), { amount: 2 });
  await expect(gm.card.locator(".added")).toHaveText(`Saw ${await gm.card.locator(".card-title").textContent()}`);
  await gm.do((id) => Hooks.off("renderChatMessageHTML", id), hook);
});

test("a click counts, once, though the card is redrawn or moves under it", async ({ gm, p1, p2 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  const card = await gm.act("street.maleficence", await thug(gm), { targets: [bo, ada] });
  await p1.cardFor(card).locator("[data-action=answer].primary").hover();
  await p1.page.mouse.down();
  await p2.cardFor(card).locator("[data-action=answer].primary").click();
  await expect(p1.cardFor(card)).not.toContainText("Waiting");
  await p1.page.mouse.up();
  await expect(p1.cardFor(card).locator(".step.open")).toHaveCount(0);
  await expect(p1.notices).toHaveCount(0);

  // Moving off a button before letting go still calls the click off.
  await gm.cardFor(card).locator("[data-action=undo]").hover();
  await gm.page.mouse.down();
  await gm.update(`ChatMessage.${card}`, { flavor: "Redrawn" });
  await expect(gm.cardFor(card)).toContainText("Redrawn");
  await gm.page.mouse.move(10, 10);
  await gm.page.mouse.up();
  await gm.act("street.save", ada);
  await expect(gm.cardFor(card)).not.toContainText("Undone");

  await gm.cardFor(card).locator("[data-action=undo]").focus();
  await gm.update(`ChatMessage.${card}`, { flavor: "Again" });
  await expect(gm.cardFor(card)).toContainText("Again");
  await expect(gm.cardFor(card).locator("[data-action=undo]")).toBeFocused();
});
