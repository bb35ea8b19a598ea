// What a release costs and gives back, how long the spell runs, and what becomes of it.
import * as v from "valibot";
import {
  CARRIED_FACT,
  type Change,
  Data,
  ITEM_FACTS,
  type Parsed,
  refTo,
  remove,
  type Row,
  setAll,
  type World,
} from "../../../engine";
import { type Spell, willpowerLeft } from "../characters";
import { ABILITIES } from "../scores";
import { AspectRow, hasEffect } from "../spells/aspects";
import { RESISTERS } from "../spells/rules";
import { casterOf, regainWillpower } from "../spells/spells";
import { durationOf, minutesLeft } from "../spells/time";
import { localize, refuse } from "../strings";
import { PARTICULAR_FACTS } from "./particulars";
import { checkReady } from "./shaping";
import { buyAspects } from "./spending";

export const RELEASE_FACTS = {
  ...ITEM_FACTS,
  ...PARTICULAR_FACTS,
  carried: CARRIED_FACT,
  rows: v.array(AspectRow),
  ability: v.picklist(ABILITIES),
  successes: v.number(),
  resist: v.picklist(RESISTERS),
  daily: v.boolean(),
  /** `drunk`: it was released into a potion earlier, and takes effect now. */
  manner: v.picklist(["cast", "bottled", "drunk"]),
  refund: v.number(),
  committed: v.number(),
  minutes: v.number(),
  began: v.number(),
  /** How many it can be applied to afterwards. A boosted spell has no limit. */
  limit: v.optional(v.number()),
};
export type Released = Parsed<typeof RELEASE_FACTS>;

export function isPotion({ system }: Spell): boolean {
  return system.state === "bottled";
}

type ReleaseTerms = Pick<Released, "rows" | "manner" | "refund" | "committed" | "minutes">;

export function lasts({ minutes, committed }: ReleaseTerms): boolean {
  return minutes > 0 || committed > 0;
}

export function termsOfCasting(world: World, spell: Spell, choices: Data): ReleaseTerms {
  checkReady(spell);
  const caster = casterOf(spell);
  const rows = buyAspects(spell, choices);
  // Text, "Willpower": casting gives 1 Willpower back. Our ruling: only if some was paid.
  const refund = regainWillpower(world, caster, Math.min(1, spell.system.paid)).by;
  const duration = durationOf(spell, rows);
  if (duration.committed > willpowerLeft(caster) + refund) refuse("cannotCommit");
  return { rows, manner: hasEffect(rows, "potion") ? "bottled" : "cast", refund, ...duration };
}

export function termsOfDrinking(potion: Spell): ReleaseTerms {
  const { rows } = potion.system;
  return { rows, manner: "drunk", refund: 0, ...durationOf(potion, rows) };
}

export function minutesToRun(world: World, spell: Spell, { committed, minutes }: Released): number {
  if (isPotion(spell)) return minutesLeft(world, spell);
  return committed > 0 ? Infinity : minutes;
}

export function priceRows(left: number, { refund, committed }: Released): Row[] {
  return Object.entries({ left, refund, committed }).map(([key, count]) => ({
    label: localize(`actions.release.${key}`),
    text: String(count),
  }));
}

/** A potion's Willpower was settled when it was brewed. */
export function willpowerGained({ manner, refund, committed }: ReleaseTerms): number {
  return manner === "drunk" ? 0 : refund - committed;
}

/** Text, "Alteration": a potion's duration is its shelf life too, so it keeps the clock that it was brewed with. */
export function spellChanges(released: Released, aim: Pick<Spell["system"], "targets" | "luck" | "shown">): Change[] {
  const { uuid, manner, rows, committed, minutes, began } = released;
  const spell = refTo<Spell>(uuid);
  if (!lasts(released)) return [remove(spell)];
  if (manner === "drunk") return setAll(spell, { ...aim, state: "running" });
  if (manner === "bottled")
    return setAll(spell, { ...aim, state: "bottled", targets: [], rows, committed, minutes, began });
  return setAll(spell, { ...aim, state: "running", rows, committed, minutes, began });
}
