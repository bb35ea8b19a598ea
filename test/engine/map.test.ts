// What the engine makes of a map, and of a long list of characters.
import {
  afterTargeting,
  appearBeside,
  areaCentres,
  arrangeList,
  askForRoll,
  distanceBetween,
  harmReading,
  harmSince,
  isCharacterList,
  rulesOfAction,
  tokenAt,
  withinArea,
} from "../../src/engine/index.ts";
import { sorcerer as ancientSorcerer } from "../e2e/ancient/cast.ts";
import { neonate } from "../e2e/awakening/cast.ts";
import { person } from "../e2e/openquest/cast.ts";
import { sorcerer } from "../e2e/sorcerer/people.ts";
import { mage, thug } from "../e2e/street/cast.ts";
import { expect, GAMES, type Seat, testsOf } from "../memory/index.ts";
import { scripted } from "./scripted.ts";

const test = testsOf(...GAMES);
const at = (across: number, down: number) => ({ x: across * 100, y: down * 100 });

function token(across: number, down: number, size = 1, distance = 2): any {
  return { ...at(across, down), width: size, height: size, sort: 0, parent: { grid: { size: 100, distance } } };
}

/** Ada at 2,2, with two thugs that she can see and one that she can't. Bo has no token. */
async function alley(gm: Seat) {
  await gm.update(gm.world.activeScene.uuid, { grid: { size: 100, distance: 2, units: "m" } });
  return {
    ada: await gm.placeToken(await mage(gm, "Ada", "Player1"), at(2, 2)),
    bo: await mage(gm, "Bo", "Player2"),
    near: await gm.placeToken(await thug(gm, "Near"), at(3, 3)),
    far: await gm.placeToken(await thug(gm, "Fàr"), at(7, 2)),
    lurker: await gm.placeToken(await thug(gm, "Lurker"), { ...at(3, 2), hidden: true }),
  };
}

async function fightOf(gm: Seat, ...fighters: [uuid: string, hidden?: boolean][]): Promise<void> {
  const fight = await gm.create("Combat", { active: true });
  for (const [uuid, hidden = false] of fighters) {
    const { id, token: own } = gm.world.find(uuid);
    await gm.createIn(fight, "Combatant", { actorId: id, tokenId: own?.id, sceneId: own?.parent.id, hidden });
  }
}

async function blastList(seat: Seat, actor: string) {
  return (await seat.open("street.maleficence", actor, { area: true })).field("targets");
}

function shown(seat: Seat, list: any, actor: string, browsing = {}) {
  const usual = { search: "", isUnfolded: false, kept: new Set() };
  const { options, others } = arrangeList(seat, list, { uuid: actor }, { ...usual, ...browsing });
  return { rows: options.map(({ label, distance }) => [label, distance].filter(Boolean).join(" ")), others };
}

test("a distance is a straight line between the nearest squares, to the nearest square", () => {
  const from = token(2, 2);
  const others = [token(2, 2), token(3, 2), token(1, 1), token(5, 6), token(4, 4), token(3, 2, 0.5)];
  expect(others.map((other) => distanceBetween(from, other))).toEqual([0, 2, 2, 10, 6, 2]);
  // A giant on 4,0 to 6,2 is reached at its nearest square, from either side.
  const giant = token(4, 0, 3);
  expect([from, token(7, 1), token(5, 1)].map((other) => distanceBetween(giant, other))).toEqual([4, 2, 0]);
  expect(distanceBetween(from, giant)).toBe(4);
  expect(distanceBetween(token(0, 0, 1, 0.1), token(3, 0, 1, 0.1))).toBe(0.3);
});

test("a point is on the topmost token that covers it", () => {
  const tokens = [token(1, 1, 2), token(2, 2)];
  const points = [at(1, 1), at(2.5, 2.5), at(2.99, 1), at(3, 1), at(0.99, 1)];
  expect(points.map((point) => tokens.indexOf(tokenAt(tokens, point)))).toEqual([0, 1, 0, -1, -1]);
  tokens[0].sort = 1;
  expect(tokenAt(tokens, at(2.5, 2.5))).toBe(tokens[0]);
});

test("a list measures only what its user can see, and folds nothing outside a fight", async ({ gm, p1 }) => {
  const { ada, lurker } = await alley(gm);
  const list = await blastList(p1, ada);
  expect(isCharacterList(list)).toBe(true);
  expect(shown(p1, list, ada)).toEqual({ rows: ["Ada", "Near 2 m", "Fàr 10 m", "Bo"], others: 0 });
  expect(shown(gm, await blastList(gm, ada), ada).rows).toContain("Lurker 2 m");

  // Its token is hidden, though the tracker shows it.
  await fightOf(gm, [lurker]);
  expect(shown(p1, await blastList(p1, ada), ada).rows).toEqual(["Lurker"]);
});

test("the fight comes first and the rest fold away, apart from whoever is ticked or searched for", async ({
  gm,
  p1,
}) => {
  const { ada, bo, near, far } = await alley(gm);
  await fightOf(gm, [bo], [near, true]);
  const list = await blastList(p1, ada);
  // A hidden combatant reads as a bystander.
  expect(shown(p1, list, ada)).toEqual({ rows: ["Bo"], others: 3 });
  expect(shown(p1, list, ada, { isUnfolded: true }).rows).toEqual(["Bo", "Ada", "Near 2 m", "Fàr 10 m"]);
  expect(shown(p1, list, ada, { kept: new Set([far]) })).toEqual({ rows: ["Bo", "Fàr 10 m"], others: 2 });
  expect(shown(p1, list, ada, { search: " FAR" })).toEqual({ rows: ["Fàr 10 m"], others: 0 });
  expect(shown(p1, list, ada, { search: "zz", kept: new Set([ada]) }).rows).toEqual(["Ada"]);

  const withoutBo = { ...list, options: list.options.filter(({ value }) => value !== bo) };
  expect(shown(p1, withoutBo, ada).rows).toHaveLength(3);
  const withNobody = { ...list, options: [...list.options, { value: "", label: "Nobody" }] };
  expect(shown(p1, withNobody, ada).rows).toEqual(["Bo", "Nobody"]);
});

