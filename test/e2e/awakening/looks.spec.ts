import { expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { button, openTable } from "./cast.ts";

test("sheets, the table and cards look right @v14", async ({ gm }) => {
  const emmot = await gm.import("awakening-characters", "Emmot Belyeter", "Player1");
  await gm.act("awakening.draw", null, { kind: "past" });
  await gm.act("awakening.draw", null, { kind: "checkpoint" });
  await gm.act("awakening.goal", null, { goal: "Let the drowned of Low Vesper rest." });
  await gm.act("awakening.channel", emmot, { name: "Starlight", card: "major-17" });
  await looksRight(gm, gm.card, "awakening-card-channel");
  const sister = await gm.import("awakening-foes", "Sister Vigilia");
  const changes = ["system.attributes.audacity.value", "system.attributes.iq.max", "system.knowledge"].map((path) => ({
    path,
    by: 1,
  }));
  const moonstruck = { name: "Moonstruck", changes: changes.slice(0, 2), rounds: 3, save: "nerve9" };
  await gm.act("core.condition", null, { ...moonstruck, targets: [emmot] });
  await gm.act("core.condition", null, { ...moonstruck, changes: changes.slice(2), targets: [sister] });
  const carries = [
    {
      name: "Slowed",
      trigger: "hit",
      unit: "rounds",
      amount: "1d4",
      changes: [{ path: "system.modifiers.rolls", by: -2 }],
    },
    { name: "Sure-handed", trigger: "worn", unit: "open", changes: [{ path: "system.modifiers.attacks", by: 1 }] },
  ];
  const thing = await gm.itemOf(emmot, "A shard of the bell");
  await gm.update(thing, { "system.carries": carries });
  const sheet = await gm.open(emmot);
  await looksRight(gm, sheet, "awakening-neonate");
  await button(sheet, "roll").click();
  await looksRight(gm, gm.dialog, "awakening-dialog-roll");
  await gm.closeWindows();
  await looksRight(gm, await gm.open(thing), "awakening-item");
  await gm.closeWindows();
  await gm.open(emmot);
  await sheet.locator("nav [data-tab=meaningful]").click();
  await sheet.locator(".item-row", { hasText: "A shard of the bell" }).getByRole("button", { name: "Worn" }).click();
  await sheet.locator(".condition", { hasText: "Sure-handed" }).waitFor({ state: "detached" });
  await looksRight(gm, sheet, "awakening-things");
  await gm.act("core.award", null, { amount: 2, reason: "Rang the alarm", targets: [emmot] });
  await sheet.locator("nav [data-tab=story]").click();
  await expect(sheet.locator(".growth-log li")).toHaveText([/\+2 XP: Rang the alarm/, /Known Spell: Starlight/]);
  await sheet.locator(".growth-log").scrollIntoViewIfNeeded();
  await looksRight(gm, sheet, "awakening-growth");
  await gm.closeWindows();
  await looksRight(gm, await gm.open(sister), "awakening-npc");
  await gm.closeWindows();
  await gm.useTool("quickNpc", "awakening");
  await gm.page.getByRole("button", { name: "Minor" }).click();
  const quick = gm.page.locator(".actor-sheet");
  await expect(quick.locator("[name='system.quits']")).toHaveValue(/\w/);
  await looksRight(gm, quick, "awakening-npc-quick");
  await gm.closeWindows();
  await looksRight(gm, await openTable(gm), "awakening-table");
  await gm.closeWindows();
  await gm.create("Combat", { active: true, round: 2, turn: 0, combatants: [{ actorId: emmot.split(".")[1] }] });
  await gm.act("core.crowd", await gm.import("awakening-foes", "Bailiff"), { count: 2 });
  const tracker = await gm.sidebar("combat");
  await button(tracker, "petition").waitFor();
  await expect(tracker.getByRole("img", { name: "Health 2 / 2" })).toHaveCount(2);
  await looksRight(gm, tracker, "awakening-tracker");
});

test("the wizard looks right @v14", async ({ p1 }) => {
  await p1.useTool("newCharacter", "awakening");
  const wizard = p1.page.locator(".sorceries.wizard");
  for (const step of ["past", "present", "turn", "meaning"]) {
    await wizard.locator("[aria-current]", { hasText: step }).waitFor();
    const dealt = step === "meaning" ? "[name=awakeningItem0Name]" : "button[type=submit][aria-disabled=false]";
    await wizard.locator("[data-action=randomise]").click();
    await wizard.locator(dealt).waitFor();
    if (step === "meaning") await looksRight(p1, wizard, `awakening-wizard-${step}`);
    await wizard.locator("button[type=submit]").click();
  }
  await wizard.locator('[data-attribute=nerve][data-by="1"]').click();
  await looksRight(p1, wizard, "awakening-wizard-scores");
});
