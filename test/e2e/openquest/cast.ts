// The people and things that OpenQuest's scenarios start from.
import type { Locator } from "@playwright/test";
import type { Seat } from "../table/index.ts";

export const HP = "system.hp.value";
export const MP = "system.mp.value";
/** How many spells and slow castings are on someone. */
export const RUNNING = "system.conditions.length";

/** Someone with 10 in each characteristic, 50% in Sorcery, Resilience, Dodge and both weapon skills, and these spells. */
export async function person(
  gm: Seat,
  name: string,
  owner?: string,
  spells: string[] = [],
  system: object = {},
): Promise<string> {
  const skills = { sorcery: 40, resilience: 30, dodge: 30, closeCombat: 30, rangedCombat: 30 };
  const items = [
    ...spells.map((spell) => ({ name: spell, type: "openquestSpell", system: { kind: spell.toLowerCase() } })),
    { name: "Club", type: "openquestWeapon" },
    { name: "Bow", type: "openquestWeapon", system: { skill: "rangedCombat" } },
  ];
  const source = { name, type: "openquestCharacter", system: { skills, ...system }, items };
  return gm.create("Actor", source, owner ? { [owner]: 3 } : {});
}

/** Runs an action with one of the actor's items, by name. */
export async function use(
  seat: Seat,
  verb: string,
  actor: string,
  name: string,
  choices: object = {},
): Promise<string> {
  await seat.page.waitForFunction(
    ([uuid, wanted]) => foundry.utils.fromUuidSync(uuid)?.items.getName(wanted),
    [actor, name],
  );
  return seat.act(`openquest.${verb}`, actor, { item: await seat.itemOf(actor, name), ...choices });
}

export async function startFight(gm: Seat, ...actors: string[]): Promise<void> {
  await gm.create("Combat", { active: true });
  for (const actor of actors) await gm.act("openquest.initiative", actor);
  await gm.do(() => game.combat.startCombat());
}

/** Moves the fight on, and waits for the clock to follow. */
export async function nextRounds(gm: Seat, count = 1): Promise<void> {
  const then = (await gm.run(() => game.time.worldTime)) + 5 * count;
  await gm.do((more) => game.combat.update({ round: game.combat.round + more }), count);
  await gm.page.waitForFunction((time) => game.time.worldTime === time, then);
}

export function passHours(gm: Seat, hours: number): Promise<void> {
  return gm.do((seconds) => game.time.advance(seconds), hours * 3600);
}

export function press(card: Locator, name: string | RegExp): Promise<void> {
  return card.getByRole("button", { name }).first().click();
}

export function button(within: Locator, verb: string, item?: string): Locator {
  const row = item ? within.locator("[data-item-id]").filter({ hasText: item }).last() : within;
  return row.locator(`[data-act="openquest.${verb}"]`).first();
}

export async function pick(seat: Seat, settings: Record<string, string | number>): Promise<void> {
  for (const [name, value] of Object.entries(settings)) {
    await seat.dialog.locator(`select[name=${name}]`).selectOption(JSON.stringify(value));
  }
}

export async function overrule(gm: Seat, card: string, step: number, verdict: string): Promise<void> {
  await gm.cardFor(card).locator("[data-action=overrule]").click();
  await gm.dialog.locator(`[name=step][value="${step}"]`).check();
  await gm.dialog.locator(`[name=verdict][value='"${verdict}"']`).check();
  await gm.confirm();
}
