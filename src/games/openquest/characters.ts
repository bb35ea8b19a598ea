import { itemsOf } from "../../core/items";
import { storedNumber } from "../../core/ledger/values";
import { findActor } from "../../core/lookup";
import { isConcealed, publicName } from "../../core/public-face";
import { type AnyActor, rosterOf } from "../../core/roster";
import { listed } from "../../core/text";
import { CharacterModel } from "./data/character";
import { deny, say } from "./words";

export type Character = Actor.OfType<"openquestCharacter" | "openquestNpc">;
export type Spell = Item.OfType<"openquestSpell">;
export type Talisman = Item.OfType<"openquestTalisman">;

export const HP = "system.hp.value";
export const MP = "system.mp.value";
export const MAX_MP = "system.mp.bonus";
/** An item's Magic Points. Cards have no name for this path, so they never show it. */
export const CHARGE = "system.charge.value";

export const UNCONSCIOUS = "unconscious";
export const INCAPACITATED = "openquestIncapacitated";
export const MAJOR_WOUND = "openquestMajorWound";

export function isCharacter(actor: AnyActor): actor is Character {
  return actor?.system instanceof CharacterModel;
}

export const { asCharacter, picked, everyone, others, othersTargeted, whoField, othersField, partyField } = rosterOf(
  "openquest",
  isCharacter,
);

/** Those of these uuids that are still characters. */
export function charactersAt(uuids: readonly string[]): Character[] {
  return uuids.map(findActor).filter(isCharacter);
}

/** A card's tag for whom it is aimed at, leaving out anyone whom the GM has hidden. */
export function aimedAt(uuids: readonly string[]): string[] {
  const names = charactersAt(uuids).flatMap((each) => (isConcealed(each) ? [] : publicName(each)));
  return names.length > 0 ? [say("tags.at", { names: listed(names) })] : [];
}

export function pointsOf(actor: Character): number {
  return storedNumber(actor, MP);
}

export function isSorcerer(actor: Character): boolean {
  return itemsOf(actor, "openquestSpell").length > 0 && !actor.system.abandoned;
}

export function asSorcerer(actor: Actor.Implementation | null): Character {
  const character = asCharacter(actor);
  return itemsOf(character, "openquestSpell").length > 0 ? character : deny("notASorcerer");
}

/** Whether this user may know of a character's magic. */
export function showsMagic(actor: Character): boolean {
  return actor.isOwner || !actor.system.secret;
}

/** The best that they wear, over any hide of their own. */
export function armourOf(actor: Character): number {
  const worn = itemsOf(actor, "openquestGear").map(({ system }) => (system.worn ? system.armour : 0));
  return actor.system.naturalArmour + Math.max(0, ...worn);
}
