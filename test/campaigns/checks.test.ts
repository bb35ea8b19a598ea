// Each check can fail: these put a fault back, and have the simulator find it.
import { afterEach, expect, test, vi } from "vitest";
import { actionWithId, findActor, PURSE, remove } from "../../src/engine/index.ts";
import { MemoryWorld } from "../memory/world.ts";
import { playEvenings } from "./evenings.ts";
import { act } from "./moves/acting.ts";
import { undoHandover } from "./moves/cards.ts";
import { addCrowd } from "./moves/crowds.ts";
import { endEvening } from "./moves/record.ts";
import { fight } from "./moves/table.ts";
import { give } from "./moves/things.ts";
import { play, type Script } from "./play.ts";
import { scripts, shrink } from "./simulate.ts";
import { type Stage, stageWith } from "./stage.ts";

afterEach(() => vi.restoreAllMocks());

/** With `only`, the moves are of those kinds in turn, which meets a rare fault sooner. */
async function find(stage: Stage, wanted: RegExp, only?: Script["kinds"]): Promise<{ kind: string; script: Script }> {
  for (const { seed, moves } of scripts(1, 60)) {
    const script = { seed, moves, kinds: only && moves.map((_, place) => only[place % only.length]) };
    const found = [...(await play(stage, script)).faults].find(([kind]) => wanted.test(kind));
    if (found) return { kind: found[0], script: { ...script, moves: script.moves.slice(0, found[1].move) } };
  }
  throw new Error(`No campaign showed ${wanted}.`);
}

/** Changes what one of an action's functions gives. */
function wrap(id: string, part: string, change: (given: any, situation: any) => unknown): void {
  const action: any = actionWithId(id);
  const original = action[part];
  vi.spyOn(action, part).mockImplementation((situation) => change(original(situation), situation));
}

/** Undo as it was when a card knew nothing of later ones. */
function forgetLaterCards(): void {
  const { all } = MemoryWorld.prototype;
  vi.spyOn(MemoryWorld.prototype, "all").mockImplementation(function (this: MemoryWorld, kind) {
    return kind === "ChatMessage" ? [] : all.call(this, kind);
  });
}

test("1: a card that can't be drawn, shrunk to one move", async () => {
  const stage = await stageWith("street", "save", "heal");
  wrap("street.save", "cardContent", (content, { facts }) => ({ ...content, title: facts.item.name }));
  const { kind, script } = await find(stage, /^error/);
  expect((await shrink(stage, kind, script)).moves.length).toBeLessThanOrEqual(2);
});

test("2: an Undo that leaves a spell's successes behind", async () => {
  const stage = await stageWith("ancient", "declare", "shape", "end");
  forgetLaterCards();
  await find(stage, /^not restored/);
});

test("3: points taken from an item whose making is undone", async () => {
  const stage = await stageWith("openquest", "enchant", "destroy", "cast", "end");
  forgetLaterCards();
  await find(stage, /^for nothing/);
});

test("3: a change that its card doesn't own up to", async () => {
  const stage = await stageWith("street", "save");
  const action = actionWithId("street.save");
  action.prerequisites = ({ actor }) => [{ kind: "adjust", doc: actor!.uuid, path: "system.mana.value", by: 1 }];
  await find(stage, /^claims/).finally(() => delete action.prerequisites);
});

