// A document that a card deletes, and makes anew under the same id.
import { mage } from "../e2e/street/cast.ts";
import { expect, type Seat, testsOf } from "../memory/index.ts";
import { scripted, setting } from "./scripted.ts";

const test = testsOf("street");

const replacing = (doc: string, name: string) => [
  { kind: "delete", doc },
  { kind: "create", doc, name, data: { name, type: "streetGear" } },
];

async function withRope(gm: Seat) {
  const ada = await mage(gm, "Ada");
  const item = await gm.createIn(ada, "Item", { name: "Rope", type: "streetGear" });
  return { ada, item, name: () => gm.world.find(item)?.name };
}

test("Undo puts back the one that was replaced, as it was before the card", async ({ gm }) => {
  const { ada, item, name } = await withRope(gm);
  const card = await scripted(gm, ada, {
    does: replacing(item, "Chain"),
    asks: [setting(item, "name", "Long chain")],
  });
  await card.press("Go on");
  expect(name()).toBe("Long chain");
  await card.undo();
  expect(name()).toBe("Rope");
});

test("Overrule does too, and an Undo after it", async ({ gm }) => {
  const { ada, item, name } = await withRope(gm);
  for (const overruled of [[], replacing(item, "Wire")]) {
    const card = await scripted(gm, ada, { does: replacing(item, "Chain"), overruled });
    await card.overrule({ verdict: 1 }, 0);
    expect(name()).toBe(overruled.length > 0 ? "Wire" : "Rope");
    await card.undo();
    expect(name()).toBe("Rope");
  }
});

test("a newcomer that someone has edited stays, and the card says so", async ({ gm }) => {
  const { ada, item, name } = await withRope(gm);
  const card = await scripted(gm, ada, { does: replacing(item, "Chain") });
  await gm.update(item, { name: "My chain" });
  await card.undo();
  expect(name()).toBe("My chain");
  expect(card.text).toContain("Left as it was: Chain");
});
