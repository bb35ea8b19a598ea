import * as v from "valibot";
import {
  type Chosen,
  defineAction,
  defineHarm,
  only,
  ownersOf,
  referenceChoice,
  toggleChoice,
  wholeChoice,
  withoutControl,
  type World,
} from "../../../engine";
import {
  asCharacter,
  type Character,
  findCharacter,
  gmOnlyIf,
  hasVeiledWounds,
  moveWounds,
  scoresVisibility,
  whyAbsent,
} from "../characters";
import { strongestAbility } from "../demons/abilities";
import { findDamageRow, fistsRow, houseValues, rowOptions } from "../setting/page";
import { labelOf, localize, warnIf } from "../strings";
import { passOver } from "../turns/order";
import { isDying, isHelpless, knownSeverityOf, severityOf } from "../wounds";
import { type Penalties, penaltiesOf } from "./rules";

const choices = {
  victories: wholeChoice(),
  damage: referenceChoice({
    options: ({ world }) => rowOptions(houseValues(world).damage),
    suggest: ({ world }) => rowOptions(houseValues(world).damage)[0]?.value,
  }),
  locks: toggleChoice(),
  power: wholeChoice(),
  byDemon: withoutControl(toggleChoice()),
  /** These two are added to what the table gives. */
  next: wholeChoice(),
  lasting: wholeChoice(),
};
type Damage = Chosen<typeof choices>;

function penaltiesTaken(world: World, victim: Character, damage: Damage): Penalties {
  const fists = fistsRow(world);
  const blow = { ...damage, row: findDamageRow(world, damage.damage) ?? fists };
  const dealt = penaltiesOf(blow, victim.system.armour, strongestAbility(world, victim, "armor")?.power ?? 0, fists);
  return { next: dealt.next + damage.next, lasting: dealt.lasting + damage.lasting };
}

/** Whether a demon's victories or Power, the striker's or the victim's own, are in a blow's numbers. */
function hasDemonIn(world: World, victim: Character, { power, victories, byDemon }: Damage): boolean {
  return victories > 0 && (byDemon || power > 0 || strongestAbility(world, victim, "armor")?.demon !== undefined);
}

const hurt = defineHarm((world, victim: Character, damage: Damage) => {
  const { next, lasting } = penaltiesTaken(world, victim, damage);
  const total = next + lasting;
  const isSecret = (total > 0 && hasDemonIn(world, victim, damage)) || hasVeiledWounds(victim);
  const isFatal = isDying(world, victim, total);
  return {
    facts: {
      severity: total > 0 ? severityOf(world, victim, total) : "unmarked",
      knownSeverity: total > 0 ? knownSeverityOf(world, victim, total) : "unmarked",
      total: isSecret ? total : undefined,
    },
    changes: [
      ...moveWounds(victim, { next, lasting }, isSecret),
      ...(isHelpless(world, victim, total) ? passOver(world, victim) : []),
    ],
    isFatal,
    fells: isFatal && !isDying(world, victim),
  };
});

/** Run on whoever takes the damage. */
export const takeDamage = defineAction({
  id: "sorcerer.harm",
  passive: true,
  actor: asCharacter,
  choices,
  facts: {
    weapon: v.string(),
    severity: v.string(),
    /** What players are told of that. */
    knownSeverity: v.optional(v.string()),
    /** Both penalties together, where that is all that players are told. */
    total: v.optional(v.number()),
  },
  verdicts: "number",
  lapses: ({ actor }) => whyAbsent(actor),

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

  cardContent({ world, actor, facts: { weapon, severity, knownSeverity = severity, total }, verdict }) {
    const victim = findCharacter(world, actor.uuid);
    const bare = localize("actions.harm.bare");
    // The row of the damage table would say what the total is made of.
    const title =
      verdict > 0 ? only(gmOnlyIf(total !== undefined), localize("actions.harm.title", { weapon }), bare) : bare;
    if (!victim) return { title };
    const sum = total && { label: labelOf("wounds"), text: `+${total}` };
    return {
      title,
      rows: sum ? [only({ all: [ownersOf(victim), scoresVisibility(victim)] }, sum)] : [],
      // How much it hurts would give away their Stamina.
      lines: [
        only(
          scoresVisibility(victim),
          only("gm", localize(`severities.${severity}`), localize(`severities.${knownSeverity}`)),
        ),
      ],
    };
  },
});
