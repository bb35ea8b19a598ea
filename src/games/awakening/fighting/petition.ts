import { defineDicelessAction, request, textChoice } from "../../../engine";
import { asCharacter, oneOther, othersChoice } from "../characters";
import { actionWords, typedLines } from "../strings";

/** Text, "Fighting": a side that has had enough may ask for peace. The other answers with `awakening.reply`. */
export const petition = defineDicelessAction({
  id: "awakening.petition",
  actor: asCharacter,
  choices: { terms: textChoice(), targets: othersChoice({ label: "fields.speaker", one: true }) },
  plan: (petitioning) => ({ requests: [request("awakening.reply", oneOther(petitioning))] }),
  cardContent: ({ choices }) => ({ ...actionWords("petition"), quote: typedLines(choices.terms) }),
});
