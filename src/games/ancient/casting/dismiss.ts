// A summoned creature whose spell, or whose caster, has been deleted by hand.
import * as v from "valibot";
import {
  type Alarm,
  type Condition,
  conditionsOn,
  defineDicelessAction,
  isConcealed,
  publicName,
  setListed,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { dismissal, leavesSheet } from "../spells/lifting";
import { MARK } from "../spells/marks";
import { findSpell } from "../spells/spells";
import { localize, localizeShared, refuse } from "../strings";

function lostSummons(world: World, creature: Character): Condition[] {
  const marks = creature.token ? [] : conditionsOn(creature, MARK);
  return marks.filter(({ terms }) => terms.isSummons && !findSpell(world, terms.partOf));
}

export function dismissalAlarms(world: World, creature: Character): Alarm[] {
  return lostSummons(world, creature).map(({ id }) => ({
    timers: [{ id, isDue: true }],
    call: () => ({ action: dismiss.id, choices: {} }),
  }));
}

export const dismiss = defineDicelessAction({
  id: "ancient.dismiss",
  gmOnly: true,
  passive: true,
  actor: asCharacter,
  facts: { name: v.string(), stays: v.optional(v.boolean(), false) },
  // The clock can't note its timer on someone who has gone. Noted first, it lets one whom an Undo brings back stay.
  prerequisites: ({ world, actor }) =>
    lostSummons(world, actor).map(({ id }) => setListed(actor, "system.fired", id, true)),
  plan({ world, actor }) {
    const { secret } = lostSummons(world, actor)[0] ?? refuse("notAdrift");
    return {
      facts: { name: publicName(world, actor), stays: leavesSheet(world, actor) },
      secret: secret || isConcealed(world, actor),
      changes: dismissal(world, actor),
    };
  },
  cardContent: ({ facts: { name, stays } }) => ({
    title: localize("actions.dismiss.name"),
    lines: [
      localize("actions.end.dismisses", { name }),
      stays ? localizeShared("things.sheetStays", { name }) : undefined,
    ],
  }),
});
