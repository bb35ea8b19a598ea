import { isWearable, PARTY_STASH } from "../../../src/engine/index.ts";
import { d, expect, testsOf } from "../../memory/index.ts";
import { borne, HEALTH, neonate, npc } from "./support.ts";

const test = testsOf("awakening");

test("gear is used up, brings its condition, and goes to any kind of character", async ({ gm, p1 }) => {
  const berrin = await gm.import("awakening-characters", "Berrin Onwuka", "Player1");
  const item = gm.itemOf(berrin, "Plum Brandy");
  await p1.act("core.use", berrin, { item });
  expect([borne(gm, berrin), gm.read(item, "system.quantity")]).toEqual([["Warmed through"], 2]);

  for (const to of [await gm.import("awakening-characters", "Tansy Ebbwater", "Player2"), await npc(gm, "Guard", 2)]) {
    await p1.act("core.give", berrin, { item, to, quantity: 1 });
    gm.sees(gm.itemOf(to, "Plum Brandy"), { "system.quantity": 1 });
  }
  expect(gm.world.find(item)).toBeNull();
});

test("a weapon that is stashed in mid-blow still lands, and there is one of it", async ({ gm, p1 }) => {
  const [ada, guard] = [await neonate(gm, "Ada", "Player1"), await npc(gm, "Guard", 5)];
  const item = await p1.give(ada, "awakening-items", "Boathook");
  p1.willRoll(d(6, 6, 5));
  const cuff = await p1.act("awakening.cuff", ada, { item, targets: [guard] });
  await p1.act("core.give", ada, { item, to: PARTY_STASH });
  gm.willRoll(d(6, 1, 2));
  await gm.cardFor(cuff).press("awakening.contest");
  gm.sees(guard, { [HEALTH]: 1 });
  expect([ada, PARTY_STASH].map((holder) => gm.world.find(holder).items.size)).toEqual([0, 1]);
});

test("an Item that always applies arrives put away, and can be put on", async ({ gm, p1 }) => {
  const [ada, bo] = [await neonate(gm, "Ada", "Player1"), await neonate(gm, "Bo", "Player2")];
  await p1.act("core.give", ada, { item: await p1.give(ada, "awakening-items", "Debtor's Collar"), to: bo });
  const collar = gm.world.find(gm.itemOf(bo, "Debtor's Collar"));
  expect([collar.system.worn, isWearable(collar)]).toEqual([false, true]);
});
