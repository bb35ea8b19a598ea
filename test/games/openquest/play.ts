// What OpenQuest's tests in Node do at the table.
import { conditionsShown, formatDate } from "../../../src/engine/index.ts";
import { HP, MP, person, RUNNING } from "../../e2e/openquest/cast.ts";
import { type Card, Fight, type Seat, testsOf } from "../../memory/index.ts";

export { d, expect } from "../../memory/index.ts";
export { HP, MP, person, RUNNING };

export const test = testsOf("openquest");

/** Someone of the GM's with Magic Points to spare. */
export function sorcerer(gm: Seat, ...spells: string[]): Promise<string> {
  return person(gm, "Ada", undefined, spells, { mp: { value: 40, bonus: 30 } });
}

/** Runs an action with one of the actor's items, by name. */
export function use(seat: Seat, verb: string, actor: string, name: string, choices: object = {}): Promise<Card | null> {
  return seat.act(`openquest.${verb}`, actor, { item: seat.itemOf(actor, name), ...choices });
}

/** Casts a spell in one round with no test, and has its target let it land. */
export async function castAt(
  gm: Seat,
  caster: string,
  spell: string,
  target: string,
  build: object = {},
): Promise<void> {
  await use(gm, "cast", caster, spell, { calm: true, time: 5, at: [target], ...build });
  await gm.card.press("Let it land");
}

export async function startFight(gm: Seat, ...actors: string[]): Promise<Fight> {
  const fight = await Fight.of(gm, [], { started: false });
  for (const actor of actors) await gm.act("openquest.initiative", actor);
  await fight.start();
  return fight;
}

export function nextRounds(gm: Seat, count = 1): Promise<void> {
  const { uuid, round } = gm.screen.combat;
  return gm.update(uuid, { round: round + count });
}

export function passHours(gm: Seat, hours: number): Promise<void> {
  return gm.table.advanceTime(hours * 3600);
}

/** Gives someone a known item that casts Blast for 3d6. */
export function giveStick(gm: Seat, actor: string, system: object = {}): Promise<string> {
  const stick = { kind: "blast", build: { damage: "3d6" }, charge: { value: 5, max: 5 }, recharge: 5, known: true };
  return gm.createIn(actor, "Item", { name: "Stick", type: "openquestTalisman", system: { ...stick, ...system } });
}

/** Player1's Bob and Player2's Rob in a fight. `begin` has them start a blend of three rounds. */
export async function sharedCasting(gm: Seat, p1: Seat, p2: Seat, bobs: object = {}) {
  const bob = await person(gm, "Bob", "Player1", ["Shape"], bobs);
  const rob = await person(gm, "Rob", "Player2", ["Sleep"]);
  await startFight(gm, bob, rob);
  const propose = () => use(p1, "cast", bob, "Shape", { blend: [p1.itemOf(rob, "Sleep")], calm: true, time: 15 });
  const begin = async () => {
    await propose();
    return p2.card.press("Accept");
  };
  return { bob, rob, propose, begin };
}

/** Takes up a card's offer for one character. */
export async function applyTo(seat: Seat, offer: string, name: string): Promise<void> {
  await seat.card.press(offer);
  await seat.dialog.choose(name).confirm();
}

/** The faces that a card shows on its first row. */
export function diceOn(card: Card): number[] {
  return card.view.steps[0].dice.map(({ face }) => face);
}

/** The labels of the buttons that answer a card's requests. */
export function answersOn(card: Card): string[] {
  return card.view.steps.flatMap(({ answers = [] }) => answers.map(({ label }) => label));
}

/** The seconds that each spell or casting on someone has left, by its name. */
export function timeLeftOn(seat: Seat, actor: string): Record<string, number> {
  const left = ({ until, skipped }) => (until.time ?? Infinity) - seat.world.time - skipped;
  return Object.fromEntries(
    seat.read(actor, "system.conditions").map((each) => [each.name || each.terms.kind, left(each)]),
  );
}

/** The conditions and spells on someone, as this seat is shown them. */
export function shownOn(seat: Seat, actor: string) {
  return conditionsShown(seat, seat.world.find(actor));
}

export function namesOn(seat: Seat, actor: string): string[] {
  return shownOn(seat, actor).map(({ name }) => name);
}

export const change = (key: string, by: number) => ({ path: `system.${key}`, by });

export const SLOWED = {
  name: "Slowed",
  trigger: "targets",
  unit: "rounds",
  amount: "2",
  changes: [change("modifiers.defence", -20)],
};

export const WITH_SPELL = { ...SLOWED, unit: "spell" };

/** Gives someone a home-made spell. */
export function writeSpell(gm: Seat, actor: string, recipe: object = {}, carries: object[] = [], name = "Treacle") {
  return gm.createIn(actor, "Item", { name, type: "openquestSpell", system: { recipe, carries } });
}

/** Ends the evening, and gives what its open page and the GMs' say after any date. */
export async function endEvening(gm: Seat): Promise<string[]> {
  await gm.act("core.endEvening", null);
  return ["sorceriesRecord0", "sorceriesSecrets"].map((id) => {
    const page = gm.world.find(`JournalEntry.${id}`)?.pages.contents.at(-1);
    const text = gm.world.plainText(page?._source.text.content ?? "");
    return text.replace(formatDate(gm.world.today), "").replaceAll(/\s+/g, " ").trim();
  });
}

export const threw = (seat: Seat) => seat.card.record.steps.some(({ faces }) => faces);
