import { mage, thug } from "../../e2e/street/cast.ts";
import { d, expect, type Seat, testsOf } from "../../memory/index.ts";

const test = testsOf("street");

/** Ends the evening, and gives the words of the open page, less its date, and of the GMs'. */
async function pages(gm: Seat): Promise<string[]> {
  await gm.act("core.endEvening", null);
  return ["sorceriesRecord0", "sorceriesSecrets"].map((id) => {
    const page = gm.world.find(`JournalEntry.${id}`)?.pages.contents.at(-1);
    return gm.world.plainText(page?._source.text.content ?? "").replace(/^.+, \d{4}\n?/, "");
  });
}

test("a clock is told when it fills, and a hidden one only to the GMs", async ({ gm }) => {
  await mage(gm, "Ada", "Player1");
  const gang = await gm.import("street-factions", "The Receivers");
  await gm.update(gang, { "ownership.default": 1, "system.ticks": { meters: 4, debts: 2 } });
  const clocks = [`${gang}#meters`, `${gang}#debts`];
  await gm.act("core.tick", null, { clocks });
  expect(await pages(gm)).toEqual(["", ""]);
  await gm.act("street.partyDowntime", null, { clocks });
  expect(await pages(gm)).toEqual([
    "Clocks that filled\nThe Receivers: A meter on every street",
    "Clocks that filled\nThe Receivers: Tallow buys up the crew's debts",
  ]);
});

test("a gang that has been hidden again keeps its full clock off the open page", async ({ gm }) => {
  const gang = await gm.import("street-factions", "The Receivers");
  await gm.update(gang, { "ownership.default": 1 });
  await gm.act("core.tick", null, { clocks: [`${gang}#meters`], by: 4 });
  await gm.update(gang, { "ownership.default": 0 });
  expect(await pages(gm)).toEqual(["", "Clocks that filled\nThe Receivers: A meter on every street"]);
});

test("a knockout is told once, whether or not it met a save", async ({ gm, p1 }) => {
  const [ada, bo] = [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
  for (const amount of [6, 1, 1]) await p1.act("street.damage", ada, { amount });
  gm.willRoll(d(20, 20));
  await gm.act("street.resist", bo, { ability: "body", amount: 7 });
  expect(await pages(gm)).toEqual(["Who fell\nAda was knocked senseless\nBo was knocked senseless", ""]);
});

test("a knockout that was overruled isn't told, and a hidden one only to the GMs", async ({ gm }) => {
  const blow = await gm.act("street.damage", await mage(gm, "Ada", "Player1"), { amount: 7 });
  await blow.overrule({ verdict: 2 });
  await gm.act("street.damage", await gm.placeToken(await thug(gm), { hidden: true }), { amount: 9 });
  expect(await pages(gm)).toEqual(["", "Who fell\nThug was knocked senseless"]);
});
