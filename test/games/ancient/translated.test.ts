// Nothing is found by its English name.
import { expect, onTestFinished } from "vitest";
import { testsOf } from "../../memory/index.ts";
import { packSources } from "../../memory/system.ts";
import { factsOf, hits, sorcerer } from "./cast.ts";

const test = testsOf("ancient");

function translatePacks() {
  for (const { pack, source } of packSources.values()) {
    if (!pack.startsWith("sorceries.ancient-")) continue;
    const english = { name: source.name, system: source.system };
    const rows = source.type === "ancientSchool" && source.system.rows;
    source.name = `¡${source._id}!`;
    if (rows)
      source.system = {
        ...source.system,
        rows: rows.map((row) => ({ ...row, aspect: [...row.aspect].toReversed().join("") })),
      };
    onTestFinished(() => void Object.assign(source, english));
  }
}

test("casting and Quick NPC work from renamed compendia", async ({ gm }) => {
  translatePacks();
  const ada = await sorcerer(gm, "Ada", "Player1", ["¡scTelekinesis000!", "¡scHealing0000000!"]);
  const bo = await sorcerer(gm, "Bo", "Player2");
  gm.willRoll(hits(3));
  await gm.act("ancient.cast", ada, { item: gm.itemOf(ada, "¡scHealing0000000!"), targets: [ada, bo] });
  const { rows } = factsOf(await gm.act("ancient.release", ada));
  expect(rows.filter(({ level }) => level > 0)).toMatchObject([{ effect: "heal" }, { effect: "targets", amount: 2 }]);

  await gm.act("ancient.quickNpc", null, { rank: "dangerous" });
  expect(gm.world.all("Actor").at(-1).items.size).toBeGreaterThan(0);
  expect(gm.notices).toEqual([]);
});
