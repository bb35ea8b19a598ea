// Text, "Warding Strength": a ward takes dice from all that its subjects do against its caster.
import {
  type Choice,
  type Choosing,
  type FieldControl,
  type Guarded,
  only,
  ownersOf,
  publicName,
  referenceChoice,
  targeted,
  type Visibility,
  type World,
} from "../../../engine";
import { allCharacters, type Character, findCharacter, type Spell } from "../characters";
import { localize } from "../strings";
import { amountOf } from "./aspects";
import { casterOf, findSpell, isSecretSpell, spellsOf } from "./spells";
import { usurperOf } from "./usurpers";

/** A ward as it serves someone: its caster, or whoever has usurped it. */
interface Ward {
  holder: Character;
  strength: number;
  isSecret: boolean;
}

/** The wards that `against` has on this actor, strongest first. Our ruling: a usurped one turns on its caster too. */
function wardsOn(world: World, actor: Character, against?: string): Ward[] {
  const holder = findCharacter(world, against);
  if (!holder || holder.uuid === actor.uuid) return [];
  const served = (held: Spell, ward: Spell | undefined): Ward[] => {
    if (ward?.system.state !== "running") return [];
    const strength = amountOf(ward.system.rows, "ward");
    const isSubject = ward.system.targets.includes(actor.uuid) || casterOf(ward).uuid === actor.uuid;
    if (strength === 0 || !isSubject || (usurperOf(world, ward) ?? ward).uuid !== held.uuid) return [];
    return [{ holder, strength, isSecret: isSecretSpell(world, ward) || isSecretSpell(world, held) }];
  };
  return spellsOf(world, holder, "running")
    .flatMap((spell) => [...served(spell, spell), ...served(spell, findSpell(world, spell.system.usurped))])
    .toSorted((a, b) => b.strength - a.strength);
}

/** What a ward adds to this actor's dice. A secret one goes by another name. Our ruling: only the strongest counts. */
export function wardDice(world: World, actor: Character, against?: string): { circumstances?: number; ward?: number } {
  const [ward] = wardsOn(world, actor, against);
  return ward ? { [ward.isSecret ? "circumstances" : "ward"]: -ward.strength } : {};
}

function thoseWhoKnowOf({ holder, isSecret }: Ward): Visibility {
  return isSecret ? ownersOf(holder) : "everyone";
}

/** One of the wards that `against` has on this actor, if any: for choice, one that is no secret. */
function bestKnownWard(world: World, actor: Character, against: string): Ward[] {
  const wards = wardsOn(world, actor, against);
  return [...wards.filter(({ isSecret }) => !isSecret), ...wards].slice(0, 1);
}

/** For a spell that is released on someone whose ward took no dice from its rolls. */
export function wardWarnings(world: World, spell: Spell, targets: readonly string[]): Guarded<string>[] {
  return targets
    .filter((uuid) => uuid !== spell.system.against)
    .flatMap((uuid) => bestKnownWard(world, casterOf(spell), uuid))
    .map((ward) =>
      only(thoseWhoKnowOf(ward), localize("warnings.warded", { name: publicName(world, ward.holder) }), ""),
    );
}

/** The first of these who has a ward on the actor, or "". */
export function warderAmong(world: World, actor: Character, targets: readonly string[]): string {
  return targets.find((uuid) => wardsOn(world, actor, uuid).length > 0) ?? "";
}

function targetedWarder(choosing: Choosing<Character>): string {
  return warderAmong(choosing.world, choosing.actor, targeted(choosing));
}

function warderControl({ world, actor }: Choosing<Character>): Guarded<FieldControl | undefined> {
  const wards = allCharacters(world).flatMap(({ uuid }) => bestKnownWard(world, actor, uuid));
  if (wards.length === 0) return undefined;

  const options = wards.map((ward) =>
    only(thoseWhoKnowOf(ward), { value: ward.holder.uuid, label: publicName(world, ward.holder) }),
  );
  return only(wards.every(({ isSecret }) => isSecret) ? "gm" : "everyone", {
    type: "select",
    options: [{ value: "", label: localize("unwarded") }, ...options],
  });
}

/** Whom a roll is against. It is asked only of someone who is warded off. */
export const againstChoice: Choice<string> = {
  ...referenceChoice({ suggest: targetedWarder }),
  control: warderControl,
};
