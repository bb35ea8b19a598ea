import { defineDicelessAction, request, textChoice } from "../../../engine";
import { asCharacter, oneOther, othersChoice } from "../characters";
import { stakeNow } from "../rolling/stakes";
import { actionWords, typedLines } from "../strings";

/** Text, "Fighting": a side that has had enough may ask for peace. The other answers with `awakening.reply`. */
export const petition = defineDicelessAction({
  id: "awakening.petition",
  actor: asCharacter,
  choices: { terms: textChoice(), targets: othersChoice({ label: "fields.speaker", one: true }) },
  plan(petitioning) {
    const { world, actor, choices } = petitioning;
    const stake = stakeNow(world, "petition", actor, { targets: choices.targets });
    return { requests: [request("awakening.reply", oneOther(petitioning), { stake })] };
  },
  cardContent: ({ choices }) => ({ ...actionWords("petition"), quote: typedLines(choices.terms) }),
});
