import { onTestFinished } from "vitest";
import { movesOf } from "../../../src/engine/index.ts";
import { buildIn } from "../../../src/games/openquest/spells/build.ts";
import { TEXT_COSTS } from "../../../src/games/openquest/spells/costs.ts";
import { checkBuild } from "../../../src/games/openquest/spells/builder.ts";
import { favouriteOnHotbar } from "../../../src/games/openquest/spells/hotbar.ts";
import { SPELLS } from "../../../src/games/openquest/spells/kinds.ts";
import { price } from "../../../src/games/openquest/spells/prices.ts";
import { language, packSources } from "../../memory/system.ts";
import { d, expect, giveStick, namesOn, person, sharedCasting, sorcerer, startFight, test, use } from "./play.ts";

const sourcesIn = (name: string) =>
  [...packSources.values()].filter(({ pack }) => pack === `sorceries.openquest-${name}`).map(({ source }) => source);

test("a long casting is told in minutes or hours, and a short one in rounds", async ({ gm }) => {
  const ada = await sorcerer(gm, "Blast");
  const dialog = await gm.open("openquest.cast", ada, { item: gm.itemOf(ada, "Blast") });
  for (const [time, words] of Object.entries({ 5: "1 round", 60: "12 rounds", 600: "10 minutes", 43200: "12 hours" }))
    expect(await dialog.set({ time: Number(time) }).text()).toContain(`Takes ${words}`);
  await startFight(gm, ada);
  expect((await use(gm, "cast", ada, "Blast", { calm: true, time: 3600 })).text).toContain("It goes off in 1 hour.");
});

test("a dialog says what each spell does: alone, blended, in an item or home-made", async ({ gm }) => {
  expect(SPELLS.filter((kind) => !language.has(`SORCERIES.openquest.does.${kind}`))).toEqual([]);
  const ada = await sorcerer(gm, "Blast", "Sleep");
  const textOf = async (verb: string, choices: object) => (await gm.open(`openquest.${verb}`, ada, choices)).text();
  const [blast, sleep] = [gm.itemOf(ada, "Blast"), gm.itemOf(ada, "Sleep")];
  expect(await textOf("cast", { item: blast, blend: [sleep] })).toMatch(/takes damage.*Sleep: A calm, drowsy target/);
  expect(await textOf("enchant", { item: sleep })).toContain("falls asleep");
  expect(await textOf("cast", { item: await giveStick(gm, ada) })).toContain("takes damage");

  const description = '<p>It sticks.</p><section class="secret"><p>Cursed.</p></section>';
  const own = await gm.createIn(ada, "Item", { name: "Treacle", type: "openquestSpell", system: { description } });
  const text = await textOf("cast", { item: own });
  expect([text.includes("It sticks."), text.includes("Cursed")]).toEqual([true, false]);
});

test("Overrule words the outcomes of a row that shows none", async ({ gm, p1, p2 }) => {
  await (await sharedCasting(gm, p1, p2)).propose();
  await gm.card.press("Overrule");
  expect(gm.dialog.options("verdict")).toEqual(["Critical", "Success", "Failure", "Fumble"]);
});

test("on the hotbar, each favourite has its own name and picture", async ({ gm }) => {
  const ada = await sorcerer(gm, "Blast", "Sleep");
  const looks = [];
  for (const [spell, favourite, time] of [
    ["Blast", "Quick", 5],
    ["Blast", "Slow", 600],
    ["Sleep", "Quick", 5],
  ] as const) {
    gm.willRoll(...(spell === "Blast" ? [d(6, 1)] : []));
    await use(gm, "cast", ada, spell, { time, favourite });
    const item = gm.world.find(gm.itemOf(ada, spell));
    expect(favouriteOnHotbar(item, { item: item.id })).toBeUndefined();
    looks.push(favouriteOnHotbar(item, { item: item.id, ...buildIn({ time }) }));
  }
  expect(looks.map(({ name }) => name)).toEqual(["Blast: Quick", "Blast: Slow", "Sleep: Quick"]);
  expect(new Set(looks.map(({ img }) => img)).size).toBe(3);
});

