import { sorcerer } from "../games/ancient/cast.ts";
import { expect, testsOf } from "../memory/index.ts";
import { adding, scripted, setting } from "./scripted.ts";

const test = testsOf("ancient");

test("a card that takes a pool away, by changing what its owner is, rests on what was spent from it", async ({
  gm,
}) => {
  const ada = await sorcerer(gm, "Ada", "Player1", [], { kind: "solar", motes: { value: 12 } });
  const spending = await scripted(gm, ada, { does: [adding(ada, "system.motes.value", -2)] });
  await scripted(gm, ada, { does: [setting(ada, "system.nature", "mundane")] });
  expect(await spending.undo()).toBeNull();
  await spending.undo({ withLater: true });
  gm.sees(ada, { "system.motes.value": 12 });
});
