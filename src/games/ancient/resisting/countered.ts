import * as v from "valibot";
import {
  type ActionRequest,
  basis,
  type Chosen,
  conditionRequests,
  type Data,
  dataChoice,
  defineDicelessAction,
  type Field,
  isDead,
  isSame,
  referenceChoice,
  setAll,
  wholeChoice,
} from "../../../engine";
import { asCharacter, type Spell } from "../characters";
import { aspectChoiceName, aspectChoices } from "../spells/aspect-choices";
import { AspectRow, boughtRows, rowsOf } from "../spells/aspects";
import { broughtBy, carriedBySpell } from "../spells/carried";
import { remark } from "../spells/marks";
import { casterOf, findSpell } from "../spells/spells";
import { localize, localizeShared, refuse } from "../strings";
import { canGiveUp, excessOf, Extent, hasTimeLeft, loweredTo } from "./levels";
import { inEffect } from "./resistance";

const choices = {
  ...aspectChoices,
  spell: referenceChoice(),
  name: dataChoice(v.string()),
  /** The successes that it has left. With none, it is broken. */
  left: wholeChoice(),
  /** What it did before the counter, if its caster has a choice of what to give up, and whom it holds now. */
  had: dataChoice(v.optional(Extent)),
  holds: dataChoice(v.optional(v.array(v.string()), [])),
};
type Loss = Chosen<typeof choices>;

/** Tells a caster what countermagic has done, and lets them give up other levels than those that went. */
export const countered = defineDicelessAction({
  id: "ancient.countered",
  followUp: true,
  passive: true,
  asksConsent: true,
  actor: asCharacter,
  choices,
  facts: { rows: v.array(AspectRow) },

  suggest({ world, choices: { spell, had } }) {
    const now = findSpell(world, String(spell))?.system.rows ?? [];
    const rows = v.is(Extent, had) ? had.rows : [];
    return Object.fromEntries(
      rows.map(({ aspect }, index) => [aspectChoiceName(index), rowsOf(now, aspect)[0]?.level ?? 0]),
    );
  },
  form: ({ choices: { had } }) =>
    (had?.rows ?? []).map(
      (row, index): Field | false =>
        canGiveUp(row) && { type: "whole", name: aspectChoiceName(index), label: row.aspect, min: 0, max: row.level },
    ),
  lapses({ world, actor, choices: { spell, left, had, holds } }) {
    if (!had) return undefined;
    if (isDead(actor)) return localizeShared("lapses.dead");
    const now = findSpell(world, spell)?.system;
    if (!now) return localize("refusals.spellGone");
    return !now.permanent && now.successes === left && isSame([...now.targets], holds)
      ? undefined
      : localize("lapses.changed");
  },
  plan({ world, choices }) {
    const spell = findSpell(world, choices.spell);
    if (!spell || !choices.had) return { facts: { rows: [] } };
    const extent = loweredTo(spell, choices.had, levelsChosen(choices.had, choices));
    const over = excessOf(spell, extent, choices.left);
    if (over > 0) refuse("overspent", { count: over });
    if (!hasTimeLeft(world, spell, extent)) refuse("noTimeLeft");
    return {
      facts: { rows: extent.rows },
      builtOn: [basis(spell, "system.successes")],
      preview: { heading: { text: spell.name, img: spell.img }, rows: boughtRows(extent.rows) },
      changes: [...setAll(spell, extent), ...remark(world, spell, extent)],
      requests: takenBack(spell, extent),
    };
  },
  prompt: ({ choices }) => ({
    text: titleOf(choices),
    answers: [
      { label: localize("actions.countered.confirm") },
      ...(choices.had ? [{ label: localize("actions.countered.choose"), opensDialog: true }] : []),
    ],
  }),
  cardContent: ({ choices, facts }) => ({ title: titleOf(choices), rows: boughtRows(facts.rows) }),
});

/** Those who had gone free with a level of Targets get back what lasts as long as the spell. */
function takenBack(spell: Spell, { targets }: Extent): ActionRequest[] {
  const carried = carriedBySpell(spell)?.filter(({ unit, trigger }) => unit === "spell" && trigger === "targets");
  const pending = broughtBy(casterOf(spell), { ...inEffect(spell), carried });
  return targets.flatMap((uuid) => (spell.system.targets.includes(uuid) ? [] : conditionRequests({ uuid }, pending)));
}

function levelsChosen({ rows }: Extent, given: Data): number[] {
  return rows.map((row, index) => (canGiveUp(row) ? Number(given[aspectChoiceName(index)] ?? 0) : row.level));
}

function titleOf({ name, left }: Loss): string {
  return localize(left > 0 ? "actions.countered.title" : "actions.countered.broken", { name, left });
}