test("4: a card that names an NPC by its sheet", async () => {
  const stage = await stageWith("street", "save");
  wrap("street.save", "cardContent", (content, { world, actor }) => ({
    ...content,
    lines: [findActor(world, actor.uuid)?.name],
  }));
  await find(stage, /^leak: an NPC's true name, in the card of street.save/);
});

test("4: a chronicle that names an NPC by its sheet", async () => {
  const stage = await stageWith("street", "save");
  wrap("street.save", "cardContent", (content, { world, actor }) => ({
    ...content,
    deed: "won",
    summary: findActor(world, actor.uuid)?.name,
  }));
  await find(stage, /^leak: an NPC's true name, in the chronicle/, [act, act, endEvening]);
});

test("5: a senseless mage who casts unremarked", async () => {
  const stage = await stageWith("street", "damage", "cast");
  for (const method of ["createCard", "updateCard"] as const) {
    const write: any = MemoryWorld.prototype[method];
    vi.spyOn(MemoryWorld.prototype, method).mockImplementation(function (this: MemoryWorld, ...parts: any[]) {
      for (const step of parts.at(-1).system.steps) delete step.warnings;
      return write.apply(this, parts);
    });
  }
  await find(stage, /^no warning: street.cast/);
});

test("6: a card that is drawn, and stays in the deck", async () => {
  const stage = await stageWith("awakening", "draw");
  const { update } = MemoryWorld.prototype;
  vi.spyOn(MemoryWorld.prototype, "update").mockImplementation(function (this: MemoryWorld, updates, options) {
    const putBack = (each) =>
      each.document.documentName === "Card" ? { ...each, changes: { ...each.changes, drawn: false } } : each;
    return update.call(this, updates.map(putBack), options);
  });
  await find(stage, /^tarot: in two places/);
});

test("7: part of a stack that arrives as one more", async () => {
  const stage = await stageWith("street", "save");
  const { create } = MemoryWorld.prototype;
  vi.spyOn(MemoryWorld.prototype, "create").mockImplementation(function (this: MemoryWorld, kind, parent, sources) {
    for (const { system } of sources) if (system?.quantity) system.quantity++;
    return create.call(this, kind, parent, sources);
  });
  await find(stage, /^goods: Candle made by core.give/, [give]);
});

test("7: an Undo that takes money from its receiver, and never brings it home", async () => {
  const stage = await stageWith("openquest", "test");
  const { update } = MemoryWorld.prototype;
  vi.spyOn(MemoryWorld.prototype, "update").mockImplementation(function (this: MemoryWorld, updates, options) {
    const isUndoing = this.all("ChatMessage").some(({ system }) => system.undoneBy && system.plan.length > 0);
    for (const { document, changes } of isUndoing ? updates : [])
      if (changes[PURSE] > document.system?.purse) delete changes[PURSE];
    return update.call(this, updates, options);
  });
  await find(stage, /^goods: money lost by undoing/, [give, undoHandover]);
});

test("7: a crowd that is cleared away with what it was handed", async () => {
  const stage = await stageWith("street", "save");
  wrap("core.clearAway", "resolve", (_outcome, { choices }) => ({
    changes: choices.actors.map((uuid) => remove({ uuid })),
  }));
  await find(stage, /^goods: deleted with its holder/, [addCrowd, give, give, give, give, fight]);
});

async function faultsOfEvenings(...verbs: string[]): Promise<string[]> {
  const [{ faults }] = await playEvenings(await stageWith("street", ...verbs), 1, 1);
  return [...faults.keys()];
}

test("evenings: a clearing that takes the requests with it", async () => {
  const { delete: erase } = MemoryWorld.prototype;
  vi.spyOn(MemoryWorld.prototype, "delete").mockImplementation(function (this: MemoryWorld, documents) {
    return erase.call(this, documents[0]?.documentName === "ChatMessage" ? this.all("ChatMessage") : documents);
  });
  expect(await faultsOfEvenings("oppose")).toContain("cleared: a request");
});

test.for([
  ["told twice", "$&$&"],
  ["never told", ""],
])("evenings: deeds that are %s", async ([fault, lines]) => {
  const { create } = MemoryWorld.prototype;
  vi.spyOn(MemoryWorld.prototype, "create").mockImplementation(function (this: MemoryWorld, kind, parent, sources) {
    for (const { text } of sources) if (text) text.content = text.content.replaceAll(/<li>.*?<\/li>/g, lines!);
    return create.call(this, kind, parent, sources);
  });
  expect(await faultsOfEvenings("save")).toContain(`chronicle: ${fault}`);
});
