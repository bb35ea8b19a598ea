import * as v from "valibot";
import { gradeOf, TWO_DICE_GRADES } from "../../../dice";
import { dataChoice, defineAction, only } from "../../../engine";
import { asCharacter } from "../characters";
import { DCS } from "../rolling/attributes";
import { dcChoice, dcOptions } from "../rolling/choices";
import { gradeResult } from "../rolling/rolls";
import { stakeChoice } from "../rolling/stakes";
import { actionWords, localize } from "../strings";
import { settle, stakeContent, whyStakeLapsed } from "./settle";

/** The GM weighs a total against a DC that no player sees. */
export const judge = defineAction({
  id: "awakening.judge",
  followUp: true,
  gmOnly: true,
  actor: asCharacter,
  choices: { stake: stakeChoice, total: dataChoice(v.number()), dc: dcChoice },
  form: () => [{ name: "dc", options: dcOptions() }],
  verdicts: TWO_DICE_GRADES,

  judge: ({ choices }) => gradeOf(choices.total - choices.dc),

  resolve: ({ choices, verdict }) => settle(choices.stake, verdict),

  lapses: ({ world, choices }) => whyStakeLapsed(world, choices.stake),
  prompt: () => ({
    text: localize("actions.judge.name"),
    answers: [
      ...DCS.map((dc) => ({ label: String(dc), choices: { dc } })),
      { label: localize("otherDc"), opensDialog: true },
    ],
  }),

  cardContent: ({ world, actor, choices: { stake, dc }, verdict }) => ({
    ...actionWords("judge"),
    ...stakeContent(world, stake, verdict, actor.name),
    result: gradeResult(verdict),
    reckoning: only("gm", localize("dc", { dc })),
  }),
});
