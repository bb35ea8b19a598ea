import { defineAction, oneOfChoice, optional, type Result } from "../../../engine";
import { asCharacter } from "../characters";
import { stakeChoice, whyParted, whyStale } from "../rolling/stakes";
import { actionWords, localize, told } from "../strings";

const REPLIES = ["accepted", "rejected"] as const;

/** The answer to a Petition. */
export const reply = defineAction({
  id: "awakening.reply",
  followUp: true,
  actor: asCharacter,
  choices: { reply: oneOfChoice(REPLIES), stake: optional(stakeChoice) },
  verdicts: REPLIES,

  judge: ({ choices }) => choices.reply,

  lapses: ({ world, choices: { stake } }) => stake && (whyStale(world, stake) ?? whyParted(world, stake)),
  prompt: () => ({
    text: localize("actions.reply.name"),
    answers: REPLIES.map((each) => ({ label: localize(`actions.reply.${each}.answer`), choices: { reply: each } })),
  }),

  cardContent({ actor, verdict }) {
    const result: Result = {
      text: localize(`actions.reply.${verdict}.result`),
      tone: verdict === "accepted" ? "good" : "bad",
    };
    return {
      ...actionWords("reply"),
      ...(verdict === "accepted" && told("won", "peace", { name: actor.name })),
      result,
      unseen: { title: localize("unseen"), result },
    };
  },
});
