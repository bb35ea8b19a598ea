import { itemsOf } from "../../core/items";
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

/** A preparation that has been spent counts until downtime, even if its mark is taken off. */
export function preparedCount(actor: Character): number {
  return itemsOf(actor, "streetSpell").filter(({ system }) => system.prepared || system.used).length;
}

export function isSenseless(actor: Character): boolean {
  return actor.statuses.has(SENSELESS);
}

/** Why this character shouldn't be acting at all. The table may know better. */
export function conditionWarnings(actor: Character): string[] {
  const status = [DEAD, SENSELESS].find((id) => actor.statuses.has(id));
  return status ? [t(`street.warnings.${status}`, { name: actor.name })] : [];
}
