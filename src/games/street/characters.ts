import { type ActorOf, DEAD, type ItemOf, itemsOf, rosterOf } from "../../engine";
import { localize } from "./strings";

export type Character = ActorOf<"streetMage" | "streetNpc">;
export type Spell = ItemOf<"streetSpell">;

export const HP = "system.hp.value";
export const MANA = "system.mana.value";
export const SENSELESS = "senseless";

export const { asCharacter } = rosterOf<Character>("street");

/** A preparation that has been spent counts until downtime, even if its mark is taken off. */
export function preparedCount(actor: Character): number {
  return itemsOf(actor, "streetSpell").filter(({ system }) => system.prepared || system.used).length;
}

export function isSenseless(actor: Character): boolean {
  return actor.statuses.has(SENSELESS);
}

/** Text, "Hit Protection & Damage": the senseless can't act. It is only a warning, as the table may know better. */
export function conditionWarnings(actor: Character): string[] {
  const status = [DEAD, SENSELESS].find((id) => actor.statuses.has(id));
  return status ? [localize(`warnings.${status}`, { name: actor.name })] : [];
}
