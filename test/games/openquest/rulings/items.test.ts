// Each test is titled with the first sentence of a ruling in docs/games/openquest.md.
import { describe } from "vitest";
import { testsOf } from "../../../memory/index.ts";
import {
  answersOn,
  d,
  expect,
  giveStick,
  HP,
  MP,
  nextRounds,
  passHours,
  person,
  sorcerer,
  startFight,
  threw,
  timeLeftOn,
  use,
} from "../play.ts";

const test = testsOf("openquest", "street");

describe("Items", () => {
  test("An item starts full, and casts with no test, in the time that it was built with", async ({ gm }) => {
    const ada = await sorcerer(gm, "Scry");
    await gm.act("openquest.enchant", ada, { name: "Lens", time: 15, permanent: 0 });
    const lens = gm.itemOf(ada, "Lens");
    gm.sees(lens, { "system.charge": { value: 3, max: 3 } });
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Lens");
    expect([threw(gm), timeLeftOn(gm, ada)]).toEqual([false, { Lens: 15 }]);
    await nextRounds(gm, 3);
    await gm.act("openquest.rest", ada);
    gm.sees(lens, { "system.charge.value": 0 });
  });

  test("An item's 24 hours run from when it is used", async ({ gm, p1 }) => {
    const ada = await person(gm, "Ada", "Player1");
    const stick = await giveStick(gm, ada, { recharge: 2 });
    const charge = () => gm.read(stick, "system.charge.value");
    await gm.act("openquest.passTime", null, { hours: 20 });
    await use(p1, "cast", ada, "Stick");
    await gm.act("openquest.passTime", null, { hours: 23 });
    expect(charge()).toBe(0);
    await gm.act("openquest.passTime", null);
    expect(charge()).toBe(2);
    await passHours(gm, 24);
    expect([charge(), p1.cards.some(({ text }) => text.includes("recharge"))]).toEqual([4, false]);
    await gm.update(stick, { "system.charge.value": 0, "system.rechargesAt": 0 });
    await gm.act("openquest.passTime", null, { hours: 72 });
    expect(charge()).toBe(5);
  });

  test("A slow casting is lost if its item is destroyed, emptied or handed on", async ({ gm }) => {
    const ada = await person(gm, "Ada");
    const stick = await giveStick(gm, ada);
    await startFight(gm, ada);
    await use(gm, "cast", ada, "Stick");
    await gm.delete(stick);
    await nextRounds(gm, 12);
    expect(gm.card.text).toContain("The spell is lost");
    expect(gm.card.text).not.toContain("damage");
  });

  test("Making one needs no test, but paying for it can strain you like any spell", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 2 } });
    await gm.act("openquest.enchant", ada);
    expect([threw(gm), gm.read(ada, MP)]).toEqual([false, 1]);
    gm.willRoll(d(100, 80), d(6, 1));
    await gm.act("openquest.enchant", ada);
    gm.sees(ada, { [MP]: 0, statuses: ["unconscious"], "items.size": 5 });
  });

  test("An item that lashes out aims at its breaker", async ({ gm }) => {
    const ada = await person(gm, "Ada", undefined, ["Scry"], { mp: { value: 7 } });
    const fumble = async () => {
      await giveStick(gm, ada, { charge: { value: 1, max: 5 } });
      gm.willRoll(d(100, 66), d(6, 1, 1, 1));
      return use(gm, "destroy", ada, "Stick");
    };
    await (await fumble()).press("Take 3");
    gm.sees(ada, { [HP]: 7, [MP]: 3 });
    expect((await fumble()).text).toContain("fizzles");
    expect([answersOn(gm.card), gm.read(ada, MP)]).toEqual([[], 3]);
  });
});
