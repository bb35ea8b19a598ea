// Each test is titled with the first sentence of a ruling in docs/games/openquest.md.
import { describe } from "vitest";
import { testsOf } from "../../../memory/index.ts";
import {
  answersOn,
  castAt,
  d,
  expect,
  HP,
  MP,
  namesOn,
  person,
  shownOn,
  SLOWED,
  sorcerer,
  use,
  WITH_SPELL,
  writeSpell,
} from "../play.ts";

const test = testsOf("openquest", "street");

describe("Home-made spells", () => {
  test("A home-made spell's own dice take the place of a damage tier's first die", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe")];
    const item = await writeSpell(gm, ada, { cost: 3, damage: "1d8 + 1" });
    const dialog = await gm.open("openquest.cast", ada, { item, at: [foe], damage: "2d6" });
    expect(dialog.options("damage")).toEqual(["1d8+1", "1d8+1d4+1", "1d8+1d6+1", "1d8+1d6+1d4+1", "1d8+2d6+1"]);
    gm.willRoll(d(8, 2), d(6, 1));
    await dialog.confirm();
    await gm.card.press("Take 4");
    gm.sees(foe, { [HP]: 6 });
    gm.sees(ada, { [MP]: 35 });
  });

  test("A success against a home-made spell avoids all of it", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm), await person(gm, "Foe", undefined, ["Blast"])];
    await writeSpell(gm, ada, { damage: "1d4", resistance: "dodge" }, [{ ...SLOWED, trigger: "failedSave" }]);
    gm.willRoll(d(4, 3), d(100, 20));
    await use(gm, "cast", ada, "Treacle", { at: [foe] });
    await gm.card.press(/^Dodge/);
    expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([10, []]);
    await gm.card.overrule({ verdict: "failure" }, 3);
    expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([7, ["Slowed"]]);
    await gm.card.undo();
    expect([gm.read(foe, HP), namesOn(gm, foe)]).toEqual([10, []]);

    await gm.act("core.condition", null, { name: "Held", cannotAct: true, targets: [foe] });
    gm.willRoll(d(4, 1));
    await use(gm, "cast", ada, "Treacle", { at: [foe] });
    expect(answersOn(gm.card)).toEqual(["Take it"]);
  });

  test("The spells of a blend that can be resisted are resisted together", async ({ gm }) => {
    const [ada, foe] = [await sorcerer(gm, "Blast"), await person(gm, "Foe")];
    const blend = [
      await writeSpell(gm, ada, { cost: 2, damage: "1d4", resistance: "resilience" }),
      await writeSpell(gm, ada, { cost: 3, resistance: "persistence" }, [SLOWED], "Tar"),
    ];
    gm.willRoll(d(6, 1), d(4, 3), d(100, 90));
    await use(gm, "cast", ada, "Blast", { blend, at: [foe] });
    expect(answersOn(gm.card)).toEqual(["Take 1", "Resilience"]);
    await gm.card.press("Take 1");
    await gm.card.press(/^Resilience/);
    expect([gm.read(ada, MP), gm.read(foe, HP), namesOn(gm, foe)]).toEqual([34, 6, ["Slowed"]]);
  });

  test("A spell with a base cost of 0 can be free", async ({ gm }) => {
    const ada = await sorcerer(gm);
    await writeSpell(gm, ada, { cost: 0, aim: "friends" }, [SLOWED]);
    await use(gm, "cast", ada, "Treacle");
    expect([gm.read(ada, MP), namesOn(gm, ada)]).toEqual([40, ["Slowed"]]);
    await use(gm, "cast", ada, "Treacle", { time: 5 });
    gm.sees(ada, { [MP]: 37 });
  });

  test("A condition that lasts as long as a spell comes and goes with it", async ({ gm, table }) => {
    const [ada, foe] = [await sorcerer(gm, "Pain", "Blast"), await person(gm, "Foe")];
    await writeSpell(gm, ada, {}, [WITH_SPELL, { ...WITH_SPELL, name: "Intent", trigger: "user" }]);
    const both = () => [namesOn(gm, ada), namesOn(gm, foe)];
    const cast = () => castAt(gm, ada, "Treacle", foe, { duration: 60 });
    const id = () => shownOn(gm, foe).find(({ name }) => name === "Treacle")!.id;

    await cast();
    expect(both()).toEqual([["Intent"], ["Slowed", "Treacle"]]);
    await gm.act("openquest.retime", foe, { id: id(), left: 3, unit: "minutes" });
    await table.advanceTime(179);
    expect(both()).toEqual([["Intent"], ["Slowed", "Treacle"]]);
    await table.advanceTime(1);
    expect([both(), gm.notices]).toEqual([[[], []], []]);

    await cast();
    await gm.act("openquest.end", foe, { id: id() });
    expect(both()).toEqual([[], []]);

    await gm.update(gm.itemOf(ada, "Pain"), { "system.carries": [WITH_SPELL] });
    await castAt(gm, ada, "Pain", foe);
    expect(namesOn(gm, foe)).toEqual(["Slowed", "Pain"]);
    await gm.act("openquest.end", ada, { id: shownOn(gm, ada)[0].id });
    expect(both()).toEqual([[], []]);

    await gm.update(gm.itemOf(ada, "Blast"), { "system.carries": [WITH_SPELL] });
    gm.willRoll(d(6, 1));
    await use(gm, "cast", ada, "Blast", { at: [foe] });
    await gm.card.press("Take 1");
    expect(shownOn(gm, foe)).toMatchObject([{ left: "1 round left" }]);
  });
});
