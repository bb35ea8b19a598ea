import { conditionsOn, timeLeft } from "../../src/engine/index.ts";
import { person } from "../e2e/openquest/cast.ts";
import { d, expect, GAMES, testsOf } from "../memory/index.ts";

const test = testsOf(...GAMES);
const DAY = 24 * 60 * 60;

test("each game's rest ages only its own spells, and none moves the clock", async ({ gm, table: { world } }) => {
  const lasting = { name: "Luck", type: "ancientSpell", system: { state: "running", minutes: 7 * 24 * 60 } };
  const ada = await gm.create("Actor", { name: "Ada", type: "ancientSorcerer", items: [lasting] });
  const bob = await person(gm, "Bob", undefined, ["Protect"], { mp: { value: 30 } });
  gm.willRoll(d(100, 20));
  await gm.act("openquest.cast", bob, { item: gm.itemOf(bob, "Protect"), duration: 7 * DAY });
  const protectLeft = () => timeLeft(world, conditionsOn(world.find(bob))[0]);
  const [spell, atFirst] = [gm.itemOf(ada, "Luck"), protectLeft()];

  await gm.act("openquest.newDay", null, { targets: [bob] });
  expect(protectLeft()).toBe(atFirst - DAY);
  gm.sees(spell, { "system.passed": 0 });
  for (const [rest, type] of [
    ["street.partyDowntime", "streetMage"],
    ["sorcerer.partyRest", "sorcererSorcerer"],
    ["awakening.chapterEnd", "awakeningNeonate"],
    ["ancient.rest", "ancientSorcerer"],
  ]) {
    const resting = await gm.create("Actor", { name: type, type });
    expect(await gm.act(rest, null, { targets: [resting] })).not.toBeNull();
  }
  gm.sees(spell, { "system.passed": 24 * 60 });
  expect(protectLeft()).toBe(atFirst - DAY);
  expect(world.time).toBe(0);
});
