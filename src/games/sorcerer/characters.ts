// Sorcerers, demons and everyone else: their scores, their abilities and who may know them.
import { itemsOf } from "../../core/items";
import type { Json } from "../../core/json";
import { adjust, type Change, set } from "../../core/ledger/change";
import { storedNumber } from "../../core/ledger/values";
import { canObserve, findActor } from "../../core/lookup";
import { isConcealed, publicName } from "../../core/public-face";
import { type AnyActor, rosterOf } from "../../core/roster";
import { type Condition, conditionAt } from "./rules/harm";
import { playing } from "./setting";
import { deny, say, term } from "./words";

export type Character = Actor.OfType<"sorcererSorcerer" | "sorcererDemon" | "sorcererNpc">;
export type Sorcerer = Actor.OfType<"sorcererSorcerer">;
export type Demon = Actor.OfType<"sorcererDemon">;

export const CONFUSED = "sorcererConfused";
export const CONTAINED = "sorcererContained";
export const MARKED = "sorcererMarked";

export function isCharacter(actor: AnyActor): actor is Character {
  return actor?.type.startsWith("sorcerer") ?? false;
}

export function isSorcerer(actor: AnyActor): actor is Sorcerer {
  return actor?.type === "sorcererSorcerer";
}

export function isDemon(actor: AnyActor): actor is Demon {
  return actor?.type === "sorcererDemon";
}

export const { asCharacter, picked, others, othersTargeted, partyField } = rosterOf("sorcerer", isCharacter);

export function asSorcerer(actor: AnyActor): Sorcerer {
  return isSorcerer(actor) ? actor : deny("notASorcerer");
}

export function asDemon(actor: AnyActor): Demon {
  return isDemon(actor) ? actor : deny("notADemon");
}

/** A value that only some types have. */
export function valueOf(actor: Character, key: string): unknown {
  return foundry.utils.getProperty(actor, `system.${key}`);
}

/** A number after Active Effects, or 0 if this type has none. */
export function amount(actor: Character, key: string): number {
  return Math.round(Number(valueOf(actor, key) ?? 0));
}

export function raise(actor: Character, key: string, by: number): Change {
  return adjust(actor, `system.${key}`, by);
}

/** Takes each number that this type has back to 0. */
export function clear(actor: Character, ...keys: string[]): Change[] {
  return keys.map((key) => raise(actor, key, -storedNumber(actor, `system.${key}`)));
}

export function write(actor: Character, values: Record<string, Json>): Change[] {
  return Object.entries(values).map(([key, value]) => set(actor, `system.${key}`, value));
}

export function patronOf(actor: Character): Demon | undefined {
  const angel = playing("soul") && !isDemon(actor) ? findActor(actor.system.patron) : null;
  return isDemon(angel) ? angel : undefined;
}

/** A score as it stands, before wounds. A demon answers for Humanity with Power, and others for Power with Humanity. */
export function score(actor: Character, id: string): number {
  const left = (key: string, ...losses: string[]): number =>
    Math.max(
      0,
      losses.reduce((rest, loss) => rest - amount(actor, loss), amount(actor, key)),
    );
  if (id === "humanity" || id === "power") {
    return isDemon(actor) ? left("power", "drained", "punished") : left("humanity", "tainted");
  }
  if (id === "grace") return amount(patronOf(actor) ?? deny("noGrace", { name: actor.name }), "will");
  if (id === "cover" && valueOf(actor, "animal")) return Math.max(amount(actor, id), amount(actor, "stamina"));
  return amount(actor, id);
}

/** What this character calls a score. */
export function scoreKey(actor: Character, id: string): string {
  if (id === "will" && valueOf(actor, "origin") === "angel") return "grace";
  if (id === "humanity" || id === "power") return isDemon(actor) ? "power" : "humanity";
  if (id === "price" && playing("sword") && valueOf(actor, "naive")) return "flaw";
  if (id === "cover" && valueOf(actor, "animal")) return "nature";
  return id === "cover" && playing("sword") ? "past" : id;
}

