// What is typed into a token's bar reaches its game's rules, which test/engine/bars.test.ts tests.
import { IQ, neonate } from "../awakening/cast.ts";
import { sorcerer } from "../sorcerer/cast.ts";
import { HP, mage, MANA } from "../street/cast.ts";
import { expect, test } from "../table/index.ts";

test("a bar takes a change, a value or a percentage, even where its value is worked out @host", async ({ gm, p1 }) => {
  const ada = await gm.placeToken(await mage(gm, "Ada", "Player1"));
  for (const [bar, typed, expected] of [
    [1, "-9", { [HP]: 0, statuses: ["senseless"] }],
    [1, "55%", { [HP]: 3 }],
    [2, "1", { [MANA]: 1 }],
  ] as const) {
    await p1.typeInBar(ada, bar, typed);
    await p1.sees(ada, expected);
  }
  await expect(p1.cards).toHaveCount(3);
  await p1.typeInBar(ada, 1, "lots");
  await expect(p1.notices).toHaveText([/HP.*whole number/]);

  const wren = await gm.placeToken(await neonate(gm, "Wren", "Player1"));
  await p1.typeInBar(wren, 2, "=1");
  await p1.sees(wren, { [IQ]: 1 });
  const vic = await gm.placeToken(await sorcerer(gm, "Vic", "Player1"));
  await p1.typeInBar(vic, 1, "-2");
  await p1.sees(vic, { "system.lasting": 2 });
});
