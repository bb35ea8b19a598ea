import { button } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";

test("the GM picks a game, and only it is offered; a player takes a ready character", async ({ gm, p1, p2 }) => {
  const offered = () =>
    gm.run(() => ({
      packs: [
        ...new Set([...document.querySelectorAll("[data-pack]")].map(({ dataset }) => dataset.pack.split("-")[0])),
      ],
      tools: [...document.querySelectorAll("[data-tool=newCharacter]")].length,
      statuses: CONFIG.statusEffects.filter(({ hud }) => hud).map(({ id }) => id),
    }));
  await gm.sidebar("compendium");
  await gm.useTool("panel", "gm");
  const before = await offered();
  expect(before.packs).toHaveLength(5);
  await gm.page.getByRole("button", { name: "Choose games" }).click();
  const chooser = gm.page.locator(".chooser");
  await gm.choose("Sorcery Street", chooser);
  await gm.choose("Load the starter", chooser);
  if (test.info().project.name !== "v13") await looksRight(gm, chooser, "core-chooser");
  await chooser.getByRole("button", { name: "Start playing" }).click();
  await expect.poll(offered).toEqual({ packs: ["sorceries.street"], tools: 1, statuses: ["senseless"] });
  expect(await gm.run(() => Object.keys(CONFIG.Actor.dataModels))).toContain("ancientSorcerer");
  await gm.closeWindows();
  expect(await gm.typesOffered("actors")).toEqual(["streetMage", "streetNpc"]);

  const picker = (seat: typeof p1) => seat.page.locator(".picker");
  if (test.info().project.name !== "v13") await looksRight(p1, picker(p1), "core-picker");
  const noor = picker(p1).getByRole("button", { name: "Noor Haddock" });
  const character = await noor.getAttribute("data-character");
  await noor.click();
  expect(await p1.finishTour()).toHaveLength(4);
  await expect(button(p1.page.locator(".actor-sheet"), "street.cast")).toBeEnabled();
  await expect(picker(p2).locator("[data-action=adopt]")).toHaveCount(3);
  await p2.act("core.adopt", null, { game: "street", character, user: await p2.run(() => game.user.id) });
  await expect(p2.notices).toContainText("Someone else has taken");
  await picker(p2).getByRole("button", { name: "Make my own" }).click();
  await expect(p2.page.locator(".wizard")).toBeVisible();
  await p1.closeWindows();
  await gm.card.locator("[data-action=undo]").click();
  await expect(picker(p1).locator("[data-action=adopt]")).toHaveCount(4);
});

test("loading a starter again overwrites nothing, and brings back what is missing @v14", async ({ gm }) => {
  const noor = await gm.import("street-mages", "Noor Haddock");
  await gm.update(noor, { name: "Nora" });
  await gm.useTool("panel", "gm");
  const load = async () => {
    await gm.do(() => ui.notifications.clear());
    await gm.page.locator(".gm-panel .street").getByRole("button", { name: "Load the starter" }).click();
    return Number(/\d+/.exec(await gm.notices.innerText()));
  };
  expect(await load()).toBe(3 + 9 + 7 + 1);
  await gm.do(() => game.actors.getName("Mr Tallow").delete());
  expect(await load()).toBe(1);
  const story = await gm.run(() => game.journal.contents[0].pages.map(({ text }) => text.content).join(""));
  expect(story).toContain("@UUID[Actor.");
  expect(story).not.toContain("street-foes");
  expect(await gm.run(() => ["Nora", "Noor Haddock"].map((name) => !!game.actors.getName(name)))).toEqual([
    true,
    false,
  ]);
});
