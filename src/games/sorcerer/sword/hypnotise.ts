import { scorePart } from "../pools/side";
import { actionChoices } from "../rolling/choices";
import { opponentChoice } from "../rolling/opponent";
import { defineRoll } from "../rolling/rules";

/** Text, "Sorcery" in Sorcerer & Sword, names hypnotism. We roll it as Will against Will. */
export const hypnotise = defineRoll({
  kind: "hypnotise",
  supplement: "sword",
  choices: { targets: opponentChoice({ among: "anyone" }), ...actionChoices },
  needsTarget: "anyone",
  pool: ({ world, actor }) => ({ base: [scorePart(world, actor, "will")] }),
  opposedBy: ["will"],
});