test("an area ticks those in reach, and is never around or over a hidden token for a player", async ({ gm, p1 }) => {
  const { ada, near, far, lurker } = await alley(gm);
  await fightOf(gm, [lurker]);
  const [list, gmList] = [await blastList(p1, ada), await blastList(gm, ada)];
  expect(list.options.map(({ value }) => value)).toContain(lurker);
  expect(withinArea(p1, list, { uuid: near }, 2)).toEqual([ada, near]);
  expect(withinArea(p1, list, { uuid: near }, 1.9)).toEqual([near]);
  expect(withinArea(p1, list, { uuid: near }, 8)).toEqual([ada, near, far]);
  expect(withinArea(p1, list, { uuid: lurker }, 99)).toEqual([]);
  expect(withinArea(gm, gmList, { uuid: near }, 2)).toEqual([lurker, ada, near]);
  expect([...areaCentres(p1, list).values()]).toEqual(["Ada", "Near", "Fàr"]);
  expect(areaCentres(p1, { ...list, many: false }).size).toBe(0);
});

test("targeting adds to a list of many, replaces in a list of one, and leaves out strangers", async ({ gm, p1 }) => {
  const { ada, near, far, lurker } = await alley(gm);
  const list = await blastList(p1, ada);
  expect(afterTargeting(list, [near], far, true)).toEqual([near, far]);
  expect(afterTargeting({ ...list, many: false }, [near], far, true)).toEqual([far]);
  expect(afterTargeting(list, [near, far], near, false)).toEqual([far]);
  expect(afterTargeting(list, [near], near, true)).toBeUndefined();
  expect(afterTargeting(list, [near], lurker, true)).toBeUndefined();
});

test("Apply to… and a link's request start from the selected tokens", async ({ gm, p1 }) => {
  const { ada, bo, near, far } = await alley(gm);
  const card = await p1.act("street.cast", ada, { item: p1.world.find(p1.itemOf(ada, "Brick")).id });
  const offered = async () => (await gm.cardFor(card).press(/Apply/), gm.dialog.values.targets);
  const asked = async () => {
    await gm.start(() => askForRoll(gm, rulesOfAction("street.save")!, { action: "street.save", choices: {} }));
    return gm.dialog.values.who;
  };
  gm.target(far);
  expect([await offered(), await asked()]).toEqual([[far], [ada, bo]]);
  gm.selected = [near];
  expect([await offered(), await asked()]).toEqual([[near], [near]]);
});

test("harm and healing are read from each game's bar, stored or not", async ({ gm, p2 }) => {
  const npc = await gm.create("Actor", {
    name: "Clerk",
    type: "awakeningNpc",
    system: { health: { value: 4, max: 4 } },
  });
  for (const [uuid, bar, seat] of [
    [await mage(gm, "Ada", "Player1"), "hp", p2],
    [await sorcerer(gm, "Vic", "Player1"), "health", p2],
    [await ancientSorcerer(gm, "Tam", "Player1"), "health", p2],
    [await person(gm, "Ola", "Player1"), "hp", p2],
    [await neonate(gm, "Wren", "Player1"), "attributes.nerve", p2],
    [npc, "health", gm],
  ] as const) {
    for (const by of [-2, 1]) {
      const before = harmReading(gm.world.find(uuid));
      await gm.typeInBar(uuid, bar, by);
      expect(harmSince(seat, gm.world.find(uuid), before), gm.read(uuid, "name")).toBe(by);
    }
  }
});

test("harm is told only to those who may know, and a new maximum is none", async ({ gm, p1, p2 }) => {
  const told = async (uuid: string, change: () => Promise<unknown>) => {
    const before = harmReading(gm.world.find(uuid));
    await change();
    return [gm, p1, p2].map((seat) => harmSince(seat, gm.world.find(uuid), before));
  };
  const [foe, ola] = [await thug(gm), await person(gm, "Ola", "Player1", [], { secret: true })];
  expect(await told(foe, () => gm.typeInBar(foe, "hp", -2))).toEqual([-2, 0, 0]);
  expect(await told(ola, () => gm.typeInBar(ola, "hp", -2))).toEqual([-2, -2, 0]);
  expect(await told(foe, () => gm.update(foe, { "system.hp": { value: 9, max: 9 } }))).toEqual([0, 0, 0]);
  expect(harmSince(gm, gm.world.find(foe), undefined)).toBe(0);
});

test("a summoned creature appears once, beside its summoner and as hidden, and Undo takes it away", async ({ gm }) => {
  const [ada, imp] = [await mage(gm, "Ada"), await thug(gm, "Imp")];
  const changes = () => appearBeside(gm.world, gm.world.find(ada), gm.world.find(imp));
  expect(changes()).toEqual([]);
  await gm.placeToken(ada, { ...at(4, 4), hidden: true });
  const card = await scripted(gm, ada, { does: changes() });
  const { tokens } = gm.world.activeScene;
  const [own, made] = tokens.contents;
  expect([made.actor.uuid, made.hidden, distanceBetween(own, made)]).toEqual([imp, true, 1]);
  expect(changes()).toEqual([]);
  await card.press("Undo");
  expect(tokens.size).toBe(1);
});
