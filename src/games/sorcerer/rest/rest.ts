import {
  adjust,
  defineDicelessAction,
  fromTo,
  type Guarded,
  only,
  setAll,
  setStatus,
  shownToAnyone,
  shownToGm,
  type World,
} from "../../../engine";
import {
  asCharacter,
  type Character,
  CONFUSED,
  gmOnlyIf,
  isDemon,
  isSorcerer,
  type NumberKey,
  numberOf,
  resetToZero,
  scoresVisibility,
} from "../characters";
import { labelOf, localize } from "../strings";

/** Our ruling: a rest takes these back to 0. */
const CLEARED = ["next", "tainted", "dazed", "held", "fatigue", "punished", "edge", "willed"] as const;

/** Text, "Combat": rest halves lasting penalties. Our ruling rounds them down. */
export function afterRest(lasting: number): number {
  return Math.floor(lasting / 2);
}

/** What a rest would change, in words. */
export function restEffects(world: World, actor: Character): Guarded<string>[] {
  const moves = (key: NumberKey, to: number): string => `${labelOf(key)} ${fromTo(numberOf(actor, key), to)}`;
  const lasting = numberOf(actor, "lasting");
  const effects: Guarded<string>[] = lasting > 0 ? [moves("lasting", afterRest(lasting))] : [];
  for (const key of CLEARED.filter((each) => numberOf(actor, each) > 0)) {
    // How far someone is Dazed would tell a demon's Power.
    effects.push(only(gmOnlyIf(key === "dazed"), moves(key, 0), labelOf(key)));
  }
  if (actor.system.victories.length > 0) effects.push(labelOf("carry"));
  if (isSorcerer(actor) && actor.system.failures.length > 0) effects.push(labelOf("retries"));
  if (actor.system.boosted) effects.push(labelOf("boost"));
  if (actor.statuses.has(CONFUSED)) effects.push(world.statusName(CONFUSED));
  return effects;
}

/** The same on one line, with a reminder of an unmet Need, and any `more`. */
export function restSummary(world: World, actor: Character, more: readonly string[] = []): Guarded<string> {
  const hunger = isDemon(actor) && !actor.system.fed ? [localize("sheet.hungry")] : [];
  const parts = [...restEffects(world, actor), ...hunger, ...more];
  return only("gm", shownToGm<string[]>(parts).join(" · "), shownToAnyone<string[]>(parts).join(" · "));
}

export const rest = defineDicelessAction({
  id: "sorcerer.rest",
  actor: asCharacter,
  plan({ world, actor }) {
    const lasting = numberOf(actor, "lasting");
    const text = restSummary(world, actor);
    const rows = shownToGm<string>(text) ? [only(scoresVisibility(actor), { label: actor.name, text })] : [];
    return {
      preview: { rows, notes: [localize("about.rest")] },
      changes: [
        adjust(actor, "system.lasting", afterRest(lasting) - lasting),
        ...resetToZero(actor, ...CLEARED),
        setStatus(actor, CONFUSED, false),
        ...setAll(actor, { victories: [], boosted: false, failures: isSorcerer(actor) ? [] : undefined }),
      ],
    };
  },
});
