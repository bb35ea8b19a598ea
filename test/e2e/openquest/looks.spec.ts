import { d, expect, test } from "../table/index.ts";
import { looksRight } from "../table/looks.ts";
import { button, pick, press, startFight, use } from "./cast.ts";

test("sheets, dialogs and cards look right @v14", async ({ gm }) => {
  const annis = await gm.import("openquest-characters", "Annis Marrow", "Player1");
  const tobit = await gm.import("openquest-characters", "Tobit Fenn", "Player2");
  const guard = await gm.placeToken(await gm.import("openquest-foes", "Bridge Watchman"));
  await use(gm, "cast", annis, "Second Skin", { duration: 43200, extra: 6 });
  await startFight(gm, annis, guard, tobit);
  await gm.target(guard);
  const sheet = await gm.open(annis);
  await gm.dragFromPack("openquest-spells", "Ward", sheet);
  await gm.dragFromPack("openquest-talismans", "Curfew Bell", sheet);
  await gm.sees(annis, { "items.size": 9 });
  await expect(sheet.locator("[data-tab=deeds] .use")).toHaveCount(7);
  for (const each of await sheet.locator("[data-tab=deeds] .use").all())
    await expect(each).toBeInViewport({ ratio: 1 });

  await button(sheet, "cast", "The Snuffer").click();
  await pick(gm, { time: 5, damage: "3d6" });
  await looksRight(gm, gm.dialog, "openquest-builder");
  await gm.willRoll(d(100, 37), d(6, 2, 5, 1), d(100, 20), d(6, 2));
  await gm.confirm();
  await gm.card.getByText("Unconscious for").waitFor();
  await gm.card.getByText("2 hours").waitFor();
  await looksRight(gm, gm.card, "openquest-card-cast");
  await press(gm.card, "Undo");
  await gm.willRoll(d(100, 37));
  await use(gm, "cast", annis, "The Snuffer");
  const changes = [
    { path: "system.characteristics.dex", by: -4 },
    { path: "system.modifiers.armour", by: 1 },
  ];
  await gm.act("core.condition", null, { name: "Stiff", targets: [annis], unit: "hours", amount: "2", changes });
  for (const tab of ["deeds", "skills", "gear"]) {
    await sheet.locator(`nav [data-tab=${tab}]`).click();
    await looksRight(gm, sheet, `openquest-sheet-${tab}`);
  }
  await gm.closeWindows();

  const doctor = await gm.import("openquest-foes", "Doctor Compline");
  await gm.act("core.condition", null, { name: "Stiff", targets: [doctor], unit: "hours", amount: "2", changes });
  const foeSheet = await gm.open(doctor);
  await looksRight(gm, foeSheet, "openquest-npc-sorcerer");
  await foeSheet.locator("nav [data-tab=scores]").click();
  await looksRight(gm, foeSheet, "openquest-npc-scores");
  await gm.closeWindows();
  const guardSheet = await gm.open(guard);
  await expect(guardSheet.locator("[name='system.fights']")).toHaveValue(/In threes/);
  await expect(guardSheet.locator(".vitals .label")).toHaveText(["Hit Points"]);
  await looksRight(gm, guardSheet, "openquest-npc");
  await press(guardSheet, "Add some to the fight");
  await gm.dialog.locator("[name=count]").fill("2");
  await gm.confirm();
  await gm.closeWindows();
  await gm.sidebar("combat");
  await expect(gm.tracker.locator(".together button")).toHaveText(["Boat Spear", "Crossbow", "A test to resist"]);
  await expect(gm.tracker.locator(".health").filter({ hasText: "13/13" })).toHaveCount(3);
  await looksRight(gm, await gm.sidebar("combat"), "openquest-tracker");
  await looksRight(gm, await gm.open(await gm.import("openquest-talismans", "The Curfew Bell")), "openquest-talisman");
  await gm.closeWindows();

  const carries = [{ name: "Stiff", trigger: "targets", unit: "spell", changes }];
  const system = { recipe: { cost: 2, damage: "1d4", resistance: "resilience" }, carries };
  await looksRight(
    gm,
    await gm.open(await gm.create("Item", { name: "Treacle", type: "openquestSpell", system })),
    "openquest-home-made",
  );
  await gm.closeWindows();
  const costs = await gm.create("Item", { name: "Cost tables", type: "openquestCosts" });
  const tables = await gm.open(costs);
  await tables.getByRole("button", { name: "Add a row to Damage" }).click();
  await gm.sees(costs, { "system.damage.length": 6 });
  await looksRight(gm, tables, "openquest-costs");
  await gm.closeWindows();
});
