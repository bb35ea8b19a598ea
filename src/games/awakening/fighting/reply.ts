import { defineAction, oneOfChoice } from "../../../engine";
import { asCharacter } from "../characters";
import { actionWords, localize } from "../strings";

const REPLIES = ["accepted", "rejected"] as const;

/** The answer to a Petition. */
export const reply = defineAction({
  id: "awakening.reply",
  followUp: true,
  actor: asCharacter,
  choices: { reply: oneOfChoice(REPLIES) },
  verdicts: REPLIES,

  judge: ({ choices }) => choices.reply,

  prompt: () => ({
    text: localize("actions.reply.name"),
    answers: REPLIES.map((each) => ({ label: localize(`actions.reply.${each}.answer`), choices: { reply: each } })),
  }),

  cardContent: ({ verdict }) => ({
    ...actionWords("reply"),
    result: { text: localize(`actions.reply.${verdict}.result`), tone: verdict === "accepted" ? "good" : "bad" },
  }),
});
