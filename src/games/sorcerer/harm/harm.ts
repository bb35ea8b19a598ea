import * as v from "valibot";
import {
  adjust,
  type Chosen,
  defineAction,
  defineHarm,
  only,
  referenceChoice,
  toggleChoice,
  wholeChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, findCharacter, gmOnlyIf, isDemon, scoresVisibility } from "../characters";
import { strongestAbility } from "../demons/abilities";
import { type DamageRow, FISTS } from "../setting/house-values";
import { findDamageRow, houseValues, rowOptions } from "../setting/page";
import { labelOf, localize, warnIf } from "../strings";
import { severityOf } from "../wounds";
import { type Penalties, penaltiesOf } from "./rules";

const choices = {
  victories: wholeChoice(),
  damage: referenceChoice({
    options: ({ world }) => rowOptions(houseValues(world).damage),
    suggest: ({ world }) => houseValues(world).damage[0]?.name,
  }),
  locks: toggleChoice(),
  power: wholeChoice(),
  /** These two are added to what the table gives. */
  next: wholeChoice(),
  lasting: wholeChoice(),
};
type Damage = Chosen<typeof choices>;

function fistsRow(world: World): DamageRow {
  return houseValues(world).damage[0] ?? FISTS;
}

function penaltiesTaken(world: World, victim: Character, damage: Damage): Penalties {
  const fists = fistsRow(world);
  const blow = { ...damage, row: findDamageRow(world, damage.damage) ?? fists };
  const dealt = penaltiesOf(blow, victim.system.armour, strongestAbility(world, victim, "armor")?.power ?? 0, fists);
  return { next: dealt.next + damage.next, lasting: dealt.lasting + damage.lasting };
}

const hurt = defineHarm((world, victim: Character, damage: Damage) => {
  const { next, lasting } = penaltiesTaken(world, victim, damage);
  const severity = severityOf(world, victim, next + lasting);
  return {
    facts: { severity: next + lasting > 0 ? severity : "unmarked" },
    changes: [adjust(victim, "system.next", next), adjust(victim, "system.lasting", lasting)],
    // Text, "Combat": what only leaves a human helpless kills a demon.
    isFatal: severity === "dying" || (severity === "helpless" && isDemon(victim)),
  };
});

/** Run on whoever takes the damage. */
export const takeDamage = defineAction({
  id: "sorcerer.harm",
  actor: asCharacter,
  choices,
  facts: { weapon: v.string(), severity: v.string() },
  verdicts: "number",

  snapshot({ world, choices: { damage: name } }) {
    const row = findDamageRow(world, name);
    const warnings = warnIf(name && !row, "noRow", { name, used: fistsRow(world).name });
    return { facts: { weapon: warnings[0] ?? (row ?? fistsRow(world)).name, severity: "" }, warnings };
  },

  preview({ world, actor, choices }) {
    const { next, lasting } = penaltiesTaken(world, actor, choices);
    const rows = Object.entries({ next, lasting }).map(([track, dice]) => ({
      label: labelOf(track),
      text: `+${dice}`,
    }));
    // Trying numbers in the dialog would measure a demon's Armor.
    return { rows: only(gmOnlyIf(strongestAbility(world, actor, "armor")?.demon !== undefined), rows, []) };
  },

  judge: ({ choices }) => choices.victories,
  resolve: ({ actor, choices, verdict }) => ({ changes: [hurt(actor, { ...choices, victories: verdict })] }),

  // Its dialog would show the Power behind the blow.
  prompt: () => ({ text: localize("actions.harm.name"), answers: [{ label: localize("actions.harm.confirm") }] }),

  cardContent({ world, actor, facts: { weapon, severity }, verdict }) {
    const victim = findCharacter(world, actor.uuid);
    return {
      title: verdict > 0 ? localize("actions.harm.title", { weapon }) : localize("actions.harm.bare"),
      // How much it hurts would give away their Stamina.
      lines: victim ? [only(scoresVisibility(victim), localize(`severities.${severity}`))] : [],
    };
  },
});
