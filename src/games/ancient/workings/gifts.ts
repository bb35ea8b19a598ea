// What a finished Working gave, which goes when the Working does.
import {
  type Change,
  endConditionsEverywhere,
  entriesOf,
  findItem,
  isPartOf,
  remove,
  set,
  setAll,
  standingCards,
  type World,
} from "../../../engine";
import { asCharacter, type School } from "../characters";
import { circleName } from "../spells/rules";
import { schoolOf } from "../spells/schools";
import { endSpell, endSpells, spellsOf } from "../spells/spells";
import { runningSpells } from "../spells/usurpers";
import { localize } from "../strings";
import { trackOf, type Working } from "./workings";

/** A Working of format 1 didn't note its school, but the card that completed it did. */
function schoolOnCard(world: World, { uuid, system }: Working): School | undefined {
  if (system.schoolName || (system.outcome === "upgrade" ? system.weakened > 0 : system.outcome !== "school"))
    return undefined;
  const completion = standingCards(world)
    .flatMap(({ record }) => record.steps)
    .find(({ action, facts }) => action === "ancient.complete" && facts?.uuid === uuid);
  return completion && entriesOf(completion).flatMap(({ doc }) => findItem(world, "ancientSchool", doc) ?? [])[0];
}

/** Clearing the chat must keep such a card, for as long as its Working can be unmade. */
export function isGiftOnCardAlone(world: World, uuid: string): boolean {
  const working = findItem(world, "ancientWorking", uuid);
  return working?.system.state === "done" && schoolOnCard(world, working) !== undefined;
}

/** Ends the spells of a school that haven't been released, and are of these Circles. */
function loseUnreleased(world: World, school: School, isLost: (circle: number) => boolean): Change[] {
  const caster = asCharacter(school.actor);
  const spells = spellsOf(world, caster, "shaping", "held").filter((spell) => schoolOf(spell)?.id === school.id);
  return endSpells(
    world,
    caster,
    spells.filter(({ system }) => isLost(system.circle)),
  );
}

/** `left` is the Circle that the Working still has. `text` says what went with it. */
export function revokeGift(world: World, working: Working, left: number): { changes: Change[]; text?: string } {
  const school = schoolOf(working) ?? schoolOnCard(world, working);
  if (!school || (working.system.outcome === "school" && left > 0)) return { changes: [] };
  const forget = setAll(working, { school: "", schoolName: "" });
  if (working.system.outcome === "upgrade") {
    const had = school.system.circle;
    const circle = Math.min(had, trackOf(working).circle - 1);
    const lost = loseUnreleased(world, school, (each) => each > circle && each <= had);
    return {
      changes: [...forget, ...lost, set(school, "system.circle", circle)],
      text: localize("actions.unmake.downgraded", { name: school.name, circle: circleName(circle) }),
    };
  }
  return {
    changes: [...forget, ...loseUnreleased(world, school, () => true), remove(school)],
    text: localize("actions.unmake.unlearned", { name: school.name }),
  };
}

/** Our ruling: an unmade Working ends its conditions and the spell that it made permanent, and breaks its wonder. */
export function ruinOf(world: World, { uuid, system }: Working): Change[] {
  const wonder = findItem(world, "ancientWonder", system.wonder);
  return [
    ...endConditionsEverywhere(world, isPartOf(uuid)),
    ...(wonder ? [set(wonder, "system.broken", true)] : []),
    ...runningSpells(world).flatMap((spell) => (spell.system.permanent === uuid ? endSpell(world, spell) : [])),
  ];
}
