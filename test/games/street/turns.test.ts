import { fitsInTurn } from "../../../src/games/street/turns/rules.ts";
import { mage } from "../../e2e/street/cast.ts";
import { d, expect, Fight, testsOf } from "../../memory/index.ts";
import { turnLeft } from "./helpers.ts";

const test = testsOf("street");

test("a turn holds two quick actions or one full one", () => {
  expect([0, 1, 2].map((spent) => fitsInTurn(spent, "quick"))).toEqual([true, true, false]);
  expect([0, 1, 2].map((spent) => fitsInTurn(spent, "full"))).toEqual([true, false, false]);
});

test("the tracker rolls d20 + Body, and other actions use up the turn", async ({ gm, p1 }) => {
  const ada = await mage(gm, "Ada", "Player1");
  const fight = await Fight.of(gm, [ada], { started: false, ordered: false });
  p1.willRoll(d(20, 7));
  await fight.rollInitiative(p1, ada);
  expect(fight.combatantOf(ada).initiative).toBe(17);
  await fight.start();
  await (await p1.open("street.spend", ada)).choose("Full action").confirm();
  expect(turnLeft(fight, ada)).toBe("Turn spent");
  await gm.card.press("Undo");
  expect(turnLeft(fight, ada)).toBe("2 quick or 1 full");
});
