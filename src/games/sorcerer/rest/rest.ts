import {
  type Change,
  defineDicelessAction,
  fromTo,
  type Guarded,
  isDead,
  lapsesWithDeath,
  only,
  passTimeFor,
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
  hasVeiledWounds,
  isDemon,
  isSorcerer,
  moveWounds,
  type NumberKey,
  numberOf,
  resetToZero,
  scoresVisibility,
} from "../characters";
import { endHoldsOn } from "../holds";
import { inOneLine, labelled, labelOf, localize, refuse } from "../strings";
import { conditionEffects } from "./endings";

/** Our ruling: a rest takes these back to 0, as it does Holds and the next-action penalty. */
const CLEARED = ["shaken", "tainted", "dazed", "fatigue", "punished", "edge", "willed"] as const;

/** Text, "Combat": rest halves lasting penalties. Our ruling rounds them down. */
export function afterRest(lasting: number): number {
  return Math.floor(lasting / 2);
}

/** Our ruling: for conditions, a rest is a night's sleep. */
export const REST_SECONDS = 8 * 60 * 60;

function restConditions(world: World, actor: Character): Change[] {
  return passTimeFor(world, actor, REST_SECONDS, { newScene: true, rest: true });
}

function describeMove(actor: Character, key: NumberKey, to: number): string {
  return labelled(labelOf(key), fromTo(numberOf(actor, key), to));
}

function woundEffects(actor: Character): Guarded<string>[] {
  const left = afterRest(numberOf(actor, "lasting"));
  const tracks = (["lasting", "next"] as const).filter((key) => numberOf(actor, key) > 0);
  const moves = tracks.map((key) => describeMove(actor, key, key === "lasting" ? left : 0));
  // What a rest would leave tells how much of the total is lasting.
  return hasVeiledWounds(actor) ? [only("gm", inOneLine(moves), labelOf("wounds"))] : moves;
}

/** What a rest would change, in words. */
export function restEffects(world: World, actor: Character): Guarded<string>[] {
  if (isDead(actor)) return [];
  const effects = woundEffects(actor);
  for (const key of [...CLEARED, "held" as const].filter((each) => numberOf(actor, each) > 0)) {
    // How far someone is Dazed or Shaken would tell of a demon's Power.
    effects.push(only(gmOnlyIf(key === "dazed" || key === "shaken"), describeMove(actor, key, 0), labelOf(key)));
  }
  if (actor.system.victories.length > 0) effects.push(labelOf("carry"));
  if (isSorcerer(actor) && actor.system.failures.length > 0) effects.push(labelOf("retries"));
  if (actor.system.boosted) effects.push(labelOf("boost"));
  if (actor.statuses.has(CONFUSED)) effects.push(world.statusName(CONFUSED));
  return [...effects, ...conditionEffects(restConditions(world, actor))];
}

/** The same on one line, with a reminder of an unmet Need, and any `more`. */
export function restSummary(world: World, actor: Character, more: readonly string[] = []): Guarded<string> {
  const hunger = isDemon(actor) && !actor.system.fed ? [localize("sheet.hungry")] : [];
  const effects = restEffects(world, actor);
  const said = shownToGm<string[]>(effects);
  const parts = [...effects, ...hunger, ...more.filter((line) => !said.includes(line))];
  return only("gm", inOneLine(shownToGm<string[]>(parts)), inOneLine(shownToAnyone<string[]>(parts)));
}

export const rest = defineDicelessAction({
  id: "sorcerer.rest",
  passive: true,
  actor: asCharacter,
  lapses: lapsesWithDeath,
  plan({ world, actor }) {
    if (isDead(actor)) refuse("restingDead");
    const lasting = numberOf(actor, "lasting");
    const text = restSummary(world, actor);
    const rows = shownToGm<string>(text) ? [only(scoresVisibility(actor), { label: actor.name, text })] : [];
    return {
      preview: { rows, notes: [localize("about.rest")] },
      changes: [
        ...moveWounds(actor, { next: -numberOf(actor, "next"), lasting: afterRest(lasting) - lasting }),
        ...resetToZero(actor, ...CLEARED),
        ...endHoldsOn(actor),
        ...restConditions(world, actor),
        setStatus(actor, CONFUSED, false),
        ...setAll(actor, { victories: [], boosted: false, failures: isSorcerer(actor) ? [] : undefined }),
      ],
    };
  },
});
