// What one character gets back as time passes. It is all our ruling.
import { type ChangeOf, changeRow, isDead, oneOfChoice, rowPhrase, storedNumber, type World } from "../../../engine";
import { lossWarnings } from "../casting/shaping";
import { type Character, type Spell, willpowerLeft } from "../characters";
import { healthOf } from "../harm/wounds";
import { healed, type Health } from "../health";
import { committedTo, regainWillpower, spellsOf } from "../spells/spells";
import { localize } from "../strings";
import { motePool, MOTES, motesPerDay } from "../traits/rules";
import { conditionsEnded, sleepOff } from "./afflictions";

export const REST_ICON = "systems/sorceries/icons/ancient/sands-of-time.svg";

export const SPANS = ["scene", "day", "story"] as const;
export type Span = (typeof SPANS)[number];

export const spanChoice = oneOfChoice(SPANS, { default: "day", labels: "spans", style: "buttons" });

interface Recovery {
  willpower: ChangeOf<"adjust">;
  motes: number;
  health: Health;
  /** The spells that were still being shaped. */
  abandoned: Spell[];
}

/** A day restores Willpower, all bashing damage and one lethal level. The end of a story heals everything. */
export function recoveryOver(world: World, actor: Character, span: Span): Recovery {
  const health = healthOf(actor);
  if (span === "scene" || isDead(actor))
    return { willpower: regainWillpower(world, actor, 0), motes: 0, health, abandoned: [] };
  const room = Math.max(0, motePool(actor.system) - storedNumber(actor, MOTES));
  return {
    willpower: regainWillpower(world, actor, Infinity),
    motes: span === "story" ? room : Math.min(room, motesPerDay(actor.system)),
    health:
      span === "story"
        ? healed(health, Infinity, "aggravated")
        : healed(healed(health, Infinity, "bashing"), 1, "lethal"),
    abandoned: spellsOf(world, actor, "shaping"),
  };
}

/** What they would get back, keep and lose, on one line. */
export function recoverySummary(world: World, actor: Character, span: Span): string {
  const { willpower, motes, health, abandoned } = recoveryOver(world, actor, span);
  const healthNow = healthOf(actor).value;
  const parts = [
    rowPhrase(changeRow(localize("values.willpower.value"), willpowerLeft(actor), willpower.by)),
    rowPhrase(changeRow(localize("values.health.value"), healthNow, health.value - healthNow)),
  ];
  if (motePool(actor.system) > 0)
    parts.push(rowPhrase(changeRow(localize("fields.motes"), storedNumber(actor, MOTES), motes)));
  const [committed, held] = [committedTo(spellsOf(world, actor)), spellsOf(world, actor, "held").length];
  if (committed > 0) parts.push(localize("actions.rest.committed", { count: committed }));
  if (held > 0) parts.push(localize("actions.rest.held", { count: held }));
  if (span !== "scene") parts.push(...conditionsEnded(sleepOff(world, actor)));
  return [...parts, ...lossWarnings(abandoned)].join(" · ");
}
