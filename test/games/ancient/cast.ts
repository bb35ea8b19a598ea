// The people and things that Ancient Sorcery's tests in Node start from.
import { conditionsShown } from "../../../src/engine/index.ts";
import { type Card, d, type Seat } from "../../memory/index.ts";

export { HEALTH, WILLPOWER } from "../../e2e/ancient/cast.ts";
export const SUCCESSES = "system.successes";
export const QUANTITY = "system.quantity";
export const MOTES = "system.motes.value";
export const EXPERIENCE = "system.experience";
export const GONE = { name: null };
export const HOUR = 3600;

/** A basic workshop and mundane reagents. */
export const CHECKLIST = { workshop: 1, reagents: 2 };

/** A Solaroid with Willpower 8, Essence 2 and Occult 4, so ten dice, and with these schools. With no owner, an NPC. */
export async function sorcerer(gm: Seat, name: string, owner?: string, schools: string[] = [], system = {}) {
  const usual = {
    nature: "sorcerer",
    tier: "solaroid",
    essence: 2,
    willpower: { value: 8, max: 8 },
    abilities: { occult: { rating: 4 } },
  };
  const source = { name, type: owner ? "ancientSorcerer" : "ancientNpc", system: { ...usual, ...system } };
  const uuid = await gm.create("Actor", source, owner ? { [owner]: 3 } : {});
  for (const school of schools) await give(gm, uuid, "schools", school);
  return uuid;
}

/** Gives an actor an item from a compendium, and returns the copy's uuid. */
export async function give(gm: Seat, actor: string, pack: string, name: string, system = {}): Promise<string> {
  const uuid = await gm.give(actor, `ancient-${pack}`, name);
  await gm.update(uuid, { system });
  return uuid;
}

const MUNDANE = ["Desert Salt", "Grave Honey", "Prison Key"];
const MAGICAL = ["Ember of the Green Sun", "River God's Tooth", "Bottled Drought"];

/** Gives an actor three different reagents, this many of each. */
export async function giveSet(gm: Seat, actor: string, quantity = 1, { magical = false } = {}): Promise<string[]> {
  const stacks: string[] = [];
  for (const name of magical ? MAGICAL : MUNDANE) stacks.push(await give(gm, actor, "gear", name, { quantity }));
  return stacks;
}

/** How many are left in these stacks. */
export function stockOf(gm: Seat, stacks: string[]): number {
  return stacks.reduce((sum, stack) => sum + gm.read(stack, QUANTITY), 0);
}

export function charmOn(gm: Seat, actor: string, system: object, name = "Charm"): Promise<string> {
  return gm.createIn(actor, "Item", { name, type: "ancientTrait", system });
}

/** Counters a spell with this many successes. */
export async function counterWith(gm: Seat, actor: string, spell: string, successes: number) {
  await gm.update(spell, { "system.noticed": [actor] });
  gm.willRoll(hits(successes));
  return gm.act("ancient.counter", actor, { spell });
}

/** Puts a spell straight on a sheet. */
export function spellOn(gm: Seat, actor: string, system: object, name = "Spell"): Promise<string> {
  return gm.createIn(actor, "Item", { name, type: "ancientSpell", system });
}

/** A pool of d10 that starts with these faces. The rest are 2s. */
export function pool(faces: number[], dice = 10) {
  return d(10, ...Array.from({ length: dice }, (_, index) => faces[index] ?? 2));
}

/** A pool of d10 with this many 9s. The rest are 2s. */
export function hits(count: number, dice = 10) {
  return pool(Array(count).fill(9), dice);
}

export const BOTCH = pool([1]);

/** Declares a spell named "Spell" and shapes it, one roll for each number of successes. Returns its uuid. */
export async function shaped(seat: Seat, actor: string, school: string, rolls: number[], choices = {}) {
  const card = await seat.act("ancient.declare", actor, {
    item: seat.itemOf(actor, school),
    name: "Spell",
    ...choices,
  });
  for (const count of rolls) {
    seat.willRoll(hits(count));
    await seat.act("ancient.shape", actor);
  }
  return factsOf(card).uuid as string;
}

/** The facts of the last step of this action that has any or, with no action, of the card's first step. */
export function factsOf(card: Card | null, action?: string): any {
  const { steps } = card!.record;
  return (action ? steps.findLast((step) => step.action === action && step.facts) : steps[0])!.facts;
}

export const ALL_DICE = "system.modifiers.dice";
export const SUMMONING = "Summoning and Warding";

/** A condition for something to carry. */
export function slowed(trigger: string, terms = {}) {
  const changes = [{ path: "system.attributes.dexterity", by: -1 }];
  return { name: "Slowed", trigger, unit: "spell", changes, ...terms };
}

export function shown(seat: Seat, actor: string) {
  return conditionsShown(seat, seat.world.find(actor));
}

export function namesOn(seat: Seat, actor: string): string[] {
  return shown(seat, actor).map(({ name }) => name);
}

/** Shapes a spell in one roll, and releases it. */
export async function cast(seat: Seat, actor: string, school: string, successes: number, choices: object) {
  const spell = await shaped(seat, actor, school, [successes]);
  return { spell, card: await seat.act("ancient.release", actor, choices) };
}

/** Completes a Working that has reached its goal. */
export async function finished(gm: Seat, actor: string, name: string, system = {}, choices = {}) {
  const item = await give(gm, actor, "workings", name, { progress: 99, opened: 2, exposed: true, ...system });
  return { item, card: await gm.act("ancient.complete", actor, { item, ...choices }) };
}

export async function unmake(gm: Seat, actor: string, working: string) {
  await giveSet(gm, actor);
  gm.willRoll(hits(1));
  return gm.act("ancient.unmake", actor, { working });
}
