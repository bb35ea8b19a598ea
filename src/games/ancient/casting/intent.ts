// What a caster has asked of a spell, kept on it from the cast until the release.
import type { Data, World } from "../../../engine";
import { pickedCharacters, type Spell } from "../characters";
import { type AspectRow, rowsOf } from "../spells/aspects";
import { successesNeeded, targetNumber } from "../spells/rules";
import { targetsNeeded } from "./effects";
import { isSpecialEffect, levelWithin, type Menu, menuFor, type Purchase, purchasesOf, unspent } from "./spending";

/** A spell that a macro declared, or that was written on a sheet, has none. */
export function hasIntent({ system }: Spell): boolean {
  return system.intent.rows.length > 0;
}

/** The successes that a spell of this Circle needs to buy these rows. */
export function priceOf(rows: readonly AspectRow[], circle: number): number {
  const price = rows.reduce((sum, { level }) => sum + level, targetNumber(circle));
  return Math.max(successesNeeded(circle), price);
}

/** The successes that it is being shaped toward. */
export function goalOf(spell: Spell): number {
  const { intent, circle, aim } = spell.system;
  return hasIntent(spell) ? priceOf(intent.rows, circle) : Math.max(aim, successesNeeded(circle));
}

/** The least that does anything: the first level of the school's first aspect. */
export function simplestSpread(menu: Menu): Record<string, number> {
  const [first] = purchasesOf(menu, {});
  const row = first?.rows.find(({ level }) => level > 0);
  return first && row && row.level <= menu.cap && !isSpecialEffect(first) ? { [first.name]: row.level } : {};
}

/** The cheapest level of Targets that covers these or, if none does, the highest that the caster has. */
export function spreadToCover(
  world: World,
  menu: Menu,
  targets: readonly string[],
  choices: Data = {},
): Record<string, number> {
  const living = targets.filter((uuid) => world.find(uuid));
  const needed = targetsNeeded(pickedCharacters(world, living));
  const aspect = purchasesOf(menu, choices).find(({ rows }) => rows.some(({ effect }) => effect === "targets"));
  // A level that is for just that many stays, such as one who is picked out of a crowd.
  if (!aspect || aspect.bought?.amount === needed) return {};
  const enough = aspect.rows.find(({ effect, amount }) => effect === "targets" && amount >= needed);
  return { [aspect.name]: needed > 1 ? levelWithin(aspect, Math.min(menu.cap, enough?.level ?? Infinity)) : 0 };
}

/** Lowers what is above the cap, as when the caster picks a lesser Ability. */
export function withinCap(menu: Menu, choices: Data): Record<string, number> {
  const over = purchasesOf(menu, choices).filter(({ spent }) => spent > menu.cap);
  return Object.fromEntries(over.map((each) => [each.name, levelWithin(each, menu.cap)]));
}

/** What was asked for. If the spell can't pay for that, its highest levels are lowered until it can. */
function intendedSpread(spell: Spell): Data {
  const menu = menuFor(spell);
  const wanted = purchasesOf(menu, {}).map((purchase) => {
    const [row] = rowsOf(spell.system.intent.rows, purchase.aspect);
    return { ...purchase, spent: levelWithin(purchase, Math.min(menu.cap, row?.level ?? 0)), isAsked: Boolean(row) };
  });
  while (unspent(spell, wanted) < 0) {
    const highest = wanted.toSorted((a, b) => a.spent - b.spent).at(-1);
    if (!highest?.spent) break;
    highest.spent = levelWithin(highest, highest.spent - 1);
  }
  const valueOf = (each: Purchase & { isAsked: boolean }): number | boolean =>
    isSpecialEffect(each) ? each.isAsked && each.spent === each.rows[0]?.level : each.spent;
  return Object.fromEntries(wanted.map((each) => [each.name, valueOf(each)]));
}

/** The choices that release it as it was asked for, less whatever has been deleted since. */
export function intendedChoices(world: World, spell: Spell, { withSpread }: { withSpread: boolean }): Data {
  const { targets, link, luck, creature, called, usurped, cured } = spell.system.intent;
  const exists = (uuid: string): boolean => uuid !== "" && world.find(uuid) !== null;
  // A pre-cast spell is for whoever is in front of its caster when the time comes.
  const aimedAt = spell.system.state === "held" ? [] : targets.filter(exists);
  return {
    ...(withSpread && intendedSpread(spell)),
    ...(aimedAt.length > 0 && { targets: aimedAt, cured: [...cured] }),
    ...(exists(creature) && { creature }),
    ...(exists(usurped) && { usurped }),
    link,
    luck,
    called,
  };
}