/** What they can choose to roll: their scores and their Pasts. */
export function rollable(actor: Character): { value: string; label: string; dice: number }[] {
  const ids = ["stamina", "will", "lore", ...(isDemon(actor) ? ["power"] : ["cover", "humanity"])];
  return [
    ...ids.map((value) => ({ value, label: term(scoreKey(actor, value)), dice: score(actor, value) })),
    ...itemsOf(actor, "sorcererPast").map(({ uuid, name, system }) => ({
      value: uuid,
      label: name,
      dice: system.dice,
    })),
  ];
}

/** Whether this user may know the character's scores. A demon's are for GMs alone. */
export function knows(actor: Character): boolean {
  return game.user.isGM || (!isDemon(actor) && (canObserve(actor) || actor.hasPlayerOwner));
}

/** What a card or the tracker may call them. One whom the GM has hidden goes unnamed. */
export function nameOf(actor: Actor.Implementation): string {
  return isConcealed(actor) ? term("someone") : publicName(actor);
}

/** A master who has been deleted is no master. */
export function isBound(demon: Demon): boolean {
  return findActor(demon.system.master) !== null;
}

export function whoLeads({ system: { binding } }: Demon): string {
  return say(`sheet.leads.${binding > 0 ? "master" : binding < 0 ? "demon" : "even"}`, { count: Math.abs(binding) });
}

export function demonsOf(master: Character): Demon[] {
  const isTheirs = (actor: AnyActor): actor is Demon => isDemon(actor) && actor.system.master === master.uuid;
  // An unlinked token can be bound by itself.
  const loose = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter((token) => !token.actorLink && !isTheirs(game.actors.get(token.actorId ?? "")));
  const actors: AnyActor[] = [...game.actors, ...loose.map((token) => token.actor)];
  return actors.filter(isTheirs);
}

export interface Ability {
  item: Item.OfType<"sorcererAbility">;
  /** The demon that tires when it is used. A poison or a device has none. */
  demon?: Demon;
  power: number;
}

/** What a character can use: their own abilities, and those that their demons confer. */
export function abilitiesOf(user: Character): Ability[] {
  const lenders = isDemon(user) ? [] : demonsOf(user).filter(({ system }) => system.presence === "present");
  return [user, ...lenders].flatMap((holder) =>
    itemsOf(holder, "sorcererAbility").flatMap((item): Ability[] => {
      const { dice, conferred } = item.system;
      if (!isDemon(holder)) return [{ item, power: dice }];
      const isLent = conferred && isBound(holder);
      return isLent === (holder.uuid === user.uuid)
        ? []
        : [{ item, demon: holder, power: dice || score(holder, "power") }];
    }),
  );
}

export function abilityNamed(user: Character, reference: string): Ability | undefined {
  return abilitiesOf(user).find(({ item }) => item.uuid === reference || item.id === reference);
}

/** The strongest working ability with this effect. A Protection that names an attack works only on that one. */
export function strongest(user: Character, effect: string, attack?: string): Ability | undefined {
  const fits = ({ item: { system } }: Ability): boolean =>
    system.effect === effect &&
    system.active &&
    (attack === undefined || ["", attack.toLowerCase()].includes(system.against.toLowerCase()));
  return abilitiesOf(user)
    .filter(fits)
    .toSorted((a, b) => b.power - a.power)[0];
}

export function penalties(actor: Character): number {
  return amount(actor, "next") + amount(actor, "lasting");
}

/** Stamina for bearing damage. */
export function toughness(actor: Character): number {
  return score(actor, "stamina") + (strongest(actor, "big")?.power ?? 0);
}

export function conditionOf(actor: Character, more = 0): Condition {
  return conditionAt(penalties(actor) + more, toughness(actor));
}

/** For the GM's panel: Humanity, Bindings, Power that is draining away, and what abilities have left behind. */
export function underway(actor: Actor.Implementation): string[] {
  if (!isCharacter(actor)) return [];
  const bonds = (isSorcerer(actor) ? demonsOf(actor) : []).map((demon) =>
    [demon.name, demon.system.pact || whoLeads(demon), ...(demon.system.fed ? [] : [say("sheet.hungry")])].join(" · "),
  );
  const marks = ["drained", "punished", "tainted", "dazed", "held"].filter((key) => amount(actor, key) > 0);
  const soul = isSorcerer(actor) ? [`${term("humanity")} ${score(actor, "humanity")}`] : [];
  return [...soul, ...bonds, ...marks.map((key) => `${term(key)} ${amount(actor, key)}`)];
}
