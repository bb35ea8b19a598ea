import { type ActorDoc, type Alarm, defineDicelessAction, expiryTimers, type World } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asDemon, isDemon } from "../characters";
import { localize, refuse } from "../strings";
import { unbind } from "./bonds";
import { tellMaster } from "./lose-demon";
import { termsOf } from "./pacts";

/** The clock runs this when a Pact's term is up. */
export const endPact = defineDicelessAction({
  id: "sorcerer.endPact",
  gmOnly: true,
  actor: asDemon,
  facts: announcementFacts,
  plan({ world, actor }) {
    if (!actor.system.pact) refuse("noPact");
    return {
      ...announce(localize("actions.endPact.result")),
      changes: unbind(world, actor),
      requests: tellMaster(world, actor, "termOver"),
      secret: true,
    };
  },
  cardContent: announcementContent("endPact"),
});

export function pactAlarms(world: World, actor: ActorDoc): Alarm[] {
  if (!isDemon(actor)) return [];
  return [{ timers: expiryTimers(world, actor, termsOf(actor)), call: () => ({ action: endPact.id, choices: {} }) }];
}
