import { adjust, basis, defineDicelessAction, locale, setAll, targetsChoice, withoutControl } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter, nameOf, resetToZero } from "../characters";
import { localize } from "../strings";
import { ownDemon } from "./bonds";

/** Meets a demon's Need. Our ruling: if the Need was due, that also removes a rebellion die. */
export const feed = defineDicelessAction({
  id: "sorcerer.feed",
  actor: asCharacter,
  choices: { targets: withoutControl(targetsChoice()) },
  facts: announcementFacts,
  plan({ world, actor, choices }) {
    const demon = ownDemon(world, actor, choices.targets);
    const fedOn = world.today.toLocaleDateString(locale(), { dateStyle: "medium" });
    return {
      builtOn: [basis(demon, "system.master")],
      ...announce(
        localize(demon.system.pact ? "actions.feed.token" : "actions.feed.result", { name: nameOf(world, demon) }),
      ),
      changes: [
        ...setAll(demon, { fed: true, fedOn }),
        ...resetToZero(demon, "drained"),
        adjust(demon, "system.rebellion", demon.system.fed ? 0 : -1),
      ],
    };
  },
  cardContent: announcementContent("feed"),
});
