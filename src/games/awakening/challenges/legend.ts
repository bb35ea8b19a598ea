import { defineDicelessAction } from "../../../engine";
import { asPlayerCharacter } from "../characters";
import { gradeResult } from "../rolling/rolls";
import { actionWords, told } from "../strings";

/** Text, "Legend": the GM can rule that a reputation is enough. */
export const legend = defineDicelessAction({
  id: "awakening.legend",
  gmOnly: true,
  actor: asPlayerCharacter,
  plan: ({ actor: { name } }) => ({ preview: { notes: actionWords("legend", { name }).lines } }),
  cardContent: ({ actor: { name } }) => ({
    ...actionWords("legend", { name }),
    result: gradeResult("success"),
    ...told("won", "legend", { name }),
  }),
});
