// Text, "Warding Strength": a ward takes dice from all that its subjects do against its caster.
import {
  type Choice,
  type Choosing,
  type FieldControl,
  type Guarded,
  isConcealed,
  only,
  publicName,
  referenceChoice,
  targeted,
  type Visibility,
  type World,
} from "../../../engine";
import { allCharacters, type Character, findCharacter } from "../characters";
import { localize } from "../strings";
import { amountOf } from "./aspects";
import { spellsOf } from "./spells";

/** What the ward of `against` adds to this actor's dice: 0 or less. Our ruling: only the strongest counts. */
export function wardDice(world: World, actor: Character, against?: string): number {
  const warder = findCharacter(world, against);
  const running = warder ? spellsOf(world, warder, "running") : [];
  const onActor = running.filter(({ system }) => system.targets.includes(actor.uuid));
  return -Math.max(0, ...onActor.map(({ system }) => amountOf(system.rows, "ward")));
}

function targetedWarder(choosing: Choosing<Character>): string {
  return targeted(choosing).find((uuid) => wardDice(choosing.world, choosing.actor, uuid) < 0) ?? "";
}

function warderControl({ world, actor }: Choosing<Character>): Guarded<FieldControl | undefined> {
  const warders = allCharacters(world).filter(({ uuid }) => wardDice(world, actor, uuid) < 0);
  if (warders.length === 0) return undefined;

  const thoseWhoSee = (...some: Character[]): Visibility =>
    some.every((each) => isConcealed(world, each)) ? "gm" : "everyone";
  const options = warders.map((each) => only(thoseWhoSee(each), { value: each.uuid, label: publicName(world, each) }));
  return only(thoseWhoSee(...warders), {
    type: "select",
    options: [{ value: "", label: localize("unwarded") }, ...options],
  });
}

/** Whom a roll is against. It is asked only of someone who is warded off. */
export const againstChoice: Choice<string> = {
  ...referenceChoice({ suggest: targetedWarder }),
  control: warderControl,
};
