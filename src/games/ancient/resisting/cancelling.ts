// What a roll of countermagic does to the spell that it is aimed at.
import * as v from "valibot";
import {
  type ActionRequest,
  adjust,
  type Data,
  formatList,
  type Guarded,
  isSame,
  only,
  type Outcome,
  type Parsed,
  request,
  setAll,
  splitUuid,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import type { Spell } from "../characters";
import { levelNames } from "../spells/aspects";
import { remark } from "../spells/marks";
import { casterOf, endSpell, findSpell } from "../spells/spells";
import { localize } from "../strings";
import { canGiveUp, type Extent, extentOf, fittedTo } from "./levels";
import { counterEffect, losesLevels } from "./rules";

export const CANCELLING_FACTS = {
  /** What became of the spell, if it was one of this game's. `over`: it had ended before the roll landed. */
  fate: v.optional(v.picklist(["broken", "holds", "weakened", "over"])),
  /** The successes that it lost, those that it has left, and the levels that they still pay for. */
  lost: v.optional(v.number()),
  left: v.optional(v.number()),
  levels: v.optional(v.string()),
};
type Cancelled = Parsed<typeof CANCELLING_FACTS>;

/** The successes that a spell loses to a roll, and what it still does: nothing, if it is broken. */
export function afterCounter(world: World, spell: Spell, net: number): { lost: number; kept?: Extent } {
  // Text, "Sorcerous Workings": what has been made permanent can't be countered.
  if (spell.system.permanent) return { lost: 0, kept: extentOf(spell) };
  const { lost, broken } = counterEffect(spell.system, net);
  if (broken) return { lost };
  const isCut = lost > 0 && losesLevels(spell.system);
  return { lost, kept: isCut ? fittedTo(world, spell, spell.system.successes - lost) : extentOf(spell) };
}

/** `isUnseen`: the caster's player can't read the roll, so they need a row of their own. */
export function cancelSuccesses(world: World, uuid: string, net: number, isUnseen: boolean): Outcome<Cancelled> {
  const spell = findSpell(world, uuid);
  if (!spell) return { facts: { fate: "over" } };
  const { lost, kept } = afterCounter(world, spell, net);
  const [had, left] = [extentOf(spell), spell.system.successes - lost];
  const news = (terms: Data): ActionRequest[] =>
    isUnseen && casterOf(spell).hasPlayerOwner ? [{ ...askCaster(spell, terms), automatic: true }] : [];
  if (!kept) return { facts: { fate: "broken" }, changes: endSpell(world, spell), requests: news({ left: 0 }) };

  const worn = adjust(spell, "system.successes", -lost);
  if (isSame(kept, had))
    return { facts: { fate: "holds", lost, left }, changes: [worn], requests: lost > 0 ? news({ left }) : [] };
  const hasChoice = had.rows.filter(canGiveUp).length > 1;
  return {
    facts: { fate: "weakened", lost, left, levels: formatList(levelNames(kept.rows)) },
    changes: [worn, ...setAll(spell, kept), ...remark(world, spell, kept)],
    requests: hasChoice ? [askCaster(spell, { left, had, holds: kept.targets })] : news({ left }),
  };
}

function askCaster(spell: Spell, terms: Data): ActionRequest {
  return request(
    "ancient.countered",
    casterOf(spell),
    { ...terms, spell: spell.uuid, name: spell.name },
    { secret: true },
  );
}

/** Only those who know the caster's scores are told what is left. */
export function cancellingLines(uuid: string, { fate, lost, left, levels }: Cancelled): Guarded<string | undefined>[] {
  if (!fate) return [];
  const fateLine = localize(`actions.counter.${fate}`);
  if (fate === "broken" || fate === "over" || lost === undefined || left === undefined) return [fateLine];
  const knowers = thoseWhoKnow({ uuid: splitUuid(uuid).parent });
  return [
    fateLine,
    localize("actions.counter.lost", { lost }),
    only(knowers, localize("actions.counter.left", { left })),
    fate === "weakened" && levels ? only(knowers, localize("actions.counter.levels", { levels })) : undefined,
  ];
}
