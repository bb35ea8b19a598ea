// The parts of a fight that take no roll.
import * as v from "valibot";
import { certain, defineAction } from "../../../core/actions/action";
import { lineChoice, targetsChoice } from "../../../core/actions/choices";
import { set } from "../../../core/ledger/change";
import { publicName } from "../../../core/public-face";
import { asCharacter, type Character, conditionWarnings, othersField, othersTargeted, picked } from "../characters";
import { takeTurn } from "../turns";
import { deny, say, textField } from "../words";
import { ask } from "./requests";
import { asQuote, told } from "./shared";
import { letGo } from "./stakes";

function oneOther(actor: Character, targets: string[]): Character {
  const [other, extra] = picked(targets);
  return other && !extra && other !== actor ? other : deny("oneOpponent");
}

export const defend = defineAction({
  id: "awakening.defend",
  choices: { targets: targetsChoice },
  facts: { ward: v.string() },
  subject: asCharacter,
  suggest: (actor) => ({ targets: othersTargeted(actor) }),
  form: (actor, { targets }) => [othersField(actor, targets, { many: false, label: say("fields.ward") })],
  prepare(actor, { targets }) {
    const ward = oneOther(actor, targets);
    const facts = { ward: publicName(ward) };
    const { spends, warnings } = takeTurn(actor, ward);
    const forecast = { notes: told("defend", facts).lines, warnings: [...conditionWarnings(actor), ...warnings] };
    return { ...certain(facts, { changes: [set(ward, "system.guard", actor.uuid)] }, forecast), spends };
  },
  tell: ({ facts }) => told("defend", facts),
});

export const release = defineAction({
  id: "awakening.release",
  choices: {},
  facts: {},
  subject: asCharacter,
  prepare: (actor) => certain({}, { changes: letGo(actor) }),
  tell: () => told("release"),
});

export const petition = defineAction({
  id: "awakening.petition",
  choices: { targets: targetsChoice, terms: lineChoice },
  facts: {},
  subject: asCharacter,
  suggest: (actor) => ({ targets: othersTargeted(actor) }),
  form: (actor, { targets }) => [
    textField("terms"),
    othersField(actor, targets, { many: false, label: say("fields.speaker") }),
  ],
  prepare: (actor, { targets }) => certain({}, { requests: [ask("reply", oneOther(actor, targets))] }),
  tell: ({ choices }) => ({ ...told("petition"), quote: asQuote(choices.terms) }),
});

const REPLIES = ["accepted", "rejected"] as const;

export const reply = defineAction({
  id: "awakening.reply",
  followUp: true,
  choices: { reply: v.optional(v.picklist(REPLIES), "accepted") },
  facts: {},
  verdicts: REPLIES,
  subject: asCharacter,
  prepare: (_actor, choices) => ({ facts: {}, judge: () => choices.reply, resolve: () => ({}) }),
  prompt: () => ({
    text: say("actions.reply.name"),
    answers: REPLIES.map((each) => ({ label: say(`actions.reply.${each}.answer`), choices: { reply: each } })),
  }),
  tell: ({ verdict }) => ({
    ...told("reply"),
    result: { text: say(`actions.reply.${verdict}.result`), tone: verdict === "accepted" ? "good" : "bad" },
  }),
});
