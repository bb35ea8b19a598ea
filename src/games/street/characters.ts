import {
  type ActorDoc,
  type ActorOf,
  type Change,
  type Consequence,
  isDead,
  type ItemOf,
  itemsOf,
  noteFall,
  rosterOf,
  setStatus,
  type World,
} from "../../engine";
import { warnIf } from "./strings";

export type Character = ActorOf<"streetMage" | "streetNpc">;
export type Spell = ItemOf<"streetSpell">;

export const HP = "system.hp.value";
export const MANA = "system.mana.value";
export const SEIZED = "system.seized";
export const SENSELESS = "senseless";

export const TABLES = "Compendium.sorceries.street-tables.RollTable";

export const MODIFIERS = ["saves", "holding", "damage", "initiative", "actions", "ongoing"] as const;

export const { asCharacter } = rosterOf<Character>("street");

/** A preparation that has been spent counts until downtime, even if its mark is taken off. */
export function preparedCount(actor: Character): number {
  return itemsOf(actor, "streetSpell").filter(({ system }) => system.prepared || system.used).length;
}

export function hasMagic(actor: Character): boolean {
  const { mana } = actor.system;
  return mana.max > 0 || mana.value > 0 || itemsOf(actor, "streetSpell").length > 0;
}

export function isSenseless(actor: Character): boolean {
  return actor.statuses.has(SENSELESS);
}

/** Coming round counts as a fall does, since they may next be made senseless by hand. */
export function setSenseless(actor: Character, to: boolean): (Change | Consequence)[] {
  return isSenseless(actor) === to ? [] : [setStatus(actor, SENSELESS, to), noteFall(actor)];
}

/** Text, "Hit Protection & Damage": the senseless can't act. */
export function whyCannotAct(world: World, actor: ActorDoc): string | undefined {
  return actor.statuses.has(SENSELESS) ? world.statusName(SENSELESS) : undefined;
}

export function deathWarnings(actor: Character): string[] {
  return warnIf(isDead(actor), "dead", { name: actor.name });
}
