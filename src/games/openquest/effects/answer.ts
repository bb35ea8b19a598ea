import * as v from "valibot";
import { type ActionRequest, dataChoice, defineDicelessAction, type Ref, request, textChoice } from "../../../engine";
import { asCharacter } from "../characters";
import type { CastingPlan } from "../spells/plan";
import { localize } from "../strings";

/** Text, "Spell List and Casting Magic": Divine and Question each earn one answer. What is asked aloud is answered aloud. */
export function questionsIn(caster: Ref, { parts }: CastingPlan): ActionRequest[] {
  return parts.flatMap(({ kind, detail = "" }) =>
    (kind === "divine" || kind === "question") && detail
      ? request("openquest.answer", caster, { kind, question: detail })
      : [],
  );
}

/** The GM speaks for the spirits, or for the corpse. */
export const answer = defineDicelessAction({
  id: "openquest.answer",
  followUp: true,
  gmOnly: true,
  actor: asCharacter,
  choices: {
    kind: dataChoice(v.picklist(["divine", "question"])),
    question: dataChoice(v.string()),
    reply: textChoice({ long: true }),
  },

  plan: ({ choices: { question } }) => ({ preview: { notes: [question] } }),

  prompt: ({ choices: { kind } }) => ({
    text: localize(`actions.answer.${kind}`),
    answers:
      kind === "divine"
        ? [localize("actions.answer.yes"), localize("actions.answer.no")].map((reply) => ({
            label: reply,
            choices: { reply },
          }))
        : [{ label: localize("actions.answer.write"), opensDialog: true }],
  }),
  cardContent: ({ choices: { kind, reply } }) => ({
    title: localize(`actions.answer.${kind}`),
    lines: [reply || localize("actions.answer.aloud")],
  }),
});
