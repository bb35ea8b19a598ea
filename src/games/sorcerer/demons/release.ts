import { defineDicelessAction, targetsChoice, withoutControl } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter, isDemon, nameOf } from "../characters";
import { localize, refuse } from "../strings";
import { ownDemon, unbind } from "./bonds";
import { tellMaster } from "./lose-demon";

/** Breaks a Binding or a Pact. */
export const release = defineDicelessAction({
  id: "sorcerer.release",
  actor: asCharacter,
  choices: { targets: withoutControl(targetsChoice()) },
  facts: announcementFacts,
  plan({ world, actor, choices }) {
    const demon = ownDemon(world, actor, choices.targets);
    if (!demon.system.master) refuse("unbound");
    return {
      ...announce(localize("actions.release.result", { name: nameOf(world, demon) })),
      changes: unbind(world, demon),
      requests: isDemon(actor) ? tellMaster(world, demon, "lost") : [],
    };
  },
  cardContent: announcementContent("release", "lost"),
});
