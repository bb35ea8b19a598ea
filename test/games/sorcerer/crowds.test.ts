import { actAsGroup, groupOf, movesOf, rollInitiativeFor } from "../../../src/engine/index.ts";
import { turnOf } from "../../../src/games/sorcerer/turns/turns.ts";
import { expect, Fight } from "../../memory/index.ts";
import { ability, demon, lockRound, pool, requestsOn, sorcerer, test, thug } from "./helpers.ts";

const fightOf = (gm) => new Fight(gm, gm.screen.combat.uuid);
const actorsOn = (card, action: string) =>
  card.record.steps.filter((step) => step.action === `sorcerer.${action}`).map(({ name }) => name);

async function crowdOf(gm, name: string, choices: object = {}) {
  await gm.act("core.crowd", await gm.import("sorcerer-foes", name), choices);
  return groupOf(gm.screen.combat, gm.screen.combat.combatants.contents.at(-1).actor);
}

async function declareForAll(gm, group, target: string) {
  await gm.start(() => actAsGroup(gm, group, movesOf(gm.world, group[0])[0], true));
  return gm.dialog.set({ targets: [target] }).confirm();
}

test("six thugs declare on one card, roll on one, and strike in their order on one", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const thugs = await crowdOf(gm, "Hired Muscle");
  const declared = await declareForAll(gm, thugs, ada);
  const names = new Intl.ListFormat("en").format(thugs.map(({ name }) => name));
  expect([thugs.length, declared.view.folded]).toEqual([6, `Attack (Baseball Bat) against Ada: ${names}`]);
  gm.willRoll(...[3, 8, 5, 9, 4, 7].map((top) => pool(5, top)));
  await gm.act("sorcerer.lock", null);
  expect(movesOf(gm.world, thugs[0])).toEqual([]);

  const blows = await gm.act("sorcerer.resolveNpcs", null);
  expect(actorsOn(blows, "resolve")).toEqual([4, 2, 6, 3, 5, 1].map((number) => `Hired Muscle ${number}`));
  expect(blows.text).not.toContain("has yet to act");
  expect([gm.cards.length, requestsOn(p1.card).length, gm.notices]).toEqual([4, 6, []]);
  expect(await gm.act("sorcerer.resolveNpcs", null)).toBeNull();

  await blows.undo();
  expect(thugs.map((each) => turnOf(gm.world, each).done)).toEqual(Array(6).fill(""));
  expect(fightOf(gm).combat.combatant.actor.name).toBe("Hired Muscle 4");
});

test("blows that are answered together land one by one, each wound weakening the next defence", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1", { stamina: 6 });
  await declareForAll(gm, await crowdOf(gm, "Hired Muscle", { count: 3 }), ada);
  gm.willRoll(pool(5, 10), pool(5, 9), pool(5, 8));
  await gm.act("sorcerer.lock", null);
  await gm.act("sorcerer.resolveNpcs", null);
  p1.willRoll(pool(6, 2), pool(4, 2), pool(2, 2));
  await p1.card.press("Answer all of mine");
  const defences = p1.card.record.steps.filter(({ action }) => action === "sorcerer.oppose");
  expect(defences.map(({ faces }) => faces.flat().length)).toEqual([6, 4, 2]);
  p1.sees(ada, { "system.next": 3, "system.lasting": 3 });
});

test("the NPCs' card stops at a player's character, and at an NPC who has a blow to answer", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  const [first, second, third] = [await thug(gm), await thug(gm), await thug(gm)];
  const aim = { move: "aim" };
  await lockRound(
    gm,
    [first, { move: "attack", targets: [second] }, 2],
    [second, aim, 2],
    [ada, aim, 3],
    [third, aim, 2],
  );
  const done = () => [first, second, third].map((uuid) => turnOf(gm.world, { uuid }).done);
  const blow = await gm.act("sorcerer.resolveNpcs", null);
  expect(actorsOn(blow, "resolve")).toHaveLength(1);
  expect(await gm.act("sorcerer.resolveNpcs", null)).toBeNull();
  gm.willRoll(pool(1, 2));
  await blow.press("Keep my action");
  await gm.act("sorcerer.resolveNpcs", null);
  expect(done()).toEqual(["acted", "acted", ""]);
  expect(await gm.act("sorcerer.resolveNpcs", null)).toBeNull();
  await p1.act("sorcerer.resolve", ada);
  await gm.act("sorcerer.resolveNpcs", null);
  expect(done()).toEqual(["acted", "acted", "acted"]);
});

