import {
  type Change,
  DEATH_CHOICES,
  deathOf,
  defineDicelessAction,
  hasFallenSince,
  publicName,
  type World,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter, type Character, isDemon, whyAbsent } from "../characters";
import { endForGood, isBound, sendBeyond } from "../demons/bonds";
import { tellMaster } from "../demons/lose-demon";
import { localize, localizeShared } from "../strings";
import { passOver } from "../turns/order";
import { isDying } from "../wounds";

/** Nobody dies until a GM agrees. Text, "Combat": a bound demon is destroyed, and an unbound one only banished. */
export const die = defineDicelessAction({
  id: "sorcerer.die",
  gmOnly: true,
  actor: asCharacter,
  choices: DEATH_CHOICES,
  facts: announcementFacts,
  lapses({ world, actor, choices }) {
    const isSameFall = isDying(world, actor) && !hasFallenSince(actor, choices);
    return whyAbsent(actor) ?? (isSameFall ? undefined : localizeShared("lapses.recovered"));
  },

  plan({ world, actor }) {
    const { key, changes } = fateOf(world, actor);
    return {
      ...announce(localize(`actions.die.${key}`, { name: publicName(world, actor) })),
      changes: [...changes, ...passOver(world, actor)],
      requests: isDemon(actor) ? tellMaster(world, actor, "lost") : [],
    };
  },

  cardContent: announcementContent("die", "fell"),
});

function fateOf(world: World, actor: Character): { key: string; changes: Change[] } {
  if (!isDemon(actor)) return { key: "result", changes: deathOf(world, actor) };
  const canBeBanished = !isBound(world, actor) && actor.system.origin !== "immanent";
  if (canBeBanished) return { key: "banished", changes: sendBeyond(world, actor) };
  return { key: "gone", changes: [...deathOf(world, actor), ...endForGood(world, actor)] };
}
