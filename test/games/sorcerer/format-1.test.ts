import { beforeAll, test } from "vitest";
import { findRow, houseValues } from "../../../src/games/sorcerer/setting/page.ts";
import { expect, Fight, openSaved } from "../../memory/index.ts";
import { installGame } from "../../memory/system.ts";
import { named, savedWorld } from "../../support/saved-worlds.ts";
import { d10, pool, requestsOn, sizesOn, thug } from "./helpers.ts";

beforeAll(() => installGame("sorcerer"));

/** A world that was saved in the middle of a round. */
function inPlay() {
  const { gm, world } = openSaved(savedWorld("format-1-sorcerer-in-play.json"));
  const fight = new Fight(gm, world.all("Combat")[0].uuid);
  const has = ({ record }, action: string, state: string) =>
    record.steps.some((step) => step.action === `sorcerer.${action}` && step.state === state);
  return {
    gm,
    fight,
    actor: (name: string) => named(world.all("Actor"), name).uuid,
    fighter: (name: string) => named(fight.combat.combatants.contents, name).actor.uuid,
    cardWith: (action: string, state = "applied") => gm.cards.findLast((card) => has(card, action, state)),
  };
}

test("the round goes on, with the declarations and the dice that it had", async () => {
  const { gm, fight, actor, fighter, cardWith } = inPlay();
  expect(await gm.act("sorcerer.resolve", actor("Ada"))).toBeNull();

  expect((await gm.act("sorcerer.resolve", actor("Bo"))).text).toMatch(/^Aim.*Bo takes aim/);
  gm.sees(actor("Bo"), { "system.edge": 1 });

  await gm.act("sorcerer.resolve", fighter("Thug"));
  expect(gm.card.text).toContain("Stamina 2");
  await gm.card.press(/^Stamina/);
  expect(sizesOn(gm.card)[0]).toBe(2);

  gm.willRoll(pool(3, 10, 10));
  await cardWith("throw", "open").press("sorcerer.throw");
  expect(fight.order[0]).toBe("Old One");
  expect((await gm.act("sorcerer.resolve", actor("Old One"))).text).toContain("has a weapon ready");
});

test("a full defence that was declared still counts", async () => {
  const { cardWith } = inPlay();
  const blow = cardWith("oppose", "open");
  await blow.press(/^Stamina/);
  expect(blow.text).toContain("+2 Full defence");
});

test("the next round offers the last one's declaration", async () => {
  const { gm, fight, actor, fighter } = inPlay();
  await fight.nextRound();
  const { values } = await gm.open("sorcerer.declare", actor("Ada"));
  expect(values).toMatchObject({ move: "attack", score: "stamina", targets: [fighter("Thug")], intent: "" });
  expect(gm.world.find(values.item).type).toBe("sorcererWeapon");
});

test("undoing a Resolve gives the action back", async () => {
  const { gm, actor, cardWith } = inPlay();
  await cardWith("resolve").undo();
  expect(requestsOn(await gm.act("sorcerer.resolve", actor("Moth")))).toEqual(["faces Moth: Attack"]);
});

test("a Will roll that was waiting leads back to its action", async () => {
  const { gm, cardWith } = inPlay();
  const card = cardWith("willpower", "open");
  const { attempt } = card.record.steps[1].choices;
  expect(attempt).toEqual({ action: "sorcerer.roll", choices: card.record.steps[0].choices });
  const will = gm.read(card.record.steps[0].actor, "system.will");
  gm.willRoll(pool(will, 9), d10(2));
  await card.press("Force yourself", { shift: true });
  expect(card.text).toContain("Dice from Will 1");
});

test("Vitality that was waiting closes wounds", async () => {
  const { gm, actor, cardWith } = inPlay();
  await cardWith("closeWounds", "open").press("Close wounds");
  gm.sees(actor("Ada"), { "system.lasting": 0 });
});

test("a Binding can be overruled, and keeps the check that it asked for", async () => {
  const { gm, actor, cardWith } = inPlay();
  const card = cardWith("bind");
  await card.overrule({ verdict: -3 }, "sorcerer.oppose");
  gm.sees(actor("Moth"), { "system.master": actor("Ada"), "system.binding": -3 });
  expect(requestsOn(card)).toEqual(["Humanity check (against Moth)"]);
});

test("a blind Contact is answered once it is revealed", async () => {
  const { cardWith } = inPlay();
  const card = cardWith("contact", "thrown");
  await card.reveal();
  expect(card.record.steps[1]).toMatchObject({ action: "sorcerer.oppose", state: "applied" });
});

test("an older Setting's rows can be renamed, and weapons and macros still find them", async () => {
  const saved = savedWorld("format-1-sorcerer.json");
  const { _id, system } = named(saved.collections.items, "The Last Ward");
  system.damage.push({ ...system.damage[1], name: "Chainsaw", next: 4 }, { ...system.damage[1], name: "", next: 9 });
  const { gm } = openSaved(saved);
  const rename = (list: string) => gm.read(`Item.${_id}`, list).map((row, at) => ({ ...row, name: `Fila ${at}` }));
  await gm.update(`Item.${_id}`, { "system.damage": rename("system.damage"), "system.pacts": rename("system.pacts") });

  const foe = await thug(gm, { stamina: 9 });
  expect((await gm.act("sorcerer.harm", foe, { victories: 1, damage: "Edged" })).text).toContain("Fila 1");
  expect((await gm.act("sorcerer.harm", foe, { victories: 1, damage: "Chainsaw" })).text).toContain("Fila 7");
  gm.sees(foe, { "system.next": 5 });
  expect(findRow(houseValues(gm.world).pacts, "One moon")).toMatchObject({ name: "Fila 1", days: 28 });
  expect(findRow(houseValues(gm.world).damage, "")).toBeUndefined();
});
