import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { idChoice } from "../../../core/actions/choices";
import { fightInView, findFight, takePlace } from "../../../core/fights";
import { set } from "../../../core/ledger/change";
import { asCharacter } from "../characters";
import { say } from "../words";
import { skillChoice, skillField } from "./rolling";

/** No die: a character acts on the value of the skill that they mean to use. */
export const initiative = defineAction({
  id: "openquest.initiative",
  choices: { skill: v.optional(skillChoice, "closeCombat"), combat: idChoice },
  facts: {},
  verdicts: "number",
  subject: asCharacter,
  suggest: (actor) => ({ skill: actor.system.initiative, ...fightInView() }),
  form: (actor) => [skillField(actor)],
  prepare(actor, { skill, combat }) {
    const fight = findFight(combat);
    return {
      facts: {},
      forecast: { notes: [say("actions.initiative.note")] },
      judge: () => actor.system.skill(skill),
      resolve: (order: number) => ({
        changes: [takePlace(fight, actor, order), set(actor, "system.initiative", skill)],
      }),
    };
  },
  // The skill goes unnamed, since it may be Sorcery.
  tell: ({ verdict: order }) => ({
    title: say("actions.initiative.name"),
    result: { text: say("actions.initiative.result", { order }), tone: "plain" },
  }),
});