test("each of the dozen magic items holds what its spell costs, has a story and a catch, and works", async ({ gm }) => {
  const items = sourcesIn("talismans");
  expect(items).toHaveLength(12);
  for (const { name, system } of items) {
    const build = buildIn(system.build);
    checkBuild(TEXT_COSTS, [system.kind], build);
    expect(system.charge.max, name).toBe(price(TEXT_COSTS, system.kind, build));
    expect([system.story, system.drawback], name).toEqual([expect.any(String), expect.any(String)]);

    const bo = await person(gm, "Bo");
    const item = await gm.give(bo, "openquest-talismans", name);
    await gm.act("openquest.cast", bo, { item });
    gm.sees(item, { "system.charge.value": 0 });
    expect(namesOn(gm, bo), name).toEqual(expect.arrayContaining((system.carries ?? []).map((each) => each.name)));
  }
});

test("each foe of the bestiary is unhurt, and can open each of its moves", async ({ gm }) => {
  for (const { name } of sourcesIn("bestiary")) {
    const foe: any = gm.world.find(await gm.import("openquest-bestiary", name));
    expect([foe.system.hp.value, foe.system.mp.value], name).toEqual([foe.system.maxHp, foe.system.maxMp]);
    const moves = movesOf(gm.world, foe);
    expect(moves, name).not.toEqual([]);
    for (const { action, choices, label } of moves)
      expect(await (await gm.open(action, foe.uuid, choices)).text(), name).toContain(label);
  }
});

test("the released Purse's id still leads to something", () => {
  expect(sourcesIn("gear").map(({ _id }) => _id)).toContain("purse00000000000");
});

test("characters and NPCs come from compendia in which everything has another name", async ({ gm }) => {
  const before = structuredClone([...packSources]);
  onTestFinished(() => before.forEach(([uuid, entry]) => packSources.set(uuid, entry)));
  for (const [place, { source }] of [...packSources.values()].entries())
    for (const each of [source, ...(source.results ?? [])]) each.name = `Renamed ${place}`;

  await gm.act("openquest.create", null, { name: "Renamed soldier", calling: "soldier" });
  await gm.act("openquest.create", null, { name: "Renamed sorcerer", calling: "sorcerer" });
  await gm.act("openquest.quickNpc", null, { rank: "equal" });
  const actors = gm.world.all("Actor");
  expect(actors.map(({ items }) => items.contents.length > 1)).toEqual([true, true, true]);
  for (const { name } of actors.flatMap((actor) => [actor, ...actor.items.contents])) expect(name).toMatch(/^Renamed/);
});

test("each number in a dialog says what it is", async ({ gm }) => {
  const ada = await sorcerer(gm, "Blast");
  const textOf = async (verb: string, choices: object) => (await gm.open(`openquest.${verb}`, ada, choices)).text();
  expect(await textOf("cast", { item: gm.itemOf(ada, "Blast") })).toContain("1 round (+3 MP)");
  expect(await textOf("attack", {})).toContain("1d3 damage");
  expect(await textOf("heal", {})).toContain("Hit Points to give back");
  expect(await textOf("pay", { amount: 2 })).toMatch(/Magic Points\s*40 → 38/);
});

test("a refusal shows no id of a spell that is known already, or of an item that has gone", async ({ gm }) => {
  const rob = await gm.create("Actor", { name: "Rob", type: "openquestCharacter", system: { growthPoints: 50 } });
  const item = await gm.give(rob, "openquest-spells", "Blast");
  expect(await gm.act("core.spend", rob, { advance: "spells.sleep" })).not.toBeNull();
  await gm.act("core.spend", rob, { advance: "spells.sleep" });
  await gm.delete(item);
  for (const given of [item, item.slice(-16), "Blast"])
    await gm.act("core.request", null, { action: "openquest.cast", settled: { item: given }, targets: [rob] });
  expect(gm.notices).toEqual([
    "Rob can't spend points on that. They may have it already.",
    "Rob no longer has that item.",
    "Rob no longer has that item.",
    "Rob has no item called “Blast”.",
  ]);
});
