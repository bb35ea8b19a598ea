import { defineDicelessAction, set, targetsChoice } from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asDemon, findCharacter, isDemon, isPresent, nameOf } from "../characters";
import { checkInPlay } from "../setting/options";
import { localize, refuse } from "../strings";

/** Text, "Sorcerer's Soul": an angel lends its Grace without losing it. Lending it again takes it back. */
export const lend = defineDicelessAction({
  id: "sorcerer.lend",
  gmOnly: true,
  actor: asDemon,
  choices: {
    targets: targetsChoice({ one: true, among: (_choosing, everyone) => everyone.filter((each) => !isDemon(each)) }),
  },
  facts: announcementFacts,
  plan({ world, actor: angel, choices }) {
    checkInPlay(world, "soul");
    const human = findCharacter(world, choices.targets[0]) ?? refuse("oneTarget");
    if (angel.system.origin !== "angel" || isDemon(human)) refuse("notAnAngel");
    const isLent = human.system.patron === angel.uuid;
    if (!isLent && !isPresent(angel)) refuse("angelGone");
    return {
      ...announce(localize(isLent ? "actions.lend.withdrawn" : "actions.lend.result", { name: nameOf(world, human) })),
      changes: [set(human, "system.patron", isLent ? "" : angel.uuid)],
    };
  },
  cardContent: announcementContent("lend"),
});
