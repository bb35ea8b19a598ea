import { itemsOf } from "../../core/items";
import { type AnyActor, rosterOf } from "../../core/roster";
import { DEAD } from "../../core/statuses";
import { CharacterModel } from "./data/character";
import { say } from "./words";

export type Character = Actor.OfType<"streetMage" | "streetNpc">;
export type Spell = Item.OfType<"streetSpell">;

export const HP = "system.hp.value";
export const MANA = "system.mana.value";
export const SENSELESS = "senseless";

export function isCharacter(actor: AnyActor): actor is Character {
  return actor?.system instanceof CharacterModel;
}

export const { asCharacter, picked, othersTargeted, whoField, othersField, partyField } = rosterOf(
  "street",
  isCharacter,
);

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
  return status ? [say(`warnings.${status}`, { name: actor.name })] : [];
}
