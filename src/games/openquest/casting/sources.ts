// What a casting is made from: one of the caster's spells with any that are blended in, or a magic item.
import {
  candidates,
  canSee,
  type Choosing,
  type FieldOption,
  findItem,
  findOwnItem,
  isDead,
  isItem,
  itemsOf,
  ownItem,
  publicName,
  thoseWhoKnow,
  type Viewer,
} from "../../../engine";
import {
  asCharacter,
  type Character,
  contentsVisibleTo,
  magicVisibleTo,
  type Spell,
  type Talisman,
} from "../characters";
import { designIn } from "../spells/held";
import type { Design } from "../spells/kinds";

export function spellOrTalisman(actor: Character, item: string): Spell | Talisman {
  return findOwnItem(actor, "openquestTalisman", item) ?? ownItem(actor, "openquestSpell", item);
}

export function isTalisman(item: unknown): item is Talisman {
  return isItem(item, "openquestTalisman");
}

/** The choices that say what is being cast, as they stand. */
export type Blending = Choosing<Character, { item: string; blend: string[] }>;

/** The leading spell, then those blended in: the caster's own by id, and anyone's by uuid. */
export function blendedSpells({ world, actor, choices }: Pick<Blending, "world" | "actor" | "choices">): Spell[] {
  const others = choices.blend.map((reference) => {
    const found = reference.includes(".") ? findItem(world, "openquestSpell", reference) : undefined;
    return found?.actor ? found : ownItem(actor, "openquestSpell", reference);
  });
  return [...new Set([ownItem(actor, "openquestSpell", choices.item), ...others])];
}

/** The spells that are being cast, or the one in a magic item. */
export function blendedDesigns(blending: Blending): Design[] {
  const source = spellOrTalisman(blending.actor, blending.choices.item);
  if (!isTalisman(source)) return blendedSpells(blending).map(designIn);
  // What it asks for would tell a player what an unknown item holds.
  return canSee(blending, contentsVisibleTo(source.system)) ? [designIn(source)] : [];
}

function knowsMagicOf(acting: Pick<Viewer, "world" | "user">, other: Character): boolean {
  return canSee(acting, { all: [magicVisibleTo(other), thoseWhoKnow(other)] });
}

/** Refuses a spell that this user may not know of, just as if there were no such spell. */
export function checkPartners(blending: Omit<Blending, "screen" | "gameId">): void {
  for (const { actor, uuid } of blendedSpells(blending)) {
    if (!knowsMagicOf(blending, asCharacter(actor))) ownItem(blending.actor, "openquestSpell", uuid);
  }
}

export function hasPartners(blending: Blending): boolean {
  return blendedSpells(blending).some(({ actor }) => actor?.uuid !== blending.actor.uuid);
}

/** The caster's other spells, and those of each sorcerer whose spells this user may know. */
export function blendOptions(blending: Blending): FieldOption[] {
  const { world, actor, choices } = blending;
  const isPartner = (other: Character): boolean =>
    other.uuid !== actor.uuid && !isDead(other) && knowsMagicOf(blending, other);
  const partners = candidates(blending).map(asCharacter).filter(isPartner);
  const leading = ownItem(actor, "openquestSpell", choices.item);

  return [actor, ...partners].flatMap((owner) => {
    const hint = owner === actor ? "" : publicName(world, owner);
    const spells = itemsOf(owner, "openquestSpell").filter(({ uuid }) => uuid !== leading.uuid);
    return spells.map(({ uuid, name, img }) => ({ value: uuid, label: name, img, hint }));
  });
}
