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
import { casterOf, isSecretSpell, spellsOf } from "./spells";

function strengthOf({ system }: Spell): number {
  return amountOf(system.rows, "ward");
}

/** The wards that `against` has on this actor, strongest first. */
function wardsOn(world: World, actor: Character, against?: string): Spell[] {
  const warder = findCharacter(world, against);
  return (warder ? spellsOf(world, warder, "running") : [])
    .filter((spell) => spell.system.targets.includes(actor.uuid) && strengthOf(spell) > 0)
    .toSorted((a, b) => strengthOf(b) - strengthOf(a));
}

/** What a ward adds to this actor's dice. A secret one goes by another name. Our ruling: only the strongest counts. */
export function wardDice(world: World, actor: Character, against?: string): { circumstances?: number; ward?: number } {
  const [ward] = wardsOn(world, actor, against);
  return ward ? { [isSecretSpell(world, ward) ? "circumstances" : "ward"]: -strengthOf(ward) } : {};
}

function thoseWhoKnowOf(world: World, ward: Spell): Visibility {
  return isSecretSpell(world, ward) ? ownersOf(casterOf(ward)) : "everyone";
}

/** One of the wards that `against` has on this actor, if any: for choice, one that is no secret. */
function bestKnownWard(world: World, actor: Character, against: string): Spell[] {
  const wards = wardsOn(world, actor, against);
  const known = wards.filter((ward) => !isSecretSpell(world, ward));
  return [...known, ...wards].slice(0, 1);
}

/** For a spell that is released on someone whose ward took no dice from its rolls. */
export function wardWarnings(world: World, spell: Spell, targets: readonly string[]): Guarded<string>[] {
  return targets
    .filter((uuid) => uuid !== spell.system.against)
    .flatMap((uuid) => bestKnownWard(world, casterOf(spell), uuid))
    .map((ward) =>
      only(thoseWhoKnowOf(world, ward), localize("warnings.warded", { name: publicName(world, casterOf(ward)) }), ""),
    );
}

function targetedWarder(choosing: Choosing<Character>): string {
  return targeted(choosing).find((uuid) => wardsOn(choosing.world, choosing.actor, uuid).length > 0) ?? "";
}

function warderControl({ world, actor }: Choosing<Character>): Guarded<FieldControl | undefined> {
  const wards = allCharacters(world).flatMap(({ uuid }) => bestKnownWard(world, actor, uuid));
  if (wards.length === 0) return undefined;

  const options = wards.map((ward) =>
    only(thoseWhoKnowOf(world, ward), { value: casterOf(ward).uuid, label: publicName(world, casterOf(ward)) }),
  );
  return only(wards.every((ward) => isSecretSpell(world, ward)) ? "gm" : "everyone", {
    type: "select",
    options: [{ value: "", label: localize("unwarded") }, ...options],
  });
}

/** Whom a roll is against. It is asked only of someone who is warded off. */
export const againstChoice: Choice<string> = {
  ...referenceChoice({ suggest: targetedWarder }),
  control: warderControl,
};
