import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { give, hits, press, row, shaped } from "./cast.ts";

test("sorcerers' and NPCs' sheets, dialogs and cards look right @v14", async ({ gm, p2 }) => {
  const vane = await gm.import("ancient-characters", "Marisol Vane", "Player1");
  const guard = await gm.import("ancient-foes", "Hired Guard");
  await gm.update(vane, { "system.health": { value: 4, lethal: 1, aggravated: 1 }, "ownership.default": 1 });
  await shaped(gm, vane, "Destruction", [4], { name: "Green Sun Lance", aim: 14, means: ["bargain"] });
  await looksRight(gm, gm.card, "ancient-card-shape");
  const sheet = await gm.open(vane);
  await looksRight(gm, sheet, "ancient-sorcerer");
  for (const [verb, place] of [
    ["cast", row(sheet, "Destruction")],
    ["release", sheet],
  ] as const) {
    await press(place, verb);
    await looksRight(gm, gm.dialog, `ancient-dialog-${verb}`);
    await gm.close(gm.dialog);
  }
  await sheet.locator("nav [data-tab=traits]").click();
  await looksRight(gm, sheet, "ancient-traits");
  await sheet.locator("[data-action=addRow][data-list=specialties]").click();
  await sheet.locator("[name='system.specialties.1.name']").fill("Contracts");
  await sheet.locator("[data-ability=occult]").click();
  await gm.choose("Contracts");
  await expect(gm.dialog).toContainText("Occult 4 + Specialty 1");
  await looksRight(gm, gm.dialog, "ancient-dialog-roll");
  await gm.close(gm.dialog);
  await gm.act("core.award", null, { amount: 5, game: "ancient", reason: "The archive" });
  await sheet.locator("nav [data-tab=charms]").click();
  await press(row(sheet, "The Look"), "invoke", { skipDialog: true });
  await expect(sheet.locator("[name='system.motes.value']")).toHaveValue("14");
  await sheet.locator("[data-act='core.spend']").click();
  await gm.choose("Abilities");
  await looksRight(gm, gm.dialog, "ancient-dialog-spend");
  await gm.confirm();
  await expect(sheet.locator(".growth-log")).toContainText("Academics 0 → 1");
  await looksRight(gm, sheet, "ancient-charms");
  await gm.closeWindows();
  await gm.willRoll(hits(3, 4));
  await gm.act("ancient.release", vane, { aspect1: 2, aspect10: true, targets: [guard] });
  await looksRight(gm, gm.card, "ancient-card-release");
  await looksRight(gm, await gm.open(await gm.itemOf(vane, "Upgrade to the First Circle")), "ancient-working");
  await gm.closeWindows();
  await looksRight(gm, await gm.open(await gm.itemOf(vane, "Teleportation")), "ancient-school");
  await gm.closeWindows();

  await gm.placeToken(vane);
  await give(gm, vane, "schools", "Summoning and Warding");
  await give(gm, vane, "schools", "Luck");
  await shaped(gm, vane, "Luck", [4], { name: "Thumb on the Scales" });
  await gm.act("ancient.release", vane, { aspect1: 2, aspect5: 2, targets: [vane] });
  await gm.act("core.condition", null, {
    name: "Skin of brass",
    targets: [vane],
    changes: [{ path: "system.armour", by: 2 }],
  });
  await gm.act("ancient.declare", vane, { item: await gm.itemOf(vane, "Summoning and Warding"), name: "Here, Boy" });
  await gm.update(await gm.itemOf(vane, "Here, Boy"), { "system.successes": 2 });
  const blessed = await gm.open(vane);
  await blessed.locator("nav [data-tab=life]").click();
  await looksRight(gm, blessed, "ancient-conditions");
  await press(blessed, "release");
  await looksRight(gm, gm.dialog, "ancient-dialog-summons");
  await gm.confirm();
  await expect
    .poll(() => p2.page.evaluate(() => game.scenes.active.tokens.map((token) => token.actor.name)))
    .toEqual(["Marisol Vane", "Summoned hound"]);

  const limited = await p2.open(vane);
  await expect(limited).toContainText("green pilot light");
  await expect(limited).not.toContainText(/Willpower|Destruction|Infernal/);

  await gm.closeWindows();
  await gm.act("core.condition", null, { name: "Soaked to the skin", targets: [guard], unit: "scene" });
  const mundane = await gm.open(guard);
  await looksRight(gm, mundane, "ancient-npc-guard");
  await expect(mundane).not.toContainText(/School|Countermagic|Pre-cast|Working|Awaken|Motes/);
  await mundane.locator("nav [data-tab=edit]").click();
  await looksRight(gm, mundane, "ancient-npc-scores");
  await gm.update(guard, { "ownership.default": 1, "system.nature": "sorcerer" });
  await expect(mundane.locator("[data-type=ancientSchool]")).toBeVisible();
  await p2.sees(guard, { "ownership.default": 1 });
  const stranger = await p2.open(guard);
  await expect(stranger).toContainText("high-visibility");
  await expect(stranger).not.toContainText(/Wants|end of the shift/);
  await gm.closeWindows();
  const cinder = await gm.import("ancient-foes", "Sister Cinder");
  await gm.act("ancient.declare", cinder);
  await looksRight(gm, await gm.open(cinder), "ancient-npc-sorcerer");
  await gm.closeWindows();

  await gm.act("core.crowd", guard, { count: 6 });
  await (await gm.sidebar("combat")).locator("[data-together]", { hasText: "Pistol" }).click();
  await gm.choose("Marisol Vane");
  await gm.confirm();
  await expect(gm.card).toContainText("Hired Guard 6");
});
