import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { button, d10, supplements } from "./cast.ts";

test("sheets look right @v14", async ({ gm }) => {
  await supplements(gm);
  const dolores = await gm.import("sorcerer-characters", "Dolores Vance", "Player1");
  const deputy = await gm.import("sorcerer-characters", "Deputy");
  await gm.update(deputy, { "system.master": dolores, "system.binding": -2, "system.fed": false });
  await gm.update(dolores, { "system.lasting": 2, "system.next": 1, "system.tainted": 1 });
  const changes = [
    { path: "system.will", by: -1 },
    { path: "system.humanity", by: 1 },
  ];
  await gm.act("core.condition", null, { name: "Haunted", targets: [dolores], rounds: 3, changes, save: "will" });
  await gm.act("sorcerer.kicker", dolores, { kicker: "Sam has stopped returning her calls." });
  await gm.act("sorcerer.quickNpc", null, { rank: "dangerous", name: "Lenny Scarrow" });
  const lenny = await gm.run(() => game.actors.getName("Lenny Scarrow").uuid);
  await gm.act("core.condition", null, { name: "Haunted", targets: [lenny], rounds: 3, changes, save: "will" });
  const garland = await gm.import("sorcerer-foes", "Mrs Garland");
  const carries = [{ name: "Numb", trigger: "hit", unit: "turns", amount: "1", cannotAct: true }];
  const knife = await gm.create("Item", { name: "Cold Knife", type: "sorcererWeapon", system: { carries } });
  await looksRight(gm, await gm.open(knife), "sorcerer-weapon");
  await gm.closeWindows();
  const setting = await gm.import("sorcerer-settings", "The Last Ward");
  const views = [
    ["sheet", dolores, "play", "diagram", "life"],
    ["demon", deputy, "play", "bond"],
    ["stray", await gm.import("sorcerer-foes", "The Salt Queen"), "play"],
    ["npc", lenny, "play"],
    ["rival", garland, "play"],
    ["setting", setting, "map"],
  ];
  for (const [name, uuid, ...tabs] of views) {
    const sheet = await gm.open(uuid);
    if (name !== "setting") expect((await sheet.boundingBox())!.width).toBe(name === "sheet" ? 860 : 600);
    for (const tab of tabs) {
      await sheet.locator(`nav [data-tab=${tab}]`).click();
      await looksRight(gm, sheet, `sorcerer-${name}-${tab}`);
    }
    await gm.closeWindows();
  }
});

test("dialogs, cards and a declared action look right @v14", async ({ gm, p1 }) => {
  const ruth = await gm.import("sorcerer-characters", "Ruth Calloway", "Player1");
  const sunday = await gm.import("sorcerer-foes", "Mister Sunday");
  const changes = [{ path: "system.modifiers.rolls", by: -1 }];
  await gm.act("core.condition", null, { name: "Reeling", targets: [ruth], rounds: 2, changes });
  await button(await p1.open(ruth), "roll").click();
  await p1.dialog.locator("[name=against]").fill("3");
  await looksRight(p1, p1.dialog, "sorcerer-dialog-roll");
  await p1.willRoll(d10(9, 8), d10(9, 4, 1));
  await p1.confirm();
  await p1.card.locator(".result").waitFor();
  // The card is redrawn once its changes are made.
  await p1.page.waitForFunction(() => game.messages.contents.at(-1).system.plan.length === 0);
  await looksRight(p1, p1.card, "sorcerer-card-roll");
  await p1.act("sorcerer.bind", ruth, { targets: [sunday] });
  await looksRight(p1, p1.card, "sorcerer-card-bind");

  await gm.create("Combat", { active: true });
  await gm.act("sorcerer.declare", ruth, { move: "banish", targets: [sunday], intent: "Reads him the last rites" });
  await gm.act("sorcerer.declare", sunday, { move: "use", targets: [ruth] });
  await gm.act("sorcerer.lock", null);
  await looksRight(p1, await p1.open(ruth), "sorcerer-sheet-fighting");
});