test("players learn neither a crowd of demons' ability, nor the name of a hidden attacker", async ({ gm, p1, p2 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await declareForAll(gm, await crowdOf(gm, "The Salt Queen", { count: 2 }), ada);
  expect(p1.card.text).toContain("Use an ability against Ada");
  expect(p1.card.text).not.toContain("thirst");
  await fightOf(gm).end();

  await declareForAll(gm, await crowdOf(gm, "Hired Muscle", { count: 2, hidden: true }), ada);
  await gm.act("sorcerer.lock", null);
  const seen = p2.cards.length;
  await gm.act("sorcerer.resolveNpcs", null);
  expect([requestsOn(p1.card).length, p2.cards.length]).toEqual([2, seen]);
  expect(p1.cards.map(({ text }) => text).join()).not.toMatch(/Hired Muscle|Baseball Bat/);
});

test("a declaration or the tracker's roll makes the encounter, and Roll all is one card", async ({ gm, p1 }) => {
  const ada = await sorcerer(gm, "Ada", "Player1");
  await (await p1.open("sorcerer.declare", ada)).set({ move: "aim" }).confirm();
  expect(turnOf(gm.world, { uuid: ada }).plan.move).toBe("aim");
  await fightOf(gm).end();
  await p1.act("sorcerer.initiative", ada);
  expect([gm.world.all("Combat").length, requestsOn(p1.card)]).toEqual([1, ["Declare"]]);

  const thugs = await crowdOf(gm, "Hired Muscle");
  const before = gm.cards.length;
  const rollAll = () => gm.start(() => rollInitiativeFor(gm, gm.screen.combat, ...thugs));
  await rollAll();
  const asked = gm.card;
  expect([gm.cards.length, requestsOn(asked).length]).toEqual([before + 1, 6]);
  await declareForAll(gm, thugs, ada);
  expect(requestsOn(asked)).toEqual([]);
  await gm.act("sorcerer.lock", null, { together: false });
  await rollAll();
  expect([gm.cards.length, thugs.filter((each) => turnOf(gm.world, each).roll).length]).toEqual([before + 4, 6]);
});

test("a group resists on one card, with the score and against the dice that the GM picks", async ({ gm }) => {
  const thugs = await crowdOf(gm, "Hired Muscle", { count: 2 });
  await gm.start(() => actAsGroup(gm, thugs, { label: "Resist", action: "sorcerer.save", choices: {} }, true));
  expect(gm.dialog.options("using")).toEqual(["Stamina", "Will", "Lore", "Humanity"]);
  gm.willRoll(pool(4, 9), pool(5, 2), pool(4, 2), pool(5, 9));
  const card = await gm.dialog.set({ using: "stamina", dice: 5 }).confirm();
  expect(card.text).toMatch(
    new RegExp(`Stamina 4.*Dice 5.*${thugs[0].name} resists.*${thugs[1].name} fails to resist`),
  );
});

test("a crowd's copies have no master and no Hold, keep their abilities, and are hurt alone", async ({ gm }) => {
  const [ada, grip] = [await sorcerer(gm, "Ada", "Player1"), await demon(gm, "Grip", {}, [ability("hold")])];
  const moth = await demon(gm, "Moth", { master: ada, binding: 2 }, [ability("daze", { conferred: true })]);
  gm.willRoll(pool(4, 9), pool(3));
  await (await gm.act("sorcerer.use", grip, { targets: [moth] })).press(/^Stamina/);
  await gm.act("core.crowd", moth, { count: 2 });
  const [one, two] = gm.screen.combat.combatants.contents.map(({ actor }) => actor);
  await gm.act("sorcerer.harm", one.uuid, { lasting: 2 });
  gm.sees(two.uuid, { "system.master": "", "system.binding": 0, "system.held": 0, "system.lasting": 0 });
  gm.sees(moth, { "system.master": ada, "system.held": 1, "system.lasting": 0 });
  expect(movesOf(gm.world, two).map(({ label }) => label)).toEqual(["daze", "Bare hands"]);
});
