import { WORLD_CONTRACT } from "./contract.ts";
import { expect, testsOf } from "./index.ts";
import { foundryLayer } from "./system.ts";

const test = testsOf("street");

for (const { says, play, gives } of WORLD_CONTRACT) {
  test(says, async ({ table }) => {
    expect(await play(table.world)).toEqual(gives);
  });
}

test("the contract uses every member of Foundry's World", () => {
  const text = WORLD_CONTRACT.map(({ play }) => String(play)).join();
  expect(Object.keys(foundryLayer.world).filter((member) => !new RegExp(`world\\.${member}\\b`).test(text))).toEqual(
    [],
  );
});
