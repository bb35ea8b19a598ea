import { defineDicelessAction, publicName } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asCharacter } from "../characters";
import { humanityOrPower } from "../scores";
import { settingPage } from "../setting/page";
import { localize } from "../strings";

/** Tells the GM what the Setting says of Humanity 0, and changes nothing. */
export const humanityZero = defineDicelessAction({
  id: "sorcerer.zero",
  gmOnly: true,
  actor: asCharacter,
  facts: announcementFacts,
  lapses: ({ actor }) => (humanityOrPower(actor) > 0 ? localize("lapses.hasHumanity") : undefined),
  plan({ world, actor }) {
    const meaning = settingPage(world)?.system.zeroIs ?? "";
    return announce(localize("actions.zero.result", { name: publicName(world, actor), meaning }));
  },
  cardContent: announcementContent("zero", "lost"),
});
