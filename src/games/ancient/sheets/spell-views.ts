// A character's spells, as their sheet shows them.
import { formatList, isConcealed, ownersOf, publicName, type Ref } from "../../../engine";
import { isVisible, world } from "../../../foundry";
import { type ItemRow, itemRow } from "../../../ui";
import { goalOf } from "../casting/intent";
import { isReady, shapingPreview } from "../casting/shaping";
import type { Character, Spell } from "../characters";
import { sorceryPool } from "../pools/terms";
import { hasEffect, levelNames } from "../spells/aspects";
import { creaturesOf } from "../spells/lifting";
import { circleName, CIRCLES } from "../spells/rules";
import { casterOf, heldBy, isSecretSpell, spellsOf } from "../spells/spells";
import { runText } from "../spells/time";
import { usurperOf } from "../spells/usurpers";
import { localize } from "../strings";
import { type GaugeView, gaugeView } from "./gauge";

/** The context for the `ancient/altar` partial. */
export interface CastingView extends GaugeView {
  spell?: ItemRow & { gathered: string; intent: string };
  isReady?: boolean;
}

/** The spell that is being shaped. A sorcerer with none has an empty view, and anyone else no view. */
export function castingView(actor: Character): CastingView | undefined {
  const [spell] = spellsOf(world, actor, "shaping");
  if (!spell) return actor.system.nature === "sorcerer" ? gaugeView({}) : undefined;
  const { successes, circle, ability, rolls, intent } = spell.system;
  const [aim, pool] = [goalOf(spell), sorceryPool(world, actor, spell.system)];
  return {
    ...gaugeView({ ...shapingPreview(actor, pool, { aim, circle, successes, rolls }), chart: undefined }),
    spell: {
      ...itemRow(spell, [circleName(circle), localize(`names.${ability}`)]),
      gathered: localize("progressOf", { progress: successes, goal: aim }),
      intent: intent.rows
        .flatMap(({ level, aspect, text }) => (level > 0 ? localize("aspectDoes", { aspect, text }) : []))
        .join(" · "),
    },
    isReady: isReady(spell),
  };
}

/** Where one Circle's pre-cast spell waits. */
export interface SlotView {
  label: string;
  spells: ItemRow[];
}

export function slotsView(actor: Character): SlotView[] {
  const held = spellsOf(world, actor, "held");
  return CIRCLES.map((circle) => ({
    label: circleName(circle),
    spells: held
      .filter((spell) => spell.system.circle === circle)
      .map((spell) => itemRow(spell, [localize("successes", { count: spell.system.successes })])),
  }));
}

export interface LastingSpellRow extends ItemRow {
  isBottled: boolean;
  isResisted: boolean;
  isPermanent: boolean;
}

/** Who has usurped a ward or a Working, for those who may know. */
export function usurpedTag(enchantment: Ref): string | undefined {
  const usurper = usurperOf(world, enchantment);
  if (!usurper || (isSecretSpell(world, usurper) && !isVisible(ownersOf(casterOf(usurper))))) return undefined;
  return localize("sheet.usurped", { name: publicName(world, casterOf(usurper)) });
}

export function lastingSpellRow(spell: Spell): LastingSpellRow {
  const { state, resist, rows } = spell.system;
  const isBottled = state === "bottled";
  const inView = [...heldBy(world, spell), ...creaturesOf(world, [spell])].filter((target) =>
    isVisible(isConcealed(world, target) ? "gm" : "everyone"),
  );
  const targets = formatList(inView.map((target) => publicName(world, target)));
  return {
    ...itemRow(spell, [runText(world, spell), isBottled && localize("states.bottled"), usurpedTag(spell)]),
    summary: [targets, ...levelNames(rows)].filter(Boolean).join(" · "),
    isBottled,
    isPermanent: spell.system.permanent !== "",
    isResisted: !isBottled && (resist !== "nobody" || hasEffect(rows, "circle")),
  };
}
