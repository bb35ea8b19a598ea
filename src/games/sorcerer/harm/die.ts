import { deathOf, defineDicelessAction, publicName } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter, isDemon } from "../characters";
import { endForGood, isBound, sendBeyond } from "../demons/bonds";
import { localize } from "../strings";

/** Nobody dies until a GM agrees. Text, "Combat": a bound demon is destroyed, and an unbound one only banished. */
export const die = defineDicelessAction({
  id: "sorcerer.die",
  gmOnly: true,
  actor: asCharacter,
  facts: announcementFacts,
  plan({ world, actor }) {
    const fate = (key: string): string => localize(`actions.die.${key}`, { name: publicName(world, actor) });
    if (!isDemon(actor)) return { ...announce(fate("result")), changes: deathOf(world, actor) };
    const canBeBanished = !isBound(world, actor) && actor.system.origin !== "immanent";
    if (canBeBanished) return { ...announce(fate("banished")), changes: sendBeyond(actor) };
    return { ...announce(fate("gone")), changes: [...deathOf(world, actor), ...endForGood(actor)] };
  },
  cardContent: announcementContent("die"),
});
