// Each test is titled with the first sentence of a ruling in docs/games/sorcerer.md.
import { expect, Fight, testsOf } from "../../../memory/index.ts";
import { ability, conferred, demon, newest, pool, sorcerer, termsOn, thug } from "../helpers.ts";

const test = testsOf("sorcerer", "street");

test("Will opposes Command, Confuse, Hop, Mark and Psychic Force, and Stamina opposes Daze, Hold and Special Damage", async ({
  gm,
}) => {
  const opposed = {
    "Will 2": ["command", "confuse", "hop", "mark", "psychicForce"],
    "Stamina 2": ["daze", "hold", "specialDamage"],
    "Humanity 2": ["taint"],
  };
  const use = async (effect: string, choices: object) => {
    gm.willRoll(pool(4, 9, 9), pool(2));
    return gm.act("sorcerer.use", await demon(gm, "Moth", {}, [ability(effect)]), choices);
  };
  for (const [score, effects] of Object.entries(opposed)) {
    for (const effect of effects) {
      const card = await use(effect, { targets: [await thug(gm)] });
      expect(termsOn(await card.press("sorcerer.oppose"))[1], effect).toBe(score);
    }
  }
  gm.sees(newest(gm, "sorcererNpc"), { "system.tainted": 2 });
  expect((await use("hint", { against: 2 })).text).toContain("up to 2 yes-or-no questions");
});

test("Fatigue costs a die for each use past Stamina", async ({ gm }) => {
  const moth = await demon(gm, "Moth", { stamina: 1 }, [ability("hint")]);
  for (const terms of ["hint 4", "hint 4, −1 Fatigue", "hint 4, −2 Fatigue"]) {
    expect(termsOn(await gm.act("sorcerer.use", moth, { against: 1 }))[0]).toBe(terms);
  }

  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const shell = await demon(gm, "Shell", { master: ada }, conferred("armor", "big", "cloak", "fast"));
  await gm.act("sorcerer.harm", ada, { victories: 1, damage: "Edged" });
  await gm.act("sorcerer.roll", foe, { targets: [ada], perceiving: true });
  await Fight.of(gm, []);
  await gm.act("sorcerer.declare", ada, { move: "draw" });
  await gm.act("sorcerer.lock", null);
  gm.sees(shell, { "system.fatigue": 0 });
});

test("Vitality works once for each fight", async ({ gm }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { lasting: 8 });
  await demon(gm, "Moth", { master: ada, power: 2 }, conferred("vitality"));
  const fight = await Fight.of(gm, [ada]);
  expect((await gm.act("sorcerer.aftermath", null)).text).not.toContain("In no state");
  await fight.nextRound();
  await gm.act("sorcerer.aftermath", null);
  expect((await gm.act("sorcerer.use", ada)).text).toContain("has done all that it can");
  gm.sees(ada, { "system.lasting": 6 });

  await gm.act("sorcerer.harm", ada, { lasting: 1 });
  await gm.act("sorcerer.use", ada);
  await gm.act("sorcerer.aftermath", null);
  gm.sees(ada, { "system.lasting": 5 });
});

test("A Hold lasts only while whoever made it can act", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  const moth = await demon(gm, "Moth", { master: ada }, conferred("hold"));
  gm.willRoll(pool(4, 9), pool(2));
  await (await gm.act("sorcerer.use", ada, { targets: [foe] })).press(/^Stamina/);
  const waiting = await gm.act("sorcerer.use", ada, { targets: [foe] });

  const fall = await gm.act("sorcerer.harm", ada, { lasting: 7 });
  gm.sees(foe, { "system.held": 0 });
  await fall.undo();
  gm.sees(foe, { "system.held": 1 });
  const release = await gm.act("sorcerer.release", ada, { targets: [moth] });
  gm.sees(foe, { "system.held": 0 });
  await release.undo();
  await gm.act("sorcerer.die", moth);
  gm.sees(foe, { "system.held": 0, "system.conditions": [] });
  expect(waiting.text).toContain("What it was done with is gone");
});

test("A Hold never begins if whoever makes it can't act by the time that it lands", async ({ gm }) => {
  const [ada, foe] = [await sorcerer(gm, "Ada", "Player1"), await thug(gm)];
  await demon(gm, "Moth", { master: ada }, conferred("hold"));
  gm.willRoll(pool(4, 9), pool(2));
  const card = await gm.act("sorcerer.use", ada, { targets: [foe] });
  await gm.act("core.condition", null, { name: "Stunned", targets: [ada], cannotAct: true });
  await card.press(/^Stamina/);
  expect(card.text).toContain("stays free of this Hold");
  gm.sees(foe, { "system.held": 0, "system.conditions": [] });
});
