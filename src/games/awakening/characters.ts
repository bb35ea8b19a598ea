import { itemsOf } from "../../core/items";
import { type AnyActor, rosterOf } from "../../core/roster";
import type { Option } from "../../core/sheets/fields";
import { DEAD } from "../../core/statuses";
import { type Attribute, HIGHEST, isPool } from "./rules/attributes";
import { injuryOf, type Vitals } from "./rules/harm";
import { deny, maySay, say } from "./words";

export type Neonate = Actor.OfType<"awakeningNeonate">;
export type Sidekick = Actor.OfType<"awakeningSidekick">;
export type PlayerCharacter = Neonate | Sidekick;
export type Npc = Actor.OfType<"awakeningNpc">;
export type Character = PlayerCharacter | Npc;
export type Spell = Item.OfType<"awakeningSpell">;
export type Keepsake = Item.OfType<"awakeningItem" | "awakeningAffinity">;

export const IQ = "system.attributes.iq.value";
export const SLEEPLESS = "sleepless";
export const ASLEEP = "asleep";
export const GRAPPLING = "grappling";

export function isCharacter(actor: AnyActor): actor is Character {
  return actor?.type.startsWith("awakening") ?? false;
}

export function isNpc(actor: Actor.Implementation): actor is Npc {
  return actor.type === "awakeningNpc";
}

export function isNeonate(actor: Actor.Implementation): actor is Neonate {
  return actor.type === "awakeningNeonate";
}

export const { asCharacter, picked, othersTargeted, whoField, othersField } = rosterOf("awakening", isCharacter);

export function asPlayerCharacter(actor: Actor.Implementation | null): PlayerCharacter {
  return isCharacter(actor) && !isNpc(actor) ? actor : deny("notAPlayerCharacter");
}

/** What damage takes away: Nerve, or an NPC's Health. */
export function vitalsOf(actor: Character): Vitals & { path: string; label: string } {
  const [key, { value, max }] = isNpc(actor)
    ? (["health", actor.system.health] as const)
    : (["attributes.nerve", actor.system.attributes.nerve] as const);
  return { value, max, path: `system.${key}.value`, label: say(`values.${key}.value`) };
}

export function npcInjury({ system }: Npc): "heavy" | "slight" | null {
  return injuryOf(system.health, system.exhaustion, system.heavy);
}

/** What players may see of an NPC. Limited rights put it in their lists, with no map or token. */
export function rightsTo(isKnown: boolean): number {
  const { LIMITED, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return isKnown ? LIMITED : NONE;
}

export function attributeName(attribute: string): string {
  return say(`attributes.${attribute}`);
}

/** Where the Attribute itself is stored, as opposed to what is left of it. */
export function scorePath(attribute: Attribute): string {
  return `system.attributes.${attribute}.${isPool(attribute) ? "max" : "value"}`;
}

export function knowledgeOptions(): Option[] {
  return Array.from({ length: HIGHEST + 1 }, (_, value) => ({
    value,
    label: `${value}: ${say(`knowledge.${value}`)}`,
  }));
}

export function keepsakesOf(actor: Character): Keepsake[] {
  return [...itemsOf(actor, "awakeningItem"), ...itemsOf(actor, "awakeningAffinity")];
}

/** Why this person shouldn't be acting at all. The table may know better. */
export function conditionWarnings(actor: Character, statuses = [DEAD, ASLEEP, GRAPPLING]): string[] {
  return statuses.flatMap((id) => (actor.statuses.has(id) ? maySay(`warnings.${id}`, { name: actor.name }) : []));
}
