// A character's spells, as their sheet shows them.
import { formatList, isConcealed, publicName } from "../../../engine";
import { isVisible, world } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import { isReady, shapingPreview, USUAL_AIM } from "../casting/shaping";
import type { Character, Spell } from "../characters";
import { sorceryPool, usualMeans } from "../pools/terms";
import { hasEffect, levelNames } from "../spells/aspects";
import { circleName, CIRCLES } from "../spells/rules";
import { heldBy, spellsOf } from "../spells/spells";
import { minutesLeft, timeText } from "../spells/time";
import { localize } from "../strings";
import { type GaugeView, gaugeView } from "./gauge";

type SpellWithSuccesses = ItemRow & { successes: number };

/** The context for the `ancient/altar` partial. */
export interface CastingView extends GaugeView {
  spell?: SpellWithSuccesses;
  isReady?: boolean;
}

/** The spell that is being shaped or, for a sorcerer with none, the odds that a plain one would have. */
export function castingView(actor: Character): CastingView | undefined {
  const [spell] = spellsOf(world, actor, "shaping");
  if (spell) {
    const { successes, circle, ability } = spell.system;
    return {
      ...gaugeView(shapingPreview(actor, sorceryPool(world, actor, spell.system), spell.system)),
      spell: { ...itemRow(spell, [circleName(circle), localize(`names.${ability}`)]), successes },
      isReady: isReady(spell),
    };
  }
  if (actor.system.nature !== "sorcerer") return undefined;
  const pool = sorceryPool(world, actor, { ability: "occult", means: usualMeans(actor), modifier: 0, bonus: 0 });
  return gaugeView(shapingPreview(actor, pool, { aim: USUAL_AIM, circle: 0 }));
}

/** Where one Circle's pre-cast spell waits. */
export interface SlotView {
  label: string;
  spells: SpellWithSuccesses[];
}

export function slotsView(actor: Character): SlotView[] {
  const held = spellsOf(world, actor, "held");
  return CIRCLES.map((circle) => ({
    label: circleName(circle),
    spells: held
      .filter((spell) => spell.system.circle === circle)
      .map((spell) => ({ ...itemRow(spell), successes: spell.system.successes })),
  }));
}

export interface LastingSpellRow extends ItemRow {
  isBottled: boolean;
  isResisted: boolean;
}

export function lastingSpellRow(spell: Spell): LastingSpellRow {
  const { state, resist, rows } = spell.system;
  const isBottled = state === "bottled";
  const inView = heldBy(world, spell).filter((target) => isVisible(isConcealed(world, target) ? "gm" : "everyone"));
  const targets = formatList(inView.map((target) => publicName(world, target)));
  return {
    ...itemRow(spell, [timeText(minutesLeft(world, spell)), isBottled && localize("states.bottled")]),
    summary: [targets, ...levelNames(rows)].filter(Boolean).join(" · "),
    isBottled,
    isResisted: !isBottled && (resist !== "nobody" || hasEffect(rows, "circle")),
  };
}
