import { defineDicelessAction, publicName, targetsChoice, withoutControl } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter } from "../characters";
import { localize } from "../strings";
import { ownDemon, unbind } from "./bonds";

/** Breaks a Binding or a Pact. */
export const release = defineDicelessAction({
  id: "sorcerer.release",
  actor: asCharacter,
  choices: { targets: withoutControl(targetsChoice()) },
  facts: announcementFacts,
  plan({ world, actor, choices }) {
    const demon = ownDemon(world, actor, choices.targets);
    return {
      ...announce(localize("actions.release.result", { name: publicName(world, demon) })),
      changes: unbind(demon),
    };
  },
  cardContent: announcementContent("release"),
});
