import { refuse } from "../../core/refusal";
import { t } from "../../core/text";
import { CharacterModel } from "./data/character";

export type Character = Actor.OfType<"streetMage" | "streetNpc">;
export type Spell = Item.OfType<"streetSpell">;

export const HP = "system.hp.value";
export const MANA = "system.mana.value";
export const SENSELESS = "senseless";
export const DEAD = "dead";

export function isCharacter(actor: Actor.Implementation | null): actor is Character {
  return actor?.system instanceof CharacterModel;
}

export function asCharacter(actor: Actor.Implementation | null): Character {
  return isCharacter(actor) ? actor : refuse("street.refusals.notACharacter");
}

export function isItem<Type extends Item.SubType>(document: unknown, type: Type): document is Item.OfType<Type> {
  return document instanceof Item && document.type === type;
}

/** In the order of the sheet. */
export function itemsOf<Type extends Item.SubType>(actor: Character, type: Type): Item.OfType<Type>[] {
  const items: unknown[] = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return items.filter((item) => isItem(item, type));
}

/** One of the character's own items, by id or uuid. */
export function ownItem<Type extends Item.SubType>(actor: Character, type: Type, reference: string): Item.OfType<Type> {
  const item: unknown = actor.items.find(({ id, uuid }) => id === reference || uuid === reference);
  if (isItem(item, type)) return item;
  return refuse("street.refusals.notTheirItem", { name: actor.name, type: game.i18n.localize(`TYPES.Item.${type}`) });
}

export function isSenseless(actor: Character): boolean {
  return actor.statuses.has(SENSELESS);
}

/** Why this character shouldn't be acting at all. The table may know better. */
export function conditionWarnings(actor: Character): string[] {
  const status = [DEAD, SENSELESS].find((id) => actor.statuses.has(id));
  return status ? [t(`street.warnings.${status}`, { name: actor.name })] : [];
}
